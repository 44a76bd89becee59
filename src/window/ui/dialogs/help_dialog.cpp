#include "window/ui/dialogs/help_dialog.h"

#include "ui_help_dialog.h"

#include <QAction>
#include <QMenu>
#include <QMenuBar>

namespace gridwright {

namespace {

QString headingHtml(const QString& text)
{
    return "<h3>" + text.toHtmlEscaped() + "</h3>";
}

QString keyRowHtml(const QString& key, const QString& meaning)
{
    return "<tr><td width=220><b>" + key.toHtmlEscaped() + "</b></td><td>" + meaning.toHtmlEscaped() + "</td></tr>";
}

QString keyName(const char* portable)
{
    return QKeySequence(QString::fromLatin1(portable)).toString(QKeySequence::NativeText);
}

QString withoutMnemonic(const QString& text)
{
    return QAction(text).iconText();
}

QString shortcutRowsHtml(const QMenu& menu)
{
    QString rows;
    for (const QAction* action : menu.actions()) {
        if (const QMenu* inner = QMenu::menuInAction(action))
            rows += shortcutRowsHtml(*inner);
        else if (!action->shortcut().isEmpty())
            rows += keyRowHtml(action->shortcut().toString(QKeySequence::NativeText), withoutMnemonic(action->text()));
    }
    return rows;
}

} // namespace

HelpDialog::HelpDialog(Topic topic, QWidget& window) : QDialog(&window)
{
    Ui::HelpDialog ui;
    ui.setupUi(this);
    for (QTextBrowser* browser : {ui.steps, ui.keys})
        browser->document()->setDocumentMargin(14);
    ui.steps->setHtml(firstSteps());
    ui.keys->setHtml(keysOf(window));
    ui.pages->setCurrentIndex(static_cast<int>(topic));
}

QString HelpDialog::firstSteps()
{
    const QList<std::pair<QString, QString>> steps{
        {tr("Get a grid"), tr("Open a file as it is, drop it on the window, or take one from File > Examples. The "
                              "Legend panel shows how it was read, and lets you change that.")},
        {tr("Ask"), tr("Solve finds a shortest route. Join Hashes joins each # to the next. Flood marks all that the "
                       "start can reach. Where there is no path, the walls in the way are ringed.")},
        {tr("Draw"), tr("The left button draws walls and the right button erases. Drag the start or the end to move "
                        "it. The result follows as you draw.")},
        {tr("Set the rules"), tr("The Legend panel gives each symbol a role, a cost and a colour: type a new symbol "
                                 "into a cell to add it. The Rules panel holds diagonals, turns, keys and sizes.")},
        {tr("Keep it"), tr("Save writes your grid, and Save Output writes the result. After a crash, your unsaved "
                           "edits come back at the next start.")},
        {tr("Look closer"), tr("The Maze menu checks a maze, plays a search step by step, compares algorithms, grades "
                               "answers and generates new mazes.")},
    };
    QString html;
    for (const auto& [title, text] : steps)
        html += headingHtml(title) + "<p>" + text.toHtmlEscaped() + "</p>";
    return html;
}

QString HelpDialog::keysOf(const QWidget& window)
{
    const QString table = "<table cellspacing=4>%1</table>";
    QString html =
        headingHtml(tr("In the grid")) +
        table.arg(keyRowHtml(tr("Arrow keys"), tr("Move; with Shift, select; with Ctrl, ten cells at a time")) +
                  keyRowHtml(tr("Any character"), tr("Set the cell and move on, or fill the selection")) +
                  keyRowHtml(keyName("Enter"), tr("Go to the start of the next row")) +
                  keyRowHtml(tr("F2, or a double click"), tr("Edit the cell")) +
                  keyRowHtml(keyName("Space"), tr("Pause or go on, while you watch a search")) +
                  keyRowHtml(keyName("Del"), tr("Turn the selection into floor")) +
                  keyRowHtml(keyName("Ctrl+Enter"), tr("Use the tool, from one corner of the selection to the other")) +
                  keyRowHtml(tr("Alt and an arrow key"), tr("Move the selected cells")) +
                  keyRowHtml(tr("Ctrl and the wheel"), tr("Zoom about the pointer")) +
                  keyRowHtml(tr("Space, or the middle button"), tr("Hold it and drag to move the view")));
    for (const QAction* entry : window.findChild<QMenuBar*>()->actions()) {
        if (const QString rows = shortcutRowsHtml(*QMenu::menuInAction(entry)); !rows.isEmpty())
            html += headingHtml(withoutMnemonic(entry->text())) + table.arg(rows);
    }
    return html;
}

} // namespace gridwright

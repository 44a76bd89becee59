#include "window/ui/help/translated_pages.h"

#include "window/ui/help/menu_titles.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMenuBar>

namespace gridwright {

namespace {

class PageText {
    Q_DECLARE_TR_FUNCTIONS(PageText)
};

QString escapedForMarkdown(QString text)
{
    static const QRegularExpression special(QStringLiteral("([\\]\\[\\\\`*_#|<>&~])"));
    return text.replace(special, QStringLiteral("\\\\1"));
}

QString keyRow(const QString& key, const QString& meaning)
{
    return "| " + escapedForMarkdown(key) + " | " + escapedForMarkdown(meaning) + " |\n";
}

QString keyTable(const QString& heading, const QString& rows)
{
    return "## " + escapedForMarkdown(heading) + "\n\n" +
           keyRow(PageText::tr("Key", "of the keyboard"), PageText::tr("Action")) + "|---|---|\n" + rows + u'\n';
}

QString keyName(const char* portable)
{
    return QKeySequence(QString::fromLatin1(portable)).toString(QKeySequence::NativeText);
}

QString shortcutRows(const QMenu& menu)
{
    QString rows;
    for (const QAction* action : menu.actions()) {
        if (const QMenu* inner = QMenu::menuInAction(action))
            rows += shortcutRows(*inner);
        else if (!action->shortcut().isEmpty())
            rows += keyRow(action->shortcut().toString(QKeySequence::NativeText), plainTitleOf(*action));
    }
    return rows;
}

} // namespace

QString firstStepsMarkdown()
{
    const QList<std::pair<QString, QString>> steps{
        {PageText::tr("Get a grid"),
         PageText::tr(
             "Open a file as it is, drop it on the window, or choose a blank grid or an example under File > New. The "
             "Legend panel shows how a file was read, and lets you change that.")},
        {PageText::tr("Ask"),
         PageText::tr("Solve finds a shortest route. Join Hashes joins each # to the next. Flood marks all that the "
                      "start can reach. Where there is no path, the walls in the way are ringed.")},
        {PageText::tr("Draw"),
         PageText::tr("The left button draws walls and the right button erases. Drag the start or the end to move "
                      "it. The result follows as you draw.")},
        {PageText::tr("Keep it"),
         PageText::tr("Save writes your grid, and Save Output writes the result. After a crash, your unsaved "
                      "edits come back at the next start.")},
        {PageText::tr("Take notes"),
         PageText::tr(
             "A note is a plain text file. A shows what is in it, B empties it, C adds a line at its end, and D "
             "replaces one of its lines.")},
        {PageText::tr("Look closer"),
         PageText::tr(
             "The Learn menu checks your answer and plays a search step by step. The Make menu generates mazes. "
             "Find a Command finds everything else.")},
    };
    QString markdown = "# " + escapedForMarkdown(PageText::tr("First Steps")) + "\n\n";
    for (const auto& [title, text] : steps)
        markdown += "## " + escapedForMarkdown(title) + "\n\n" + escapedForMarkdown(text) + "\n\n";
    return markdown;
}

QString keysMarkdown(const QMenuBar* menus)
{
    QString markdown = "# " + escapedForMarkdown(PageText::tr("Keys")) + "\n\n";
    markdown += keyTable(
        PageText::tr("In the grid"),
        keyRow(PageText::tr("Arrow keys"), PageText::tr("Move; with Shift, select; with Ctrl, ten cells at a time")) +
            keyRow(PageText::tr("Any character"), PageText::tr("Set the cell and move on, or fill the selection")) +
            keyRow(keyName("Enter"), PageText::tr("Go to the start of the next row")) +
            keyRow(PageText::tr("F2, or a double click"), PageText::tr("Edit the cell")) +
            keyRow(keyName("Space"), PageText::tr("Pause or go on, while you watch a search")) +
            keyRow(keyName("Del"), PageText::tr("Turn the selection into floor")) +
            keyRow(keyName("Ctrl+Enter"), PageText::tr("Use the tool, from one corner of the selection to the other")) +
            keyRow(PageText::tr("Alt and an arrow key"), PageText::tr("Move the selected cells")) +
            keyRow(PageText::tr("Ctrl and the wheel"), PageText::tr("Zoom about the pointer")) +
            keyRow(PageText::tr("Space, or the middle button"), PageText::tr("Hold it and drag to move the view")));
    if (!menus)
        return markdown;
    for (const QAction* entry : menus->actions()) {
        if (const QString rows = shortcutRows(*QMenu::menuInAction(entry)); !rows.isEmpty())
            markdown += keyTable(plainTitleOf(*entry), rows);
    }
    return markdown;
}

} // namespace gridwright

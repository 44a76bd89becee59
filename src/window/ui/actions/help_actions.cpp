#include "window/ui/actions/help_actions.h"

#include "window/ui/gradebook/gradebook_page.h"
#include "window/ui/help/command_finder.h"
#include "window/ui/help/manual.h"
#include "window/ui/help/manual_window.h"

#include <QMessageBox>

namespace gridwright {

HelpActions::HelpActions(Workbench& bench) : Actions(bench)
{
    connect(ui().actionManual, &QAction::triggered, this,
            [this] { ManualWindow::open(*window(), pageForWhatIsInUse()); });
    connect(ui().actionFirstSteps, &QAction::triggered, this,
            [this] { ManualWindow::open(*window(), firstStepsPage); });
    connect(ui().actionKeys, &QAction::triggered, this, [this] { ManualWindow::open(*window(), keysPage); });
    connect(ui().actionFindCommand, &QAction::triggered, this, &HelpActions::findCommand);
    connect(ui().actionAbout, &QAction::triggered, this, &HelpActions::showAbout);
}

QString HelpActions::pageForWhatIsInUse() const
{
    if (notesAreActive())
        return "notes.md";
    if (qobject_cast<GradebookPage*>(tabs().currentWidget()))
        return "teachers.md#grade-it";
    if (tabs().currentBook())
        return "books.md";
    GridPage* const page = tabs().ready();
    if (!page)
        return firstStepsPage;
    if (page->session().play().isOn())
        return "puzzles.md#play";
    if (side().isVisible() && side().frontRow().manualPage)
        return side().frontRow().manualPage;
    if (page->document().source().picture)
        return "pictures.md";
    if (page->input().tool() != toolNamed("pen"))
        return "drawing.md#tools";
    if (page->session().result().isOn())
        return "window.md#the-three-jobs";
    return page->document().canUndo() ? "drawing.md" : firstStepsPage;
}

void HelpActions::findCommand()
{
    CommandFinder finder(*ui().menuBar, window());
    if (finder.exec() == QDialog::Accepted && finder.chosen())
        QMetaObject::invokeMethod(finder.chosen(), &QAction::trigger, Qt::QueuedConnection);
}

void HelpActions::showAbout()
{
    QMessageBox::about(window(), ui().actionAbout->iconText(),
                       "<h3>Gridwright " GRIDWRIGHT_VERSION "</h3><p>" +
                           tr("Draw, solve and check grids kept as plain text.").toHtmlEscaped() + "</p><p>Qt " +
                           QString::fromLatin1(qVersion()) + "</p>");
}

} // namespace gridwright

#include "window/ui/actions/class_actions.h"

#include "ui_grade_dialog.h"
#include "window/document/settings.h"
#include "window/ui/dialogs/assign_dialog.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/panels/answer_panel.h"
#include "window/ui/panels/grades_panel.h"
#include "window/ui/printing.h"

#include <QFileInfo>
#include <QPrintPreviewDialog>
#include <QPrinter>

namespace gridwright {

ClassActions::ClassActions(Workbench& bench)
    : Actions(bench), m_answerPanel(docks().panel<AnswerPanel>()), m_gradesPanel(docks().panel<GradesPanel>()),
      m_check(addAction("actionCheckAnswer", ui().menuMaze, window()->findChild<QAction*>("actionCheckSearch"))),
      m_assign(addAction("actionAssign", ui().menuMaze, nullptr)),
      m_grade(addAction("actionGrade", ui().menuMaze, nullptr)),
      m_worksheet(addAction("actionWorksheet", ui().menuFile, ui().actionPrint))
{
    m_check->setShortcut(Qt::CTRL | Qt::Key_K);
    connectToGrid(m_check, [this](GridPage&) {
        docks().bringForward<AnswerPanel>();
        m_answerPanel->setFocus();
        m_answerPanel->check();
    });
    connect(m_answerPanel, &AnswerPanel::searchCheckWanted, this, [this](const QByteArray& printed) {
        auto* const checkSearch = window()->findChild<QAction*>("actionCheckSearch");
        checkSearch->setData(printed);
        checkSearch->trigger();
    });
    connectToGrid(m_worksheet, [this](GridPage& page) { printWorksheet(page); });
    connect(m_assign, &QAction::triggered, this, &ClassActions::assign);
    connect(m_grade, &QAction::triggered, this, &ClassActions::grade);
    QDockWidget* const gradesDock = docks().dockOf<GradesPanel>();
    connect(m_gradesPanel, &GradesPanel::widthWanted, this, [this, gradesDock](int width) {
        // The maze keeps most of the window.
        constexpr int maxPercentOfWindow = 40;
        const int allowed = std::min(width, window()->width() * maxPercentOfWindow / 100);
        if (allowed > gradesDock->width())
            window()->resizeDocks({gradesDock}, {allowed}, Qt::Horizontal);
    });
    // The action is also unchecked while the window is minimised, so the dock itself is asked.
    connect(gradesDock->toggleViewAction(), &QAction::toggled, this, [this, gradesDock] {
        if (gradesDock->isHidden())
            m_gradesPanel->book().close();
    });
}

void ClassActions::retranslate()
{
    m_check->setText(tr("Check M&y Answer"));
    m_assign->setText(tr("&New Assignment…"));
    m_grade->setText(tr("Gra&de Assignment…"));
    m_worksheet->setText(tr("Print &Worksheet…"));
}

void ClassActions::refresh()
{
    for (QAction* action : {m_check, m_worksheet})
        action->setEnabled(tabs().ready());
}

void ClassActions::assign()
{
    AssignDialog dialog(tabs().ready() ? tabs().ready()->document().rules() : Rules(), window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    Settings().store("class/assignment", dialog.folder().text());
    const QString done =
        tr("The assignment is in %1. Give each student their folder from \"handout\", and keep \"key\" to yourself.")
            .arg(dialog.folder().text());
    if (GridPage* page = tabs().current())
        page->banner().say(Banner::Tone::Information, done);
    else
        ui().statusLine->remark(done);
}

void ClassActions::grade()
{
    QDialog dialog(window());
    Ui::GradeDialog form;
    form.setupUi(&dialog);
    const auto updateOkButton = [&form] {
        form.buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(!form.assignment->text().isEmpty() && !form.submissions->text().isEmpty());
    };
    enum class PathKind { Folder, Zip };
    const auto onChoice = [&](QPushButton* button, QLineEdit* field, PathKind kind) {
        connect(field, &QLineEdit::textChanged, &dialog, updateOkButton);
        connect(button, &QPushButton::clicked, &dialog, [&, field, kind] {
            const FilePath folder = usualFolder(form.assignment->text());
            const FilePath path = kind == PathKind::Zip
                                      ? chooseFileToOpen(&dialog, dialog.windowTitle(), folder, "Zip (*.zip)")
                                      : chooseFolder(&dialog, dialog.windowTitle(), folder);
            if (!path.isEmpty())
                field->setText(path.text());
        });
    };
    onChoice(form.chooseAssignment, form.assignment, PathKind::Folder);
    onChoice(form.chooseZip, form.submissions, PathKind::Zip);
    onChoice(form.chooseFolder, form.submissions, PathKind::Folder);
    connect(form.buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(form.buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form.assignment->setText(Settings().value("class/assignment").toString());
    form.submissions->setText(Settings().value("class/submissions").toString());
    updateOkButton();
    if (dialog.exec() != QDialog::Accepted)
        return;
    Settings().store("class/assignment", form.assignment->text());
    Settings().store("class/submissions", form.submissions->text());
    docks().bringForward<GradesPanel>();
    m_gradesPanel->book().grade(
        {FilePath(form.assignment->text()).absolute(),
         FilePath(form.submissions->text()).absolute(),
         {static_cast<Coordinates>(form.coordinates->currentIndex()), form.countsCells->isChecked()}});
    m_gradesPanel->setFocus();
}

void ClassActions::printWorksheet(GridPage& page)
{
    const Page sheet{.title = QFileInfo(page.document().title()).completeBaseName(),
                     .board = page.board(),
                     .overview = page.document().overview(),
                     .guessedEnds = page.view().showsGuessedEnds(),
                     .isWorksheet = true};
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(sheet.title);
    printer.setPageLayout(layoutFor(sheet.board.grid.size()));
    QPrintPreviewDialog preview(&printer, window());
    preview.resize(window()->size() * printPreviewShare);
    connect(&preview, &QPrintPreviewDialog::paintRequested, this, [this, &sheet](QPrinter* target) {
        try {
            printPages(*target, {sheet});
        } catch (const std::bad_alloc&) {
            target->abort();
            ui().statusLine->remark(Worker::outOfMemoryText());
        }
    });
    preview.exec();
}

} // namespace gridwright

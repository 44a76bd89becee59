#include "window/ui/gradebook/gradebook_dialogs.h"

#include "io/messages/class_messages.h"
#include "ui_export_grades_dialog.h"
#include "ui_ungraded_files_dialog.h"
#include "window/ui/help/manual_window.h"

#include <QCompleter>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTextDocument>

#include <algorithm>

namespace gridwright {

namespace {

class UngradedFilesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(UngradedFilesDialog)

public:
    UngradedFilesDialog(Gradebook& book, std::optional<Slot> graded, QWidget* parent)
        : QDialog(parent), m_book(book), m_grades(std::make_shared<const ClassGrades>(*book.grades())),
          m_files(m_grades->omitted)
    {
        m_ui.setupUi(this);
        ManualWindow::offerIn(*this, "teachers.md#review-and-correct");
        std::ranges::stable_sort(m_files, {}, &OmittedFile::why);
        for (const OmittedFile& each : m_files)
            addRow(m_grades->nameOf(each.file), describe(each.why));
        if (graded) {
            m_files.push_back({m_grades->at(*graded).answer.value().file, Omission::Superseded, graded->student});
            addRow(m_grades->nameOf(m_files.back().file), tr("It was graded as maze %1.").arg(graded->maze + 1));
        }
        for (const Student& student : m_grades->assignment.students)
            m_ui.student->addItem(studentTitle(student));
        m_ui.student->completer()->setCompletionMode(QCompleter::PopupCompletion);
        m_ui.student->completer()->setFilterMode(Qt::MatchContains);
        m_ui.student->lineEdit()->setPlaceholderText(tr("Type a name or an ID"));
        for (int maze = 1; maze <= m_grades->assignment.mazes; ++maze)
            m_ui.maze->addItem(QString::number(maze));
        m_ui.files->header()->setSectionResizeMode(QHeaderView::Stretch);

        connect(m_ui.files, &QTreeWidget::currentItemChanged, this, [this] { showChosen(); });
        connect(m_ui.student, &QComboBox::currentTextChanged, this,
                [this] { m_ui.give->setEnabled(chosenStudent() >= 0); });
        connect(m_ui.give, &QPushButton::clicked, this, [this] {
            const Student& student = m_grades->assignment.students[chosenStudent()];
            const int maze = m_ui.maze->currentIndex() - 1;
            decide({student.id, maze >= 0 ? std::optional(maze) : std::nullopt},
                   tr("Given to %1.").arg(studentTitle(student)));
        });
        connect(m_ui.setAside, &QPushButton::clicked, this, [this] { decide({}, tr("Set aside.")); });
        m_ui.files->setCurrentItem(m_ui.files->topLevelItem(graded ? static_cast<int>(m_files.size()) - 1 : 0));
    }

private:
    int chosenRow() const { return m_ui.files->currentIndex().row(); }
    int chosenStudent() const { return m_ui.student->findText(m_ui.student->currentText()); }

    void addRow(const QString& name, const QString& why)
    {
        auto* const item = new QTreeWidgetItem(m_ui.files, {name, why});
        item->setToolTip(0, Qt::convertFromPlainText(name));
        item->setToolTip(1, why);
    }

    void showChosen()
    {
        const OmittedFile& chosen = m_files[chosenRow()];
        m_ui.text->showFile(chosen.file, m_grades->assignment.size);
        m_ui.student->setCurrentIndex(chosen.student.value_or(-1));
        m_ui.give->setEnabled(chosen.student.has_value());
        m_ui.maze->setCurrentIndex(0);
        m_ui.hint->clear();
        m_finder.start([grades = m_grades,
                        file = chosen.file](const Control& control) { return grades->slotFitting(file, control); },
                       [this](std::optional<Slot> slot) {
                           if (!slot)
                               return;
                           m_ui.hint->setText(
                               tr("Its content fits maze %1 of the student %2.")
                                   .arg(QString::number(slot->maze + 1), m_ui.student->itemText(slot->student)));
                           if (m_ui.student->currentText().isEmpty())
                               m_ui.student->setCurrentIndex(slot->student);
                       });
    }

    void decide(const FileOwner& owner, const QString& remark)
    {
        m_book.setOwner(m_grades->nameOf(m_files[chosenRow()].file), owner);
        m_ui.files->currentItem()->setText(1, remark);
        m_ui.files->currentItem()->setToolTip(1, Qt::convertFromPlainText(remark));
        if (const int next = chosenRow() + 1; next < std::ssize(m_files) && m_files[next].isUnmatched())
            m_ui.files->setCurrentItem(m_ui.files->topLevelItem(next));
    }

    Gradebook& m_book;
    std::shared_ptr<const ClassGrades> m_grades;
    std::vector<OmittedFile> m_files; ///< In the order of the rows.
    Ui::UngradedFilesDialog m_ui;
    Worker m_finder;
};

class ExportGradesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportGradesDialog)

public:
    ExportGradesDialog(const ClassGrades& grades, QWidget* parent) : QDialog(parent), m_grades(grades)
    {
        m_ui.setupUi(this);
        ManualWindow::offerIn(*this, "teachers.md#return-the-grades");
        m_ui.buttons->button(QDialogButtonBox::Ok)->setText(tr("Save…"));
        m_ui.column->addItems(pointsColumnsOf(grades.assignment));
        m_ui.column->setCompleter(nullptr);
        const QString usual = usualPointsColumn(grades.assignment);
        const auto file = gradebookFileOf(grades, usual);
        m_ui.column->setCurrentText(file ? file->column : usual);
        connect(m_ui.column, &QComboBox::currentTextChanged, this, [this] { followColumn(); });
        connect(m_ui.fullMarks, &QDoubleSpinBox::valueChanged, this, [this] { showWhatHappens(); });
        followColumn();
    }

    ColumnChoice chosen() const { return {m_ui.column->currentText(), m_ui.fullMarks->value()}; }

private:
    void followColumn()
    {
        m_ui.fullMarks->setValue(
            fullMarksIn(m_grades.assignment, chosen().heading).value_or(m_grades.assignment.mazes));
        showWhatHappens();
    }

    void showWhatHappens()
    {
        const auto file = gradebookFileOf(m_grades, chosen().heading, chosen().fullMarks);
        m_ui.buttons->button(QDialogButtonBox::Ok)->setEnabled(static_cast<bool>(file));
        if (!file) {
            m_ui.outcome->setText(describe(file.error(), Audience::Window));
            return;
        }
        const QString place = file->isNewColumn ? tr("The roster gets the new column \"%1\".")
                                                : tr("The points go into the roster's column \"%1\".");
        constexpr double hundredths = 100;
        const double each = std::round(chosen().fullMarks / m_grades.assignment.mazes * hundredths) / hundredths;
        const QStringList lines{place.arg(file->column) + u' ' + tr("Points for each maze: %1.").arg(pointsText(each))};
        m_ui.outcome->setText((lines + warningsOn(*file, m_grades)).join(u"\n\n"));
    }

    const ClassGrades& m_grades;
    Ui::ExportGradesDialog m_ui;
};

} // namespace

void sortOutFiles(Gradebook& book, std::optional<Slot> graded, QWidget* parent)
{
    UngradedFilesDialog(book, graded, parent).exec();
}

std::optional<ColumnChoice> choosePointsColumn(const ClassGrades& grades, QWidget* parent)
{
    ExportGradesDialog dialog(grades, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.chosen()) : std::nullopt;
}

} // namespace gridwright

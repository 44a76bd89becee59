#include "window/ui/dialogs/assign_dialog.h"

#include "io/messages/class_messages.h"
#include "io/messages/file_messages.h"
#include "io/messages/job_messages.h"
#include "io/messages/job_words.h"
#include "ui_assign_dialog.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/help/manual_window.h"

#include <QHeaderView>
#include <QRandomGenerator>

namespace gridwright {

AssignDialog::AssignDialog(const Rules& rules, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::AssignDialog>()), m_rules(rules)
{
    m_ui->setupUi(this);
    ManualWindow::offerIn(*this, "teachers.md#set-an-assignment");
    for (const std::string& name : generatorNames())
        m_ui->algorithm->addItem(generatorTitle(name), QString::fromStdString(name));
    m_ui->braid->setSuffix(QStringLiteral(" %"));
    for (const Job& job : jobTable())
        m_ui->job->addItem(wordsOf(job).title);
    constexpr int seedLimit = 100'000;
    m_ui->seed->setValue(QRandomGenerator::global()->bounded(1, seedLimit));
    m_ui->withRules->setEnabled(rules != Rules());
    connect(m_ui->chooseRoster, &QPushButton::clicked, this, [this] {
        if (const FilePath path = chooseFileToOpen(this, windowTitle(), usualFolder({})); !path.isEmpty())
            m_ui->roster->setText(path.text());
    });
    connect(m_ui->chooseFolder, &QPushButton::clicked, this, [this] {
        if (const FilePath path = chooseFolder(this, windowTitle(), usualFolder(m_ui->roster->text())); !path.isEmpty())
            m_ui->folder->setText(path.text());
    });
    connect(m_ui->roster, &QLineEdit::textChanged, this, &AssignDialog::readRosterFile);
    connect(m_ui->folder, &QLineEdit::textChanged, this, &AssignDialog::lookAtFolder);
    for (QComboBox* column : {m_ui->idColumn, m_ui->nameColumn, m_ui->secondNameColumn})
        connect(column, &QComboBox::activated, this, &AssignDialog::findStudents);
    connect(m_ui->job, &QComboBox::activated, this, [this] {
        m_ui->columns->setValue(exercise().usualSize().width);
        m_ui->rows->setValue(exercise().usualSize().height);
        showState();
    });
    m_ui->table->verticalHeader()->hide();
    m_ui->table->horizontalHeader()->setHighlightSections(false);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &AssignDialog::create);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_maker, &Worker::outOfMemory, this,
            [this] { m_ui->banner->say(Banner::Tone::Error, Worker::outOfMemoryText()); });
    m_progressTicker.follow({&m_reader, &m_maker}, [this] { showState(); });
    showState();
}

AssignDialog::~AssignDialog() = default;

FilePath AssignDialog::folder() const
{
    return FilePath(m_ui->folder->text()).absolute();
}

Exercise AssignDialog::exercise() const
{
    const Job& job = jobTable()[m_ui->job->currentIndex()];
    return {&job, job.hasAlgorithms && m_ui->acceptsAny->isChecked(), job.travels && m_ui->requiresRoute->isChecked()};
}

void AssignDialog::showState()
{
    QPushButton* const ok = m_ui->buttons->button(QDialogButtonBox::Ok);
    ok->setText(m_addsStudents ? tr("Add Students") : tr("Create"));
    ok->setEnabled(m_roster && !m_ui->folder->text().isEmpty() && !m_maker.isRunning() && !m_folderReader.isRunning());
    m_ui->exists->setVisible(m_addsStudents);
    m_ui->options->setEnabled(!m_addsStudents);
    for (QWidget* control : std::initializer_list<QWidget*>{m_ui->edgeCases, m_ui->algorithm, m_ui->braid,
                                                            m_ui->leastSteps, m_ui->mostSteps, m_ui->acceptsAny})
        control->setEnabled(exercise().isSolving());
    m_ui->requiresRoute->setEnabled(exercise().job->travels);
    for (QComboBox* column : {m_ui->idColumn, m_ui->nameColumn, m_ui->secondNameColumn})
        column->setEnabled(m_sheet.has_value());
    m_ui->progress->setVisible(m_maker.isRunning());
    m_ui->progress->setValue(static_cast<int>(m_maker.progress() * 100));
}

void AssignDialog::offerFolderIn(const FilePath& parent)
{
    m_folderReader.start(
        [parent](const Control&) {
            FilePath offered = parent / "assignment";
            for (int number = 2; offered.exists(); ++number)
                offered = parent / QStringLiteral("assignment-%1").arg(number);
            return offered;
        },
        [this](const FilePath& offered) { m_ui->folder->setText(offered.text()); });
}

void AssignDialog::lookAtFolder()
{
    m_folderReader.start([file = Assignment{folder()}.file()](const Control&) { return file.exists(); },
                         [this](bool exists) {
                             m_addsStudents = exists;
                             showState();
                         });
    showState();
}

void AssignDialog::readRosterFile()
{
    using Sheet = Expected<RosterSheet, QString>;
    const FilePath path = FilePath(m_ui->roster->text()).absolute();
    m_sheet.reset();
    m_roster.reset();
    m_reader.start(
        [path](const Control& control) -> Sheet {
            // A path that is half typed may name a device, which would never end.
            const auto bytes =
                path.isFile() ? readFile(path, mostRosterBytes, control) : FileError{FileError::Kind::Missing, path};
            if (!bytes)
                return describe(bytes.error(), Audience::Window);
            const auto sheet = readRosterSheet(*bytes);
            return sheet ? Sheet(*sheet) : describe(sheet.error(), path);
        },
        [this, path](const Sheet& sheet) {
            if (!sheet) {
                m_ui->students->setText(sheet.error());
                showRoster();
                return;
            }
            m_sheet = *sheet;
            showColumns();
            findStudents();
            if (m_ui->folder->text().isEmpty())
                offerFolderIn(path.folder());
        });
    showState();
}

void AssignDialog::showColumns()
{
    const RosterSheet& sheet = m_sheet.value();
    constexpr int mostShownColumns = 200;
    QStringList headings;
    for (int column = 0; column < std::min(sheet.table.columns(), std::max(mostShownColumns, sheet.columns.id + 1));
         ++column) {
        const QString heading = sheet.headings().value(column);
        headings << (heading.isEmpty() ? tr("Column %1").arg(column + 1) : heading);
    }
    m_ui->idColumn->clear();
    m_ui->idColumn->addItems(headings);
    m_ui->idColumn->setCurrentIndex(sheet.columns.id);
    for (std::size_t index = 0; QComboBox * names : {m_ui->nameColumn, m_ui->secondNameColumn}) {
        names->clear();
        names->addItems(QStringList{tr("None", "column")} + headings);
        names->setCurrentIndex(index < sheet.columns.names.size() ? sheet.columns.names[index] + 1 : 0);
        ++index;
    }
}

void AssignDialog::findStudents()
{
    RosterSheet sheet = m_sheet.value();
    sheet.columns = {std::max(m_ui->idColumn->currentIndex(), 0)};
    for (const QComboBox* names : {m_ui->nameColumn, m_ui->secondNameColumn}) {
        if (names->currentIndex() > 0)
            sheet.columns.names.push_back(names->currentIndex() - 1);
    }
    m_roster.reset();
    m_reader.start([sheet](const Control&) { return rosterOf(sheet); },
                   [this](const Expected<Roster, RosterError>& roster) {
                       if (roster)
                           m_roster = *roster;
                       else
                           m_ui->students->setText(describe(roster.error(), FilePath(m_ui->roster->text()).name()));
                       showRoster();
                   });
    showState();
}

void AssignDialog::showRoster()
{
    QTableWidget& table = *m_ui->table;
    table.setRowCount(0);
    showState();
    if (!m_roster)
        return;
    const std::vector<Table::Row>& rows = m_roster->sheet.table.rows();
    const auto addRow = [&table](const QStringList& fields, Qt::ItemFlags flags) {
        table.setRowCount(table.rowCount() + 1);
        for (int column = 0; column < fields.size(); ++column) {
            auto* const item = new QTableWidgetItem(fields[column]);
            item->setFlags(flags);
            table.setItem(table.rowCount() - 1, column, item);
        }
    };
    // The rows that are no students come first, so that they are seen.
    for (int row = m_roster->sheet.firstRow; row < std::ssize(rows); ++row) {
        QStringList fields = rows[row].fields;
        fields.removeAll(QString());
        if (!std::ranges::binary_search(m_roster->rows, row))
            addRow({tr("Not a student"), fields.takeFirst(), fields.join(u", ")}, {});
    }
    const int leftOut = table.rowCount();
    for (const Student& student : m_roster->students)
        addRow({student.id, student.name, student.otherIds.join(u", ")}, Qt::ItemIsEnabled);
    table.resizeColumnToContents(0);
    table.resizeColumnToContents(1);
    QString summary = tr("Students: %1.").arg(m_roster->students.size());
    if (leftOut > 0)
        summary += u' ' + tr("Rows that are no students: %1.").arg(leftOut);
    m_ui->students->setText(summary);
}

AssignmentPlan AssignDialog::plan() const
{
    if (m_addsStudents)
        return {};
    const Exercise chosen = exercise();
    const int mostSteps = m_ui->mostSteps->value();
    return {.maze = {{m_ui->columns->value(), m_ui->rows->value()},
                     m_ui->algorithm->currentData().toString().toStdString(),
                     static_cast<std::uint64_t>(m_ui->seed->value()),
                     std::max(m_ui->braid->value(), 0) / 100.0},
            .count = m_ui->count->value(),
            .steps = {m_ui->leastSteps->value(), mostSteps > 0 ? mostSteps : StepRange().most},
            .hasEdgeCases = chosen.isSolving() && m_ui->edgeCases->isChecked(),
            .needsShortestRoute = m_ui->braid->value() < 0,
            .setup = {.rules = m_ui->withRules->isChecked() ? m_rules : Rules()},
            .exercise = chosen};
}

void AssignDialog::create()
{
    m_ui->banner->dismiss();
    m_maker.start(
        [plan = plan(), roster = m_roster.value(), target = folder(), adds = m_addsStudents](const Control& control) {
            return adds ? addStudents(target, roster, plan, control)
                        : createAssignment(target, roster, plan, instructionsFor(plan), control);
        },
        [this](const Expected<MadeAssignment, ClassError>& made) {
            if (!made) {
                ClassError error = made.error();
                if (error.file.isEmpty() && std::holds_alternative<RosterError>(error.cause))
                    error.file = m_ui->roster->text();
                m_ui->banner->say(Banner::Tone::Error, describe(error, Audience::Window));
                return;
            }
            const QString done =
                tr("Students with new mazes in %1: %2. Hand out handout.zip, and keep \"key\" to yourself.")
                    .arg(made->assignment.folder.text(), QString::number(made->addedStudents));
            m_outcome = QString(done + u' ' + warningOn(*made)).trimmed();
            accept();
        });
    showState();
}

} // namespace gridwright

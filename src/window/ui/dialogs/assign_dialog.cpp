#include "window/ui/dialogs/assign_dialog.h"

#include "io/messages/class_messages.h"
#include "io/messages/file_messages.h"
#include "io/messages/job_messages.h"
#include "ui_assign_dialog.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/help/manual_window.h"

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
    constexpr int seedLimit = 100'000;
    m_ui->seed->setValue(QRandomGenerator::global()->bounded(1, seedLimit));
    m_ui->withRules->setEnabled(rules != Rules());
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    connect(m_ui->chooseRoster, &QPushButton::clicked, this, [this] {
        if (const FilePath path = chooseFileToOpen(this, windowTitle(), usualFolder({})); !path.isEmpty())
            m_ui->roster->setText(path.text());
    });
    connect(m_ui->chooseFolder, &QPushButton::clicked, this, [this] {
        if (const FilePath path = chooseFolder(this, windowTitle(), usualFolder(m_ui->roster->text())); !path.isEmpty())
            m_ui->folder->setText(path.text());
    });
    connect(m_ui->roster, &QLineEdit::textChanged, this, &AssignDialog::readStudents);
    connect(m_ui->folder, &QLineEdit::textChanged, this, &AssignDialog::showState);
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

void AssignDialog::showState()
{
    m_ui->buttons->button(QDialogButtonBox::Ok)
        ->setEnabled(!m_students.empty() && !m_ui->folder->text().isEmpty() && !m_maker.isRunning());
    m_ui->progress->setVisible(m_maker.isRunning());
    m_ui->progress->setValue(static_cast<int>(m_maker.progress() * 100));
}

void AssignDialog::readStudents()
{
    using Students = Expected<std::vector<Student>, QString>;
    const FilePath path = FilePath(m_ui->roster->text()).absolute();
    m_students.clear();
    m_reader.start(
        [path](const Control& control) -> Students {
            // A path that is half typed may name a device, which would never end.
            const auto bytes =
                path.isFile() ? readFile(path, mostRosterBytes, control) : FileError{FileError::Kind::Missing, path};
            if (!bytes)
                return describe(bytes.error(), Audience::Window);
            const auto students = readRoster(*bytes);
            return students ? Students(*students) : describe(students.error(), path);
        },
        [this, path](const Students& students) {
            if (!students) {
                m_ui->students->setText(students.error());
                return;
            }
            m_students = *students;
            m_ui->students->setText(tr("Students: %1, from %2 to %3")
                                        .arg(QString::number(m_students.size()), studentTitle(m_students.front()),
                                             studentTitle(m_students.back())));
            if (m_ui->folder->text().isEmpty())
                m_ui->folder->setText((path.folder() / "assignment").text());
            showState();
        });
}

void AssignDialog::create()
{
    const AssignmentPlan plan{m_students,
                              {{m_ui->columns->value(), m_ui->rows->value()},
                               m_ui->algorithm->currentData().toString().toStdString(),
                               static_cast<std::uint64_t>(m_ui->seed->value()),
                               m_ui->braid->value() / 100.0},
                              m_ui->count->value(),
                              m_ui->leastSteps->value(),
                              m_ui->mostSteps->value() > 0 ? m_ui->mostSteps->value() : INT32_MAX,
                              m_ui->edgeCases->isChecked(),
                              {.rules = m_ui->withRules->isChecked() ? m_rules : Rules()}};
    m_ui->banner->dismiss();
    m_maker.start([plan, target = folder()](const Control& control) { return createAssignment(target, plan, control); },
                  [this](const Expected<Assignment, ClassError>& made) {
                      if (made)
                          accept();
                      else
                          m_ui->banner->say(Banner::Tone::Error, describe(made.error(), Audience::Window));
                  });
    showState();
}

} // namespace gridwright

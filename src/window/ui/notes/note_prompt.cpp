#include "window/ui/notes/note_prompt.h"

#include "ui_note_prompt.h"
#include "window/ui/look/icons.h"

#include <QKeyEvent>

namespace gridwright {

NotePrompt::NotePrompt(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::NotePrompt>())
{
    m_ui->setupUi(this);
    m_ui->browse->setIcon(iconNamed("open"));
    m_ui->cancel->setIcon(iconNamed("close"));
    connect(m_ui->line, &QSpinBox::valueChanged, this, &NotePrompt::offerLine);
    connect(m_ui->submit, &QPushButton::clicked, this, &NotePrompt::submit);
    connect(m_ui->browse, &QToolButton::clicked, this, [this] { emit browsingRequested(m_action); });
    connect(m_ui->cancel, &QToolButton::clicked, this, &NotePrompt::finish);
    hide();
}

NotePrompt::~NotePrompt() = default;

void NotePrompt::setNote(NoteDocument& note)
{
    m_note = &note;
    connect(&note, &NoteDocument::opened, this, &NotePrompt::finish);
    connect(&note, &NoteDocument::refused, this, [this] { m_seen = isHidden() ? Note() : m_note->note(); });
    connect(&note, &NoteDocument::changed, this, [this](const NoteHistory::Effect& effect) {
        if (effect.cause == NoteHistory::Cause::Action)
            finish();
        else if (effect.cause != NoteHistory::Cause::Reloading && !isHidden())
            m_seen = m_note->note();
    });
}

void NotePrompt::askForFile(NoteDocument::Action action)
{
    m_action = action;
    ask(Mode::File);
    m_ui->file->selectAll();
    m_ui->file->setFocus();
}

void NotePrompt::askToAppend()
{
    ask(Mode::Append);
    m_ui->text->setFocus();
}

void NotePrompt::askToReplace(int line)
{
    ask(Mode::Replace);
    m_ui->line->setValue(line);
    offerLine();
    m_ui->line->setFocus();
    m_ui->line->selectAll();
}

void NotePrompt::ask(Mode mode)
{
    m_mode = mode;
    m_ui->file->setVisible(mode == Mode::File);
    m_ui->browse->setVisible(mode == Mode::File);
    m_ui->line->setVisible(mode == Mode::Replace);
    m_ui->text->setVisible(mode != Mode::File);
    if (!m_ui->text->isModified())
        m_ui->text->clear();
    retranslate();
    show();
}

void NotePrompt::retranslate()
{
    m_ui->retranslateUi(this);
    if (m_mode != Mode::File) {
        m_ui->submit->setText(m_mode == Mode::Replace ? tr("Replace") : tr("Append"));
        m_ui->question->setText(m_mode == Mode::Replace ? tr("Replace the line with this number:")
                                                        : tr("Add this line at the end of the file:"));
        return;
    }
    // Both lists are in the order of NoteDocument::Action.
    const QStringList questions{tr("Which file do you want to read?"), tr("Which file do you want to empty?"),
                                tr("To which file do you want to add a line?"),
                                tr("In which file do you want to replace a line?")};
    const QStringList answers{tr("Read"), tr("Empty It"), tr("Next"), tr("Next")};
    m_ui->question->setText(questions[static_cast<int>(m_action)]);
    m_ui->file->setAccessibleName(m_ui->question->text());
    m_ui->submit->setText(answers[static_cast<int>(m_action)]);
}

void NotePrompt::offerLine()
{
    // A longer line would make the field slow.
    constexpr qsizetype maxOfferedBytes = 4000;
    m_seen = m_note->note();
    const int row = m_ui->line->value() - 1;
    const bool exists = row >= 0 && row < m_seen.lineCount();
    if (!m_ui->text->isModified()) {
        m_ui->text->setText(exists && m_seen.rowBytes(row) <= maxOfferedBytes ? m_seen.rows(row) : QString());
        m_ui->text->setCursorPosition(0);
    }
    if (exists)
        emit rowChosen(row);
}

bool NotePrompt::holdsTypedText() const
{
    return !isHidden() && m_ui->text->isModified() && !m_ui->text->text().isEmpty();
}

void NotePrompt::submit()
{
    if (m_mode == Mode::File)
        emit fileNamed(m_ui->file->text(), m_action);
    else if (m_mode == Mode::Replace)
        m_note->replaceLine(m_seen, m_ui->line->value(), m_ui->text->text());
    else
        m_note->append(m_ui->text->text());
}

void NotePrompt::finish()
{
    if (isHidden())
        return;
    emit closing();
    hide();
    m_ui->text->setText({});
    m_ui->file->clear();
    m_seen = {};
}

bool NotePrompt::event(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel)) {
        event->accept();
        return true;
    }
    return QFrame::event(event);
}

void NotePrompt::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const int line = m_ui->line->value();
    if (event->matches(QKeySequence::Cancel) || (isEnter && m_ui->cancel->hasFocus())) {
        finish();
    } else if (isEnter && m_ui->browse->hasFocus()) {
        m_ui->browse->click();
    } else if (isEnter && m_ui->line->hasFocus() && line >= 1 && line <= m_seen.lineCount()) {
        m_ui->text->setFocus();
        m_ui->text->selectAll();
    } else if (isEnter) {
        submit();
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace gridwright

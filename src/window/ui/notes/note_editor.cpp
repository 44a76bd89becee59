#include "window/ui/notes/note_editor.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace gridwright {

namespace {

// A batch takes about ten milliseconds.
constexpr int maxBatchRows = 2000;
constexpr qsizetype maxBatchBytes = 64'000;

/// Returns how many UTF-16 units two texts share at their starts and at their ends. It never splits a surrogate pair.
std::pair<int, int> sharedEnds(const QString& one, const QString& other)
{
    const qsizetype shorter = std::min(one.size(), other.size());
    qsizetype head = std::mismatch(one.begin(), one.begin() + shorter, other.begin()).first - one.begin();
    if (head > 0 && one[head - 1].isHighSurrogate())
        --head;
    qsizetype tail = std::mismatch(one.rbegin(), one.rbegin() + (shorter - head), other.rbegin()).first - one.rbegin();
    if (tail > 0 && one[one.size() - tail].isLowSurrogate())
        --tail;
    return {static_cast<int>(head), static_cast<int>(tail)};
}

} // namespace

NoteEditor::NoteEditor(QWidget* parent) : NoteView(parent)
{
    connect(&m_loader, &QTimer::timeout, this, &NoteEditor::loadBatch);
    connect(document(), &QTextDocument::contentsChange, this, [this](int position, int /*removed*/, int added) {
        if (!m_isMirroring)
            m_edited = {position, std::min(position + added, document()->characterCount() - 1)};
    });
    // Only once this signal comes may the text be changed again.
    connect(document(), &QTextDocument::contentsChanged, this, [this] {
        const auto edited = m_edited;
        m_edited.reset();
        if (edited && m_shownRows > 0)
            passEditToDocument(edited->first, edited->second);
    });
}

void NoteEditor::setNote(NoteDocument& note)
{
    m_note = &note;
    connect(&note, &NoteDocument::changed, this, &NoteEditor::follow);
    connect(&note, &NoteDocument::opened, this, [this] {
        m_awaited.reset();
        startLoading();
    });
    startLoading();
}

int NoteEditor::batchRows(int first) const
{
    const Note& note = m_note->note();
    int count = 0;
    qsizetype bytes = 0;
    while (first + count < note.rowCount() && count < maxBatchRows && bytes < maxBatchBytes) {
        bytes += note.rowBytes(first + count);
        ++count;
    }
    return count;
}

void NoteEditor::startLoading()
{
    m_shownRows = 0;
    setReadOnly(true);
    m_loader.start();
    // The text cannot be cleared while Qt is still in the middle of a keystroke.
    if (!m_isPassingEdit)
        loadBatch();
}

void NoteEditor::loadBatch()
{
    const QScopedValueRollback mirroring(m_isMirroring, true);
    const Note& note = m_note->note();
    if (m_shownRows == 0 && !note.allowsTyping()) {
        m_loader.stop();
        showRows({}, {});
        return;
    }
    if (const int count = batchRows(m_shownRows); m_shownRows == 0) {
        showRows(note.rows(0, count), {}, note.rowCount());
    } else if (count > 0) {
        const int end = document()->characterCount() - 1;
        const std::pair selection(textCursor().anchor(), textCursor().position());
        cursorOver(end, end).insertText(u'\n' + displayed(note.rows(m_shownRows, count)));
        if (std::max(selection.first, selection.second) == end)
            setTextCursor(cursorOver(selection.first, selection.second));
    }
    m_shownRows = blockCount();
    if (m_shownRows == note.rowCount())
        m_loader.stop();
    if (m_awaited)
        reveal(m_awaited->first, m_awaited->second);
    else if (isReadOnly())
        setReadOnly(false);
}

void NoteEditor::reveal(TextPlace from, TextPlace to)
{
    // The editor is read-only until the cursor can be placed, because keys would otherwise be typed at the wrong
    // position.
    const bool mustWait = to.row >= m_shownRows && m_shownRows < m_note->note().rowCount();
    m_awaited = mustWait ? std::optional(std::pair(from, to)) : std::nullopt;
    if (isReadOnly() != mustWait)
        setReadOnly(mustWait);
    if (!mustWait)
        select(from, to);
}

void NoteEditor::follow(const NoteHistory::Effect& effect)
{
    const Note& note = m_note->note();
    if (m_isPassingEdit && note.allowsTyping())
        return;
    const bool movesCursor = effect.rows && effect.cause != NoteHistory::Cause::Reloading;
    const TextPlace cursor = movesCursor ? effect.end : selectionEnd();
    const RowChange rows = effect.rows.value_or(RowChange());
    const bool isSmall = effect.rows && rows.removed <= maxBatchRows && rows.added <= batchRows(rows.first);
    const bool isShown = rows.first + rows.removed <= m_shownRows;
    if (!isSmall || !note.allowsTyping() || m_shownRows == 0 || (!isShown && rows.first < m_shownRows)) {
        m_awaited = {cursor, cursor};
        startLoading();
        return;
    }

    const int scrolled = verticalScrollBar()->value();
    if (isShown) {
        const QScopedValueRollback mirroring(m_isMirroring, true);
        cursorOver(positionOf({rows.first, 0}), positionOf({rows.first + rows.removed - 1, INT_MAX}))
            .insertText(displayed(note.rows(rows.first, rows.added)));
        m_shownRows = blockCount();
    }
    reveal(cursor, cursor);
    if (!movesCursor)
        verticalScrollBar()->setValue(scrolled);
}

/// Converts a position after the user's edit to a place in the note, which does not have the edit yet.
TextPlace NoteEditor::placeBeforeEdit(int position) const
{
    const QTextBlock block = document()->findBlock(position);
    const int row = block.blockNumber() + m_shownRows - blockCount();
    const int restOfRow = block.position() + block.length() - 1 - position;
    return {row, static_cast<int>(m_note->note().rows(row).size()) - restOfRow};
}

void NoteEditor::passEditToDocument(int start, int end)
{
    const QScopedValueRollback passingEdit(m_isPassingEdit, true);
    const QString old = displayed(m_note->note().textBetween(placeAt(start), placeBeforeEdit(end)));
    const QString typed = cursorOver(start, end).selectedText().replace(QChar::ParagraphSeparator, u'\n');
    // Qt may report more than changed, such as the whole block while an input method composes.
    const auto [head, tail] = sharedEnds(old, typed);
    if (old == typed)
        return;
    const TextPlace to = placeBeforeEdit(end - tail);
    m_shownRows = blockCount();
    if (!m_note->replace(placeAt(start + head), to, typed.sliced(head).chopped(tail))) {
        const QScopedValueRollback mirroring(m_isMirroring, true);
        cursorOver(start, end).insertText(old);
        m_shownRows = blockCount();
    }
}

void NoteEditor::insert(const QString& text)
{
    if (!isReadOnly())
        m_note->replace(selectionStart(), selectionEnd(), text);
}

QMimeData* NoteEditor::createMimeDataFromSelection() const
{
    QMimeData* mime = NoteView::createMimeDataFromSelection();
    if (m_shownRows == blockCount())
        mime->setText(m_note->note().textBetween(selectionStart(), selectionEnd()));
    return mime;
}

void NoteEditor::insertFromMimeData(const QMimeData* source)
{
    if (source->hasText())
        insert(source->text());
}

void NoteEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Undo))
        m_note->undo();
    else if (event->matches(QKeySequence::Redo))
        m_note->redo();
    else if (event->matches(QKeySequence::InsertLineSeparator))
        insert(QStringLiteral("\n"));
    else
        NoteView::keyPressEvent(event);
}

void NoteEditor::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : menu->actions()) {
        const bool isUndo = action->objectName() == u"edit-undo";
        if (isUndo || action->objectName() == u"edit-redo") {
            action->setEnabled(isUndo ? m_note->canUndo() : m_note->canRedo());
            connect(action, &QAction::triggered, m_note, isUndo ? &NoteDocument::undo : &NoteDocument::redo);
        }
    }
    menu->popup(event->globalPos());
}

} // namespace gridwright

#include "window/document/note/note_history.h"

namespace gridwright {

namespace {

/// When the history grows beyond this size, the oldest steps are dropped.
constexpr qsizetype maxNoteHistoryBytes = qsizetype{256} << 20;

/// If `next` continues a run of keystrokes, extends the run's inverse so that it undoes `next` too. Returns whether it
/// did.
bool joinKeystroke(Splice& inverse, const Splice& next)
{
    if (next.removed.isEmpty()) {
        const bool startsWord = inverse.removed.endsWith(' ') && next.inserted != " ";
        if (inverse.removed.isEmpty() || next.offset != inverse.offset + inverse.removed.size() || startsWord)
            return false;
        inverse.removed += next.inserted;
        return true;
    }
    const bool deletesBackwards = next.offset + next.removed.size() == inverse.offset;
    if (!next.inserted.isEmpty() || !inverse.removed.isEmpty() || (!deletesBackwards && next.offset != inverse.offset))
        return false;
    inverse.inserted.insert(deletesBackwards ? 0 : inverse.inserted.size(), next.removed);
    inverse.offset = next.offset;
    return true;
}

} // namespace

qsizetype NoteHistory::Step::bytes() const
{
    if (const auto* splice = std::get_if<Splice>(&change))
        return splice->removed.size() + splice->inserted.size();
    const Note& note = std::get<Note>(change);
    return note.bytes().size() + note.rowCount() * qsizetype{sizeof(int)};
}

NoteHistory::Effect NoteHistory::apply(const Splice& splice, Cause cause)
{
    Step step{splice, ++m_newestVersion, cause};
    if (cause != Cause::Typing || !m_isTyping || !joinKeystroke(std::get<Splice>(m_done.back().change), splice))
        return record(std::move(step));
    m_doneBytes += step.bytes();
    return applyAndInvert(step);
}

NoteHistory::Effect NoteHistory::exchange(Note note, Cause cause)
{
    const Effect effect = record({std::move(note), ++m_newestVersion, cause});
    endTyping();
    return effect;
}

NoteHistory::Effect NoteHistory::record(Step step)
{
    const Effect effect = applyAndInvert(step);
    m_isTyping = step.cause == Cause::Typing;
    m_undone.clear();
    m_doneBytes += step.bytes();
    m_done.push_back(std::move(step));
    while (m_doneBytes > maxNoteHistoryBytes && m_done.size() > 1) {
        m_doneBytes -= m_done.front().bytes();
        m_done.pop_front();
    }
    return effect;
}

NoteHistory::Effect NoteHistory::undo()
{
    endTyping();
    m_doneBytes -= m_done.back().bytes();
    m_undone.push_back(std::move(m_done.back()));
    m_done.pop_back();
    return applyAndInvert(m_undone.back());
}

NoteHistory::Effect NoteHistory::redo()
{
    m_done.push_back(std::move(m_undone.back()));
    m_undone.pop_back();
    const Effect effect = applyAndInvert(m_done.back());
    m_doneBytes += m_done.back().bytes();
    return effect;
}

NoteHistory::Effect NoteHistory::applyAndInvert(Step& step)
{
    std::swap(m_version, step.version);
    auto* splice = std::get_if<Splice>(&step.change);
    if (!splice) {
        std::swap(m_note, std::get<Note>(step.change));
        return {.cause = step.cause};
    }
    const RowChange rows = m_note.apply(*splice);
    *splice = splice->inverse();
    return {rows, m_note.placeOf(splice->offset + splice->removed.size()), step.cause};
}

} // namespace gridwright

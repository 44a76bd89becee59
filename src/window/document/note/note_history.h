#pragma once

#include "io/notes/note.h"

#include <deque>
#include <vector>

namespace gridwright {

/// A note with its undo history. A step holds only the bytes that changed, unless it replaced the whole note.
class NoteHistory {
public:
    enum class Cause {
        Typing, ///< A keystroke joins the step before it, up to the end of a word.
        Editing,
        Reloading,
        Action, ///< StartOver, Append and ReplaceLine write the file at once.
    };

    struct Effect {
        std::optional<RowChange> rows; ///< This is empty if any row may have changed.
        TextPlace end;                 ///< This is where the new text ends.
        Cause cause = Cause::Editing;
    };

    NoteHistory() = default;
    explicit NoteHistory(Note note) : m_note(std::move(note)) {}

    const Note& note() const { return m_note; }
    /// Returns a number that identifies the content. Undo and redo come back to earlier numbers.
    std::uint64_t version() const { return m_version; }

    Effect apply(const Splice& splice, Cause cause);
    Effect exchange(Note note, Cause cause);
    /// Makes the next keystroke start a step, so that undo can come back to the present version.
    void endTyping() { m_isTyping = false; }

    bool canUndo() const { return !m_done.empty(); }
    bool canRedo() const { return !m_undone.empty(); }
    Effect undo();
    Effect redo();

private:
    struct Step {
        std::variant<Splice, Note> change;
        std::uint64_t version; ///< This is the version that the change leads to.
        Cause cause;

        qsizetype bytes() const;
    };

    /// Makes the step's change, and turns the step into its inverse.
    Effect applyAndInvert(Step& step);
    Effect record(Step step);

    Note m_note;
    std::deque<Step> m_done;
    std::vector<Step> m_undone;
    qsizetype m_doneBytes = 0;
    std::uint64_t m_version = 0;
    std::uint64_t m_newestVersion = 0;
    bool m_isTyping = false;
};

} // namespace gridwright

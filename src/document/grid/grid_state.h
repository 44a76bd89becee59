#pragma once

#include "formats/reading.h"
#include "grid/edit.h"
#include "render/overview.h"

namespace gridwright {

/// An open grid with its undo history, as a value: a slow change works on a copy in another thread.
class GridState {
public:
    GridState() = default;
    GridState(Board board, Source source, const Control& control = {});

    const Board& board() const { return m_board; }
    const Source& source() const { return m_source; }
    const Overview& overview() const { return m_overview; }
    /// Names the content: undo and redo come back to an earlier number.
    std::uint64_t version() const;

    /// One undo step, or part of the open gesture's. With a source, the step changes the format too.
    void apply(const Edit& edit, const std::optional<Source>& source = {});
    /// Takes on another reading: as one undo step, unless it holds the same.
    void replace(const Board& board, const Source& source);
    /// Not an undo step: the same cells in the same format, as the file now spells them.
    void setSource(Source source) { m_source = std::move(source); }

    void beginGesture();
    /// Takes back what the open gesture did so far, and leaves it open.
    void rewindGesture();
    void endGesture();
    /// Forgets the step that the last gesture made, if it made one and nothing has come since.
    void retractGesture();

    bool canUndo() const { return !m_done.empty() || !m_gesture.edits.empty(); }
    bool canRedo() const { return !m_undone.empty() && m_gesture.edits.empty(); }
    void undo();
    void redo();

    /// Roughly how many cells rewindGesture(), undo() and redo() would have to work on.
    std::int64_t effortToRewind() const { return effortOf(m_gesture); }
    std::int64_t effortToUndo() const { return m_done.empty() ? 0 : effortOf(m_done.back()); }
    std::int64_t effortToRedo() const { return m_undone.empty() ? 0 : effortOf(m_undone.back()); }

    /// The cells that may look different since the last call, if the board changed at all.
    std::optional<Area> takeChangedArea() { return std::exchange(m_changed, std::nullopt); }

private:
    struct Step {
        std::vector<std::shared_ptr<const Edit>> edits; ///< To be applied from the last to the first.
        std::optional<Source> source;
        std::uint64_t version = 0; ///< Of the content after the step was done.
        std::int64_t bytes = 0;
    };

    void applyInto(Step& inverse, const Edit& edit);
    Step reverse(const Step& step);
    void finishStep();
    std::int64_t effortOf(const Step& step) const;

    Board m_board;
    Source m_source;
    Overview m_overview;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
    Step m_gesture;
    bool m_inGesture = false;
    std::uint64_t m_versionBeforeGesture = 0;
    std::uint64_t m_oldestVersion = 0;
    std::uint64_t m_newestVersion = 0;
    std::optional<Area> m_changed;
};

/// The effort of a change to `cells` cells within `area`, whose rows may have to be copied first.
std::int64_t effortWithin(GridSize size, Area area, std::int64_t cells);

} // namespace gridwright

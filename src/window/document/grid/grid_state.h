#pragma once

#include "core/grid/edit.h"
#include "io/formats/reading.h"
#include "render/scene/overview.h"

namespace gridwright {

/// An open grid with its undo history. It is a value, so that a slow change can work on a copy in another thread.
class GridState {
public:
    GridState() = default;
    explicit GridState(const Reading& reading, const Control& control = {});

    const Board& board() const { return m_board; }
    const Source& source() const { return m_source; }
    const Rules& rules() const { return m_rules; }
    Puzzle puzzle() const { return {m_board, m_rules}; }
    const Overview& overview() const { return m_overview; }
    /// Returns a number that identifies what a saved file would hold. Undo and redo come back to earlier numbers.
    std::uint64_t version() const;
    /// This number rises whenever a step of changeSetup() is done or undone.
    std::uint64_t setupChanges() const { return m_setupChanges; }

    /// Applies the edit as one undo step, or as part of the open gesture's step.
    void apply(const Edit& edit);
    /// Like apply(), but takes the cells, the format and the rules of another reading.
    void adopt(const Reading& reading);
    /// Like adopt(), but makes no step if the reading has the same content.
    void replace(const Reading& reading);
    /// Takes a reading of the same file under another setup. This is one undo step, and keeps the version.
    void changeSetup(const Reading& reading);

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

    /// These estimate how many cells rewindGesture(), undo() and redo() would have to work on.
    std::int64_t effortToRewind() const { return effortOf(m_gesture); }
    std::int64_t effortToUndo() const { return m_done.empty() ? 0 : effortOf(m_done.back()); }
    std::int64_t effortToRedo() const { return m_undone.empty() ? 0 : effortOf(m_undone.back()); }

    /// Returns the cells that may look different since the last call, or nothing if the board has not changed.
    std::optional<Area> takeChangedArea() { return std::exchange(m_changed, std::nullopt); }

private:
    struct Step {
        std::vector<std::shared_ptr<const Edit>> edits; ///< These are applied from the last to the first.
        std::optional<Source> source;
        std::optional<Rules> rules;
        bool changesSetup = false;
        std::uint64_t version = 0; ///< This is the version after the step was done.
        std::int64_t bytes = 0;
    };

    void applyInto(Step& inverse, const Edit& edit);
    void adoptIntoGesture(const Reading& reading);
    bool holds(const Reading& reading) const;
    Step reverse(const Step& step);
    void finishStep();
    std::int64_t effortOf(const Step& step) const;

    Board m_board;
    Source m_source;
    Rules m_rules;
    Overview m_overview;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
    Step m_gesture;
    bool m_inGesture = false;
    std::uint64_t m_versionBeforeGesture = 0;
    std::uint64_t m_oldestVersion = 0;
    std::uint64_t m_newestVersion = 0;
    std::uint64_t m_setupChanges = 0;
    std::optional<Area> m_changed;
};

/// Estimates the effort of changing `cells` cells within `area`, whose rows may have to be copied first.
std::int64_t effortWithin(GridSize size, Area area, std::int64_t cells);

} // namespace gridwright

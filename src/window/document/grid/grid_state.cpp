#include "window/document/grid/grid_state.h"

#include "core/rules/tiling_of_rules.h"

namespace gridwright {

namespace {

/// When the history grows beyond this size, the oldest steps are dropped.
constexpr std::int64_t maxHistoryBytes = std::int64_t{1} << 30;

Area areaOf(const Edit& edit)
{
    Area area;
    for (const CellRun& run : edit.runs)
        area = area.united({run.span.row, run.span.column, run.span.row + 1, run.span.column + run.span.length});
    for (const NumberChange& change : edit.numberChanges)
        area = area.united(Area::spanning(change.at, change.at));
    return area;
}

std::int64_t bytesOf(const Edit& edit)
{
    return static_cast<std::int64_t>(edit.runs.size() * sizeof(CellRun) +
                                     edit.numberChanges.size() * sizeof(NumberChange)) +
           (edit.grid ? edit.grid->size().cells() : 0) +
           (edit.numbers ? edit.numbers->size().cells() * std::int64_t{sizeof(double)} : 0);
}

} // namespace

std::int64_t effortWithin(GridSize size, Area area, std::int64_t cells)
{
    constexpr int copiedPerChanged = 8;
    return cells + std::int64_t{area.intersected(Area::whole(size)).size().height} * size.width / copiedPerChanged;
}

GridState::GridState(const Reading& reading, const Control& control)
    : m_board(reading.board), m_source(reading.source), m_rules(reading.rules), m_overview(m_board, control)
{
    m_board.tiling = tilingUnder(m_rules, m_board);
}

std::uint64_t GridState::version() const
{
    if (!m_gesture.edits.empty())
        return m_gesture.version;
    return m_done.empty() ? m_oldestVersion : m_done.back().version;
}

void GridState::apply(const Edit& edit)
{
    const std::size_t editsBefore = m_gesture.edits.size();
    applyInto(m_gesture, edit);
    if (edit.grid)
        applyInto(m_gesture, {.tiling = tilingUnder(m_rules, m_board)});
    if (m_gesture.edits.size() > editsBefore)
        m_gesture.version = ++m_newestVersion;
    if (!m_inGesture)
        finishStep();
}

void GridState::adopt(const Reading& reading)
{
    adoptIntoGesture(reading);
    m_gesture.version = ++m_newestVersion;
    if (!m_inGesture)
        finishStep();
}

void GridState::replace(const Reading& reading)
{
    endGesture();
    if (holds(reading))
        m_source = reading.source;
    else
        adopt(reading);
}

void GridState::changeSetup(const Reading& reading)
{
    finishStep();
    if (holds(reading))
        return;
    m_gesture = {.changesSetup = true, .version = version()};
    adoptIntoGesture(reading);
    ++m_setupChanges;
    finishStep();
}

bool GridState::holds(const Reading& reading) const
{
    return reading.rules == m_rules && reading.source.format == m_source.format &&
           reading.source.part.maze == m_source.part.maze && reading.source.part.layers == m_source.part.layers &&
           reading.source.part.picture == m_source.part.picture && reading.board == m_board;
}

void GridState::adoptIntoGesture(const Reading& reading)
{
    Board board = reading.board;
    board.tiling = tilingUnder(reading.rules, board);
    applyInto(m_gesture, editBetween(m_board, board));
    m_gesture.edits.push_back(std::make_shared<const Edit>());
    if (reading.source.style != m_source.style)
        m_gesture.source = m_gesture.source.value_or(m_source);
    m_gesture.rules = m_gesture.rules.value_or(m_rules);
    m_source = reading.source;
    m_rules = reading.rules;
    m_changed = Area::whole(m_board.grid.size());
}

void GridState::beginGesture()
{
    finishStep();
    m_inGesture = true;
    m_versionBeforeGesture = version();
}

void GridState::rewindGesture()
{
    reverse(std::exchange(m_gesture, {}));
}

void GridState::endGesture()
{
    finishStep();
    m_inGesture = false;
}

void GridState::retractGesture()
{
    const std::uint64_t before = m_done.size() > 1 ? m_done[m_done.size() - 2].version : m_oldestVersion;
    if (m_done.empty() || m_done.back().changesSetup || before != m_versionBeforeGesture)
        return;
    undo();
    m_undone.pop_back();
}

void GridState::undo()
{
    finishStep();
    if (m_done.empty())
        return;
    m_undone.push_back(reverse(m_done.back()));
    m_done.pop_back();
}

void GridState::redo()
{
    finishStep();
    if (m_undone.empty())
        return;
    m_done.push_back(reverse(m_undone.back()));
    m_undone.pop_back();
}

void GridState::applyInto(Step& inverse, const Edit& edit)
{
    Edit back = applyEdit(m_board, edit);
    if (back.isEmpty())
        return;
    m_overview.follow(m_board, back);
    const bool everywhere = back.grid || back.legend || back.tiling || back.numbers || back.placement;
    m_changed = m_changed.value_or(Area{}).united(everywhere ? Area::whole(m_board.grid.size()) : areaOf(back));
    inverse.bytes += bytesOf(back);
    inverse.edits.push_back(std::make_shared<const Edit>(std::move(back)));
}

GridState::Step GridState::reverse(const Step& step)
{
    Step inverse{.changesSetup = step.changesSetup, .version = step.version};
    std::for_each(step.edits.rbegin(), step.edits.rend(), [&](const auto& edit) { applyInto(inverse, *edit); });
    if (step.source)
        inverse.source = std::exchange(m_source, *step.source);
    if (step.rules) {
        inverse.rules = std::exchange(m_rules, *step.rules);
        m_changed = Area::whole(m_board.grid.size());
    }
    if (step.changesSetup)
        ++m_setupChanges;
    return inverse;
}

void GridState::finishStep()
{
    if (m_gesture.edits.empty())
        return;
    m_done.push_back(std::exchange(m_gesture, {}));
    m_undone.clear();

    auto oldestKept = m_done.end() - 1;
    std::int64_t bytes = oldestKept->bytes;
    while (oldestKept != m_done.begin() && bytes + (oldestKept - 1)->bytes <= maxHistoryBytes) {
        --oldestKept;
        bytes += oldestKept->bytes;
    }
    if (oldestKept != m_done.begin())
        m_oldestVersion = (oldestKept - 1)->version;
    m_done.erase(m_done.begin(), oldestKept);
}

std::int64_t GridState::effortOf(const Step& step) const
{
    const GridSize size = m_board.grid.size();
    Area area;
    std::int64_t cells = 0;
    for (const std::shared_ptr<const Edit>& edit : step.edits) {
        if (edit->grid || edit->legend || edit->numbers || edit->placement)
            return std::max(size.cells(), edit->grid ? edit->grid->size().cells() : 0);
        area = area.united(areaOf(*edit));
        cells += std::ssize(edit->numberChanges);
        for (const CellRun& run : edit->runs)
            cells += run.span.length;
    }
    return effortWithin(size, area, cells);
}

} // namespace gridwright

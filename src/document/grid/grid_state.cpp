#include "document/grid/grid_state.h"

namespace gridwright {

namespace {

/// Past this, the oldest steps are forgotten.
constexpr std::int64_t mostHistoryBytes = std::int64_t{1} << 30;

Area areaOfRuns(const std::vector<CellRun>& runs)
{
    Area area;
    for (const CellRun& run : runs)
        area = area.united({run.span.row, run.span.column, run.span.row + 1, run.span.column + run.span.length});
    return area;
}

} // namespace

std::int64_t effortWithin(GridSize size, Area area, std::int64_t cells)
{
    constexpr int copiedPerChanged = 8;
    return cells + std::int64_t{area.intersected(Area::whole(size)).size().height} * size.width / copiedPerChanged;
}

GridState::GridState(Board board, Source source, const Control& control)
    : m_board(std::move(board)), m_source(std::move(source)), m_overview(m_board, control)
{
}

std::uint64_t GridState::version() const
{
    if (!m_gesture.edits.empty())
        return m_gesture.version;
    return m_done.empty() ? m_oldestVersion : m_done.back().version;
}

void GridState::apply(const Edit& edit, const std::optional<Source>& source)
{
    const std::size_t editsBefore = m_gesture.edits.size();
    applyInto(m_gesture, edit);
    if (source) {
        m_gesture.source = m_gesture.source.value_or(m_source);
        m_gesture.edits.push_back(std::make_shared<const Edit>());
        m_source = *source;
        m_changed = Area::whole(m_board.grid.size());
    }
    if (m_gesture.edits.size() > editsBefore)
        m_gesture.version = ++m_newestVersion;
    if (!m_inGesture)
        finishStep();
}

void GridState::replace(const Board& board, const Source& source)
{
    endGesture();
    if (board == m_board && source.format == m_source.format)
        setSource(source);
    else
        apply(editBetween(m_board, board), source);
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
    if (m_done.empty() || before != m_versionBeforeGesture)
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
    const bool everywhere = back.grid || back.legend || back.hasRooms;
    m_changed =
        m_changed.value_or(Area{}).united(everywhere ? Area::whole(m_board.grid.size()) : areaOfRuns(back.runs));
    inverse.bytes += static_cast<std::int64_t>(back.runs.size() * sizeof(CellRun));
    inverse.bytes += back.grid ? back.grid->size().cells() : 0;
    inverse.edits.push_back(std::make_shared<const Edit>(std::move(back)));
}

GridState::Step GridState::reverse(const Step& step)
{
    Step inverse{.version = step.version};
    std::for_each(step.edits.rbegin(), step.edits.rend(), [&](const auto& edit) { applyInto(inverse, *edit); });
    if (step.source) {
        inverse.source = std::exchange(m_source, *step.source);
        m_changed = Area::whole(m_board.grid.size());
    }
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
    while (oldestKept != m_done.begin() && bytes + (oldestKept - 1)->bytes <= mostHistoryBytes)
        bytes += (--oldestKept)->bytes;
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
        if (edit->grid || edit->legend)
            return std::max(size.cells(), edit->grid ? edit->grid->size().cells() : 0);
        area = area.united(areaOfRuns(edit->runs));
        for (const CellRun& run : edit->runs)
            cells += run.span.length;
    }
    return effortWithin(size, area, cells);
}

} // namespace gridwright

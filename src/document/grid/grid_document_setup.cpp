#include "document/grid/grid_document.h"
#include "formats/save/writing.h"
#include "messages/format_messages.h"

namespace gridwright {

Setup GridDocument::setup() const
{
    return forOtherGrids(setupOf(puzzle(), source().wasNamed ? source().format : QString()));
}

void GridDocument::changeSetup(std::function<void(Puzzle&)> change, std::int64_t effort)
{
    if (!isReady())
        return;
    m_changes.push(
        [change = std::move(change)](GridState& state) {
            Puzzle puzzle = state.puzzle();
            change(puzzle);
            state.changeSetup({std::move(puzzle.board), state.source(), {}, puzzle.rules});
        },
        effort);
}

void GridDocument::applySetup(const Setup& setup)
{
    if (!setup.format.isEmpty() && setup.format != source().format)
        return reinterpret(setup);
    readAgainBy(
        [board = board(), source = source(), setup](const Control&) -> Expected<OpenedGrid, QString> {
            auto reading = readAgain(board, source, setup);
            if (!reading)
                return describe(reading.error(), Audience::Window);
            return OpenedGrid{std::move(*reading)};
        },
        true);
}

void GridDocument::reinterpret(const Setup& setup)
{
    const bool isOnFile = !isModified() && !m_onFile.bytes.isEmpty();
    readAgainBy(
        [board = board(), source = source(), bytes = m_onFile.bytes, isOnFile,
         setup](const Control& control) -> Expected<OpenedGrid, QString> {
            if (isOnFile)
                return openGridBytes(bytes, setup, control);
            const auto saved = saveGrid(board, source, {}, control);
            if (!saved)
                return describe(saved.error(), Audience::Window);
            return openGridBytes(saved->bytes, setup, control);
        },
        isOnFile);
}

void GridDocument::readAgainBy(Opener read, bool keepsFile)
{
    m_reinterpreter.start(std::move(read), [=, this, revision = m_revision](const Expected<OpenedGrid, QString>& grid) {
        if (!grid || isEditing() || revision != m_revision)
            return emit refused(grid ? tr("The grid was edited meanwhile. Try again.") : grid.error());
        m_onFile.reading.warnings = grid->reading.warnings;
        m_changes.push([reading = grid->reading,
                        keepsFile](GridState& state) { keepsFile ? state.changeSetup(reading) : state.adopt(reading); },
                       std::max(board().grid.size().cells(), grid->reading.board.grid.size().cells()));
        afterEdits([this] { emit reinterpreted(); });
    });
}

void GridDocument::rememberSetup()
{
    m_rememberedChanges = m_changes.state().setupChanges();
    if (path().isEmpty() || m_onFile.bytes.isEmpty())
        return;
    // The record has the ends apart, since there may be many.
    const auto withoutEnds = [](Puzzle puzzle, const Source& source) {
        puzzle.board.ends = {};
        return setupOf(puzzle, source.format);
    };
    const Setup now = withoutEnds(puzzle(), source());
    const Reading& file = m_onFile.reading;
    if (!m_onFile.needsSetup && now == withoutEnds({file.board, rules()}, file.source) &&
        board().ends == file.board.ends && rulesOnly(now) == Setup{.rules = RememberedSetup::defaultRules()})
        return RememberedSetup::forget(path());

    std::optional<Ends> ends =
        m_savedVersion == m_changes.state().version() ? std::optional(board().ends) : std::nullopt;
    if (!ends && (file.board.ends.start.origin == EndOrigin::Given || file.board.ends.end.origin == EndOrigin::Given))
        ends = file.board.ends;
    RememberedSetup(m_onFile.bytes, now, source().wasNamed, ends).store(path());
}

} // namespace gridwright

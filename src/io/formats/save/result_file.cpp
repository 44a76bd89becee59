#include "io/formats/save/result_file.h"

#include "io/formats/save/file_names.h"
#include "io/formats/save/file_text.h"
#include "io/formats/save/plain_floor.h"

namespace gridwright {

namespace {

/// Whether the file has rows of cells, in which any symbol can be written.
bool canHoldResult(const Source& source)
{
    const Style& style = *source.style;
    return !source.picture && !source.holdsOtherFormat && style.spelling.rowWriter && !style.spelling.wholeText;
}

/// Whether the file has the same walls with the result in it as it has without. The symbols of a route are clues too,
/// so they can change how a file is read.
bool keepsItsWalls(const QByteArray& withResult, const Board& board, const Source& source, const Control& control)
{
    const auto withoutResult = fileOf(board, source, Framing::AsRead, control);
    if (!withoutResult)
        return false;
    const ReadOptions options{.setup = {.format = source.wasNamed ? source.format : QString(),
                                        .rules = {.floors = board.tiling.plainFloors()},
                                        .part = source.part},
                              .keepForSaving = false};
    const auto before = readGrid(*withoutResult, options, control);
    const auto after = readGrid(withResult, options, control);
    // A file that can only be read with options has no reading of its own to keep.
    if (!before)
        return !control.cancelled();
    if (!after || after->board.grid.size() != before->board.grid.size())
        return false;
    for (Position at; at.row < before->board.grid.rows(); ++at.row) {
        for (at.column = 0; at.column < before->board.grid.columns(); ++at.column) {
            if (before->board.isWall(at) != after->board.isWall(at))
                return false;
        }
    }
    return true;
}

} // namespace

Expected<ResultFile, FormatIssue> ResultFile::plan(const ResultPlace& place, ResultStyle style, const Board& board,
                                                   const Source& source)
{
    if (place.isSourceFile && (style.form != RouteForm::Grid || !canHoldResult(source)))
        return FormatIssue{FormatIssue::Kind::OverwritesOriginal};
    if (!place.isSourceFile) {
        const auto target = targetForResult(place.path, style.form, board, source);
        if (!target)
            return target.error();
        style.target = *target;
    }
    style.keepsSeparators = asksForSeparators(place.path) || (place.isSourceFile && !hasRowsAsLines(source));
    ResultFile file;
    file.m_style = std::move(style);
    file.m_isSourceFile = place.isSourceFile;
    return file;
}

Expected<ByteSource, ResultFile::Error> ResultFile::content(Board board, const Source& source,
                                                            const std::shared_ptr<const Outcome>& outcome,
                                                            const Control& control) const
{
    std::optional<Board> drawn;
    if (m_isSourceFile) {
        auto withResult = outcome->drawnOn(board, m_style.mark, control);
        if (!withResult)
            return Error(withResult.error());
        if (const QStringList hidden = symbolsHiddenBy(*withResult, board); !hidden.isEmpty())
            return Error(FormatIssue{FormatIssue::Kind::HidesOriginal, 0, {}, hidden});
        drawn = std::move(*withResult);
    }
    // A grid that was made here has only its rows in its file.
    if (!drawn || source.style->layout.rows.empty()) {
        auto text = resultText(std::move(board), source, outcome, m_style, control);
        if (!text)
            return Error(text.error());
        return std::move(*text);
    }
    const auto bytes = outcome->isWrittenPacked() && !m_style.keepsSeparators
                           ? fileOf(*drawn, respelled(source, packedSpelling()), Framing::Respelled, control)
                           : fileOf(*drawn, source, Framing::AsRead, control);
    if (!bytes)
        return Error(bytes.error());
    if (outcome->solution() && !keepsItsWalls(*bytes, board, source, control))
        return Error(
            FormatIssue{control.cancelled() ? FormatIssue::Kind::Cancelled : FormatIssue::Kind::OverwritesOriginal});
    return ByteSource([file = *bytes](const ByteSink& sink) { return sink(file); });
}

} // namespace gridwright

#include "window/activities/result_output.h"

#include "core/grid/reshape.h"
#include "io/formats/save/writing.h"
#include "render/scene/result_characters.h"

namespace gridwright {

namespace {

/// A grid of up to this size is shown whole. Of a larger one, a part of this size is shown. Both sides are odd, so that
/// a part of a maze of rooms runs from post to post.
constexpr GridSize largestShownGrid{161, 101};
/// A list of cells or moves is cut off after this many bytes.
constexpr qsizetype mostListBytes = 16'000;

struct MadeOutput {
    OutputText text;
    std::shared_ptr<const Board> withResult;
};

/// Returns the symbol of the first cell that the result has changed into something other than floor.
QString markWithin(const Board& board, const Board& withResult, Area area)
{
    for (Position at = area.corner(); at.row < area.bottom; ++at.row) {
        for (at.column = area.left; at.column < area.right; ++at.column) {
            const Cell cell = withResult.grid.at(at);
            if (cell != board.grid.at(at) && cell != board.legend.preferred(Role::Floor))
                return QString::fromStdString(withResult.textAt(at));
        }
    }
    return {};
}

OutputText listText(const ByteSource& source)
{
    QByteArray bytes;
    source([&bytes](QByteArrayView piece) { return bytes.append(piece).size() <= mostListBytes; });
    const bool isCutShort = bytes.size() > mostListBytes;
    if (isCutShort)
        bytes.truncate(std::max(bytes.lastIndexOf('\n', mostListBytes), bytes.lastIndexOf(' ', mostListBytes)));
    return {.text = QString::fromUtf8(bytes), .isCutShort = isCutShort};
}

OutputText gridText(const Board& board, const Board& withResult, const Source& source, const Outcome& outcome,
                    std::optional<Area> part)
{
    QByteArray bytes;
    writeResult(part ? croppedWithEnds(withResult, *part) : withResult, source,
                outcome.isWrittenPacked() ? ResultLayout::Packed : ResultLayout::AsRead,
                [&bytes](QByteArrayView piece) {
                    bytes.append(piece);
                    return true;
                });
    return {.text = QString::fromUtf8(bytes),
            .mark = markWithin(board, withResult, part.value_or(Area::whole(board.grid.size()))),
            .part = part};
}

} // namespace

ResultOutput::ResultOutput(GridDocument& document, ResultActivity& result) : m_document(document), m_result(result)
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &ResultOutput::launch);
    connect(&result, &Activity::changed, this, &ResultOutput::update);
    // A result that arrives while a large edit is under way becomes fresh only when that edit turns out to be empty.
    connect(&document, &GridDocument::busyChanged, this, &ResultOutput::update);
    connect(&m_worker, &Worker::outOfMemory, this, [this] {
        m_text = {.failure = Worker::outOfMemoryText()};
        emit textChanged();
    });
}

void ResultOutput::setTextWanted(bool isWanted)
{
    m_isTextWanted = isWanted;
    update();
}

void ResultOutput::setCharactersWanted(bool areWanted)
{
    if (m_areCharactersWanted == areWanted)
        return;
    m_areCharactersWanted = areWanted;
    update();
    emit overlayChanged();
}

RouteForm ResultOutput::form() const
{
    return m_result.job() && m_result.job()->hasAlgorithms ? m_form : RouteForm::Grid;
}

void ResultOutput::setForm(RouteForm form)
{
    m_form = form;
    update();
}

void ResultOutput::setVisibleArea(Area area)
{
    m_visibleArea = area;
    update();
}

std::optional<Area> ResultOutput::partToShow() const
{
    const Board& board = m_document.board();
    const GridSize size = board.grid.size();
    if (form() != RouteForm::Grid || board.tiling.lattice() ||
        (size.width <= largestShownGrid.width && size.height <= largestShownGrid.height))
        return std::nullopt;
    const Area visible = m_visibleArea.intersected(Area::whole(size));
    const Area seen = visible.isEmpty() ? Area::whole(size) : board.tiling.wholeArea(visible);
    const GridSize shown{std::min(seen.size().width, largestShownGrid.width),
                         std::min(seen.size().height, largestShownGrid.height)};
    const Position corner{(seen.top + seen.bottom - shown.height) / 2, (seen.left + seen.right - shown.width) / 2};
    return Area::at(board.tiling.wholeCorner(corner), shown);
}

void ResultOutput::update()
{
    const bool isWanted = m_isTextWanted || m_areCharactersWanted;
    if (!isWanted || !m_result.isYes()) {
        forget();
        return;
    }
    if (!m_result.isFresh()) {
        m_delay.stop();
        m_worker.cancel();
        m_request = {};
        return;
    }
    const Request request{m_result.value(), m_result.shownRoute(), form(), partToShow()};
    if (request == m_request)
        return;
    if (request.result != m_request.result || request.route != m_request.route)
        releaseInBackground(std::exchange(m_withResult, nullptr));
    m_request = request;
    m_worker.cancel();
    // On a large grid this waits until the pen and the view have come to rest, so that it slows neither.
    constexpr int restMs = 150;
    const bool isLarge = m_document.board().grid.size().cells() > largestShownGrid.cells();
    m_delay.start(isLarge ? restMs : 0);
}

void ResultOutput::launch()
{
    const Board board = m_document.board();
    m_worker.start(
        [board, source = m_document.source(), outcome = m_result.shownOutcome(), withResult = m_withResult,
         form = m_request.form, facing = m_document.rules().facing,
         part = m_request.part](const Control& control) mutable -> MadeOutput {
            if (!withResult) {
                auto drawn = outcome->drawnOn(board, {}, control);
                if (!drawn)
                    return {.text = {.failure = describe(drawn.error(), source, Audience::Window, Counting(board))}};
                withResult = std::make_shared<const Board>(std::move(*drawn));
            }
            // A part of a lattice would be no lattice, so a large one is cut off like a list.
            const bool isCutOff = board.tiling.lattice() && board.grid.size().cells() > largestShownGrid.cells();
            if (form == RouteForm::Grid && !isCutOff)
                return {gridText(board, *withResult, source, *outcome, part), withResult};
            const auto list = resultText(board, source, outcome, {.form = form, .facing = facing}, control);
            if (!list)
                return {{.failure = describe(list.error(), source, Audience::Window, Counting(board))}, withResult};
            return {listText(*list), withResult};
        },
        [this, board](MadeOutput made) {
            m_text = std::move(made.text);
            emit textChanged();
            if (m_withResult == made.withResult && m_characters)
                return;
            m_withResult = std::move(made.withResult);
            auto characters = m_withResult ? resultCharactersAnnotation(board, *m_withResult) : nullptr;
            releaseInBackground(std::exchange(m_characters, std::move(characters)));
            if (m_areCharactersWanted)
                emit overlayChanged();
        });
}

void ResultOutput::forget()
{
    m_delay.stop();
    m_worker.cancel();
    m_request = {};
    if (m_text.text.isEmpty() && m_text.failure.isEmpty() && !m_characters)
        return;
    releaseInBackground(std::exchange(m_withResult, nullptr));
    releaseInBackground(std::exchange(m_characters, nullptr));
    m_text = {};
    emit textChanged();
}

void ResultOutput::drawOver(Overlay& overlay) const
{
    if (m_areCharactersWanted && m_characters)
        overlay.annotations.push_back(m_characters);
}

} // namespace gridwright

#include "render/export/booklet.h"

#include "render/export/page.h"
#include "search/solve.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace gridwright {

namespace {

Expected<std::vector<Board>, BookletError> differentMazes(const BookletOptions& options, const Control& control)
{
    constexpr int triesForEach = 50;
    std::vector<Board> mazes;
    GenerateOptions next = options.first;
    for (int tries = 0; std::ssize(mazes) < options.count; ++tries, ++next.seed) {
        if (tries == options.count * triesForEach)
            return BookletError::TooFewMazes;
        auto maze = generate(next, {control.stop});
        if (!maze)
            return maze.error() == GenerateError::Cancelled ? BookletError::Cancelled : BookletError::UnfitSize;
        if (std::find(mazes.begin(), mazes.end(), *maze) == mazes.end())
            mazes.push_back(std::move(*maze));
    }
    return mazes;
}

} // namespace

Expected<QByteArray, BookletError> bookletPdf(const BookletOptions& options, const Control& control)
{
    if (std::max(options.first.size.width, options.first.size.height) > BookletOptions::longestSide)
        return BookletError::UnfitSize;
    const auto mazes = differentMazes(options, control);
    if (!mazes)
        return mazes.error();

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    const bool isWide = options.first.size.width > options.first.size.height;
    pdf.setCreator(QStringLiteral("Gridwright"));
    pdf.setTitle(options.title);
    pdf.setPageLayout({options.paper,
                       isWide ? QPageLayout::Landscape : QPageLayout::Portrait,
                       {16, 16, 16, 16},
                       QPageLayout::Millimeter});
    QPainter painter(&pdf);
    const QRectF sheet(0, 0, pdf.width(), pdf.height());
    const QSizeF quarter = sheet.size() * 0.47;
    for (int step = 0; step < 2 * options.count; ++step) {
        const int index = step % options.count;
        const bool isAnswer = step >= options.count;
        Page page{options.heading(index + 1, isAnswer), (*mazes)[index]};
        const auto outcome = solve(page.board, usualAlgorithm, {control.stop});
        if (!outcome || !control.proceed(step / (2.0 * options.count)))
            return BookletError::Cancelled;
        if (step > 0 && (!isAnswer || index % 4 == 0))
            pdf.newPage();
        if (isAnswer)
            page.overlay = overlayOf({.route = outcome->route}, {});
        // Thin walls save ink, and leave room for a pencil.
        page.board.tiling = carvesRooms(options.first.algorithm) ? Tiling::rooms() : Tiling();
        const QPointF corner(index % 2 == 0 ? 0 : sheet.width() - quarter.width(),
                             index % 4 < 2 ? 0 : sheet.height() - quarter.height());
        drawPage(painter, isAnswer ? QRectF(corner, quarter) : sheet, page);
    }
    painter.end();
    return buffer.data();
}

} // namespace gridwright

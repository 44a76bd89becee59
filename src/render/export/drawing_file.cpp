#include "render/export/drawing_file.h"

#include "core/grid/lattice.h"
#include "render/export/picture_scene.h"
#include "render/vector/svg_file.h"
#include "render/vector/wall_shapes.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <new>

namespace gridwright {

namespace {

/// A PDF page may be 14,400 points a side at most.
constexpr Length longestPdfPage = Length::ofPoints(14'400);
constexpr Length widthOfCuttingLine{0.1};

PictureError tooManyShapesError()
{
    return {PictureError::Kind::TooManyShapes, 0, static_cast<int>(std::sqrt(mostShapes))};
}

/// A scene on a sheet of a real size.
class DrawingSheet {
public:
    static Expected<DrawingSheet, PictureError> of(PictureKind kind, const Board& board, const Overlay& overlay,
                                                   const PictureOptions& options)
    {
        const Lattice* const lattice = board.tiling.lattice();
        if (options.isForCutting && lattice && lattice->plan().kind == LatticeKind::Weave)
            return PictureError{PictureError::Kind::CannotCutWeave};
        constexpr int usualCell = 20;
        constexpr int largestCell = 1000;
        const int cell = options.cellPixels > 0 ? std::min(options.cellPixels, largestCell) : usualCell;
        DrawingSheet sheet(pictureSceneOf(board, overlay, options, cell, board.tiling.isRooms()), options);
        if (const std::optional<PictureError> error = sheet.arrange())
            return *error;

        Length unit = kind == PictureKind::Pdf ? Length::ofPoints(1) : lengthOfPixel;
        if (options.wallThickness) {
            const auto layout = withWallThickness(sheet.m_scene.layout, options,
                                                  {sheet.m_page.width(), !lattice || sheet.isTight(), unit});
            if (!layout)
                return layout.error();
            sheet.m_scene.layout = *layout;
            if (const std::optional<PictureError> error = sheet.arrange())
                return *error;
        }
        if (options.width)
            unit = {options.width->millimetres / sheet.m_page.width()};
        const Length largestUnit{longestPdfPage.millimetres / std::max(sheet.m_page.width(), sheet.m_page.height())};
        if (kind == PictureKind::Pdf && unit > largestUnit) {
            if (options.width || options.wallThickness)
                return PictureError{PictureError::Kind::PageTooLarge};
            unit = largestUnit;
        }
        sheet.m_unit = unit;
        return sheet;
    }

    QSizeF units() const { return m_page.size(); }
    Length unit() const { return m_unit; }

    DrawingFacts facts() const
    {
        return {units() * m_unit.millimetres,
                std::ranges::count_if(m_outlines, [](const CurvePath& path) { return path.signedArea() > 0; })};
    }

    /// Draws from the origin, in the sheet's units. A cutting line is at least `finestLine` wide.
    [[nodiscard]] bool draw(VectorCanvas& canvas, double finestLine = 0) const
    {
        QPainter& painter = canvas.painter();
        painter.translate(-m_page.topLeft());
        if (!m_options.isForCutting) {
            painter.fillRect(m_page, QColor(m_scene.theme.canvas));
            return drawScene(canvas, m_scene);
        }
        const double width = std::max(widthOfCuttingLine.millimetres / m_unit.millimetres, finestLine);
        const QColor colour(m_options.style.wallColour.value_or(qRgb(0, 0, 0)));
        canvas.beginGroup(DrawingGroup::Walls);
        canvas.drawShape(m_outlines, QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin), Qt::NoBrush);
        drawOverWalls(canvas, m_scene, CellLabels::Hidden);
        return true;
    }

private:
    DrawingSheet(Scene scene, const PictureOptions& options) : m_scene(std::move(scene)), m_options(options) {}

    /// Whether the sheet ends at the walls, so that its width is that of the cut piece.
    bool isTight() const
    {
        const Lattice* const lattice = m_scene.layout.lattice();
        return m_options.isForCutting && m_scene.ends > EndStyle::Letters && (!lattice || lattice->plan().floors == 1);
    }

    /// Finds the outlines and the page for the scene's present layout.
    std::optional<PictureError> arrange()
    {
        const double margin = m_scene.layout.origin().x();
        m_page =
            m_scene.layout.rectOf(Area::whole(m_scene.board.grid.size())).adjusted(-margin, -margin, margin, margin);
        if (!m_options.isForCutting)
            return std::nullopt;
        std::optional<CurvePaths> outlines = cuttingOutlinesOf(m_scene);
        if (!outlines)
            return tooManyShapesError();
        if (outlines->empty())
            return PictureError{PictureError::Kind::NothingToCut};
        m_outlines = std::move(*outlines);
        if (isTight()) {
            const Box bounds = boundsOfPaths(m_outlines);
            m_page = QRectF(toQPoint(bounds.low), toQPoint(bounds.high));
        }
        return std::nullopt;
    }

    Scene m_scene;
    const PictureOptions& m_options;
    QRectF m_page;
    Length m_unit;
    CurvePaths m_outlines;
};

std::optional<QByteArray> svgOfSheet(const DrawingSheet& sheet)
{
    bool isDrawn = false;
    QByteArray bytes = svgFile(sheet.units(), sheet.units() * sheet.unit().millimetres,
                               [&](VectorCanvas& canvas) { isDrawn = sheet.draw(canvas); });
    return isDrawn ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<QByteArray> pdfOfSheet(const DrawingSheet& sheet, bool isForCutting)
{
    // Qt gives a page a whole number of points. The drawing keeps its exact size, and no cut may leave the page.
    const QSizeF points = sheet.units() * sheet.unit().points();
    const auto whole = [isForCutting](double length) {
        return std::max(isForCutting ? std::ceil(length) : std::round(length), 1.0);
    };
    const QSizeF page(whole(points.width()), whole(points.height()));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator(QStringLiteral("Gridwright"));
    pdf.setResolution(static_cast<int>(Length::pointsPerInch));
    pdf.setPageSize(QPageSize(page, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    painter.translate((page - points).width() / 2, (page - points).height() / 2);
    painter.scale(sheet.unit().points(), sheet.unit().points());
    VectorCanvas canvas(painter);
    const bool isDrawn = sheet.draw(canvas);
    painter.end();
    return isDrawn ? std::optional(buffer.data()) : std::nullopt;
}

} // namespace

Expected<DrawingFile, PictureError> drawingFile(PictureKind kind, const Board& board, const Overlay& overlay,
                                                const PictureOptions& options)
{
    try {
        const auto sheet = DrawingSheet::of(kind, board, overlay, options);
        if (!sheet)
            return sheet.error();
        requireMemoryForShapes();
        const auto bytes = kind == PictureKind::Svg ? svgOfSheet(*sheet) : pdfOfSheet(*sheet, options.isForCutting);
        if (!bytes)
            return tooManyShapesError();
        return DrawingFile{*bytes, sheet->facts()};
    } catch (const std::bad_alloc&) {
        return PictureError{PictureError::Kind::OutOfMemoryForShapes};
    }
}

Expected<DrawingPreview, PictureError> drawingPreview(PictureKind kind, const Board& board, const Overlay& overlay,
                                                      const PictureOptions& options, QSize available)
{
    const auto sheet = DrawingSheet::of(kind, board, overlay, options);
    if (!sheet)
        return sheet.error();
    const int margin = options.isForCutting ? 8 : 0;
    const QSize margins(2 * margin, 2 * margin);
    const QSizeF size = sheet->units().scaled(available - margins, Qt::KeepAspectRatio);
    QImage image(size.toSize().expandedTo({1, 1}) + margins, QImage::Format_RGB32);
    if (image.isNull())
        return PictureError{PictureError::Kind::OutOfMemory};
    image.fill(Qt::white);
    const double scale = size.width() / sheet->units().width();
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(margin, margin);
    painter.scale(scale, scale);
    VectorCanvas canvas(painter);
    if (!sheet->draw(canvas, 1 / scale))
        return tooManyShapesError();
    painter.end();
    return DrawingPreview{image, sheet->facts()};
}

} // namespace gridwright

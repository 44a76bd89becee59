#include "render/lattice/outlines.h"
#include "render/scene/cell_face.h"
#include "render/tiles/art_scene.h"
#include "window/ui/grid/view/cell_delegate.h"
#include "window/ui/grid/view/grid_view.h"

#include <QPainter>

namespace gridwright {

namespace {

constexpr int strongTintAlpha = 190;
constexpr int lightTintAlpha = 90;
constexpr int selectionAlpha = 70;
// These lengths are in logical pixels.
constexpr double minVisibleSide = 6;
constexpr double minHoverScale = 4;
constexpr double mirrorLineOverhang = 8;
/// Outlines are cut off this far outside the viewport, where the cut cannot be seen.
constexpr double outlineClipMargin = 9;

/// Returns the rectangle, grown about its centre so that no side is shorter than `side`.
QRectF atLeast(const QRectF& rect, double side)
{
    QRectF grown({}, rect.size().expandedTo({side, side}));
    grown.moveCenter(rect.center());
    return grown;
}

/// The line has a rim of another colour, so that it shows on walls and on floor alike.
void drawOutline(QPainter& painter, const QRectF& rect, const QColor& colour, const QColor& rim, double width)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(rim, width + 2));
    painter.drawRect(rect);
    painter.setPen(QPen(colour, width));
    painter.drawRect(rect);
}

} // namespace

Theme themeFor(const QPalette& palette)
{
    constexpr int middleLightness = 128;
    return palette.color(QPalette::Window).lightness() < middleLightness ? Theme::dark() : Theme::light();
}

void GridView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = themeFor(palette());
    const GridDocument& document = m_session.document();
    QPainter painter(viewport());
    if (!document.isReady()) {
        painter.fillRect(viewport()->rect(), QColor(theme.canvas));
        painter.setPen(QColor(theme.text));
        if (document.status() == GridDocument::Status::Opening)
            painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Opening…"));
        return;
    }

    const double ratio = devicePixelRatio();
    const QSize pixels = (QSizeF(viewport()->size()) * ratio).toSize();
    if (m_scene.size() != pixels) {
        m_scene = QImage(pixels, QImage::Format_RGB32);
        m_isSceneStale = true;
    }
    if (m_isSceneStale || m_sceneCanvas != theme.canvas)
        paintScene(theme);
    painter.drawImage(0, 0, m_scene);
    if (board().tiling.lattice()) {
        paintOnLattice(painter, theme);
    } else {
        paintPreview(painter, theme);
        paintFloating(painter, theme);
        paintCursorAndSelection(painter, theme);
    }
    paintRing(painter, theme);
}

void GridView::paintScene(const Theme& theme)
{
    const double ratio = devicePixelRatio();
    m_session.model().setAppearance(theme, m_look);
    const Scene scene{.board = board(),
                      .overlay = m_session.overlay(),
                      .layout = m_camera.layout().magnified(ratio),
                      .theme = theme,
                      .look = m_look,
                      .gridLines = true,
                      .guessedEnds = showsGuessedEnds(),
                      .pixelRatio = ratio,
                      .overview = &m_session.document().overview(),
                      .isLive = true};
    m_scene.setDevicePixelRatio(1);
    const Picture* const picture = m_session.document().source().picture.get();
    const bool hasSquares = !board().tiling.lattice();
    if (hasSquares && picture && picture->straight && picture->fits(board()) && m_look == Look::Tiles &&
        m_pictureLook != PictureLook::Cells) {
        paintPictureBackground(m_scene, scene, *picture, m_pictureLook == PictureLook::Both);
        paintOverCells(m_scene, scene, m_stamps);
    } else if (m_session.tileArt().isShowable() && m_look == Look::Tiles && m_artLook != PictureLook::Cells) {
        paintSceneWithArt(m_scene, scene, m_session.tileArt().art().image, m_artLook == PictureLook::Both, m_stamps);
    } else if (hasSquares && scene.isLegible()) {
        paintCells(scene);
        paintOverCells(m_scene, scene, m_stamps);
    } else {
        gridwright::paintScene(m_scene, scene, m_stamps);
    }
    m_scene.setDevicePixelRatio(ratio);
    m_sceneCanvas = theme.canvas;
    m_isSceneStale = false;
}

void GridView::paintCells(const Scene& scene)
{
    m_scene.fill(scene.theme.canvas);
    QPainter painter(&m_scene);
    const Area visible = scene.layout.cellsIn(m_scene.rect(), board().grid.size());
    const auto pixelOf = [&scene](double origin, int index) {
        return static_cast<int>(std::ceil(origin + scene.layout.edge(index) - 0.5));
    };
    const QPointF origin = scene.layout.origin();
    QStyleOptionViewItem option;
    // A sign is as wide as a room and may cover other cells, so all backgrounds are painted first.
    for (const auto layer : {CellDelegate::Layer::Background, CellDelegate::Layer::Face}) {
        m_delegate->setPass({&scene, &m_stamps, layer});
        for (int row = visible.top; row < visible.bottom; ++row) {
            for (int column = visible.left; column < visible.right; ++column) {
                option.rect.setCoords(pixelOf(origin.x(), column), pixelOf(origin.y(), row),
                                      pixelOf(origin.x(), column + 1) - 1, pixelOf(origin.y(), row + 1) - 1);
                m_delegate->paint(&painter, option, model()->index(row, column));
            }
        }
    }
    m_delegate->setPass({});
}

void GridView::paintPreview(QPainter& painter, const Theme& theme) const
{
    const CellLayout layout = m_camera.layout();
    const Area visible = visibleArea();
    QColor colour = palette().color(QPalette::Active, QPalette::Highlight);
    if (Legend legend = board().legend; m_previewSymbol)
        colour = colourOfSymbol(legend, legend.add(*m_previewSymbol).value_or(0), theme);
    const bool isOfWalls = layout.hasThinWalls() && std::ranges::none_of(m_preview, [](const Span& span) {
                               return (span.row & 1) != 0 && (span.length > 1 || (span.column & 1) != 0);
                           });
    colour.setAlpha(m_previewSymbol || isOfWalls ? strongTintAlpha : lightTintAlpha);
    QRect painted;
    for (const Span& span : m_preview) {
        const Area cells = Area{span.row, span.column, span.row + 1, span.column + span.length}.intersected(visible);
        const QRect rect = atLeast(layout.rectOf(cells), isOfWalls && !m_previewSymbol ? minVisibleSide : 1).toRect();
        if (!cells.isEmpty() && rect != painted) {
            painter.fillRect(rect, colour);
            painted = rect;
        }
    }

    const QRectF whole = layout.rectOf(Area::whole(board().grid.size()));
    const QRectF seen = whole & viewport()->rect();
    painter.setPen(QPen(QColor(theme.pin), 1, Qt::DashLine));
    if (m_mirrors.testFlag(Qt::Vertical))
        painter.drawLine(QLineF(whole.center().x(), seen.top() - mirrorLineOverhang, whole.center().x(),
                                seen.bottom() + mirrorLineOverhang));
    if (m_mirrors.testFlag(Qt::Horizontal))
        painter.drawLine(QLineF(seen.left() - mirrorLineOverhang, whole.center().y(), seen.right() + mirrorLineOverhang,
                                whole.center().y()));
}

void GridView::paintFloating(QPainter& painter, const Theme& theme)
{
    if (!m_floating)
        return;
    const CellLayout layout = m_camera.layout();
    const Area target = Area::at(m_floating->corner, m_floating->area.size());
    const QRect seen =
        (layout.rectOf(target.intersected(Area::whole(board().grid.size()))) & viewport()->rect()).toRect();
    if (seen.isEmpty())
        return;

    const double ratio = devicePixelRatio();
    const Position shift = m_floating->corner - m_floating->area.corner();
    const QPointF origin = layout.origin() + placeOfCell(shift) * layout.scale() - seen.topLeft();
    const CellLayout shifted(layout.scale(), origin, layout.hasThinWalls() ? Tiling::rooms() : Tiling());
    QImage image(seen.size() * ratio, QImage::Format_RGB32);
    gridwright::paintScene(image,
                           {.board = m_floating->board,
                            .overlay = {},
                            .layout = shifted.magnified(ratio),
                            .theme = theme,
                            .look = m_look,
                            .gridLines = true,
                            .guessedEnds = false,
                            .pixelRatio = ratio,
                            .overview = &m_floating->overview},
                           m_stamps);
    painter.drawImage(seen, image);
    drawOutline(painter, seen, palette().color(QPalette::Active, QPalette::Highlight), QColor(theme.floor), 2);
}

void GridView::paintCursorAndSelection(QPainter& painter, const Theme& theme) const
{
    if (m_floating || m_session.play().isOn())
        return;
    const CellLayout layout = m_camera.layout();
    QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const QColor rim(theme.floor);
    const QRectF clip = QRectF(viewport()->rect())
                            .adjusted(-outlineClipMargin, -outlineClipMargin, outlineClipMargin, outlineClipMargin);
    if (const Area area = selectedArea(); area.size().cells() > 1) {
        const QRectF rect = atLeast(layout.rectOf(area), 1) & clip;
        painter.fillRect(rect, QColor(accent.red(), accent.green(), accent.blue(), selectionAlpha));
        drawOutline(painter, rect, accent, rim, 1);
    }
    if (hasFocus())
        drawOutline(painter, atLeast(layout.rectOf(cursorCell()), minVisibleSide), accent, rim, 2);
    if (m_hovered && layout.scale() >= minHoverScale && m_preview.empty()) {
        accent.setAlpha(lightTintAlpha);
        painter.fillRect(layout.rectOf(*m_hovered), accent);
    }
}

void GridView::paintOnLattice(QPainter& painter, const Theme& theme) const
{
    if (m_session.play().isOn())
        return;
    const CellLayout layout = m_camera.layout();
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const auto tint = [&accent](int alpha) { return QColor(accent.red(), accent.green(), accent.blue(), alpha); };
    const auto roundPen = [](const QColor& colour, double width) {
        return QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    const std::optional<Position> aimedAt =
        m_preview.empty() ? m_hovered : Position{m_preview.front().row, m_preview.front().column};
    if (aimedAt && board().tiling.isPlace(*aimedAt)) {
        painter.fillPath(outlineOfCell(layout, *aimedAt), tint(lightTintAlpha));
    } else if (aimedAt) {
        constexpr double widening = 1.6;
        painter.strokePath(outlineOfCell(layout, *aimedAt),
                           roundPen(tint(strongTintAlpha), std::max(layout.wallWidth() * widening, minVisibleSide)));
    }
    if (hasFocus() && !m_session.watch().isOn()) {
        // The outline lies inside the room, so that it hides none of its walls.
        const double share = board().tiling.hasLatticePassages() ? 0.72 : 0.92;
        const QPointF centre = layout.centreOf(cursorCell());
        const QPainterPath outline = QTransform::fromTranslate(centre.x(), centre.y())
                                         .scale(share, share)
                                         .map(outlineOfCell(layout, cursorCell()).translated(-centre));
        painter.strokePath(outline, roundPen(QColor(theme.floor), 4));
        painter.strokePath(outline, roundPen(accent, 2));
    }
}

void GridView::paintRing(QPainter& painter, const Theme& theme) const
{
    if (!m_ringed || m_floating || m_session.play().isOn())
        return;
    constexpr double ringRadiusInCells = 0.7;
    constexpr double ringPadding = 6;
    const CellLayout layout = m_camera.layout();
    const double radius = layout.scale() * ringRadiusInCells + ringPadding;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(theme.pin), 3));
    painter.drawEllipse(layout.centreOf(*m_ringed), radius, radius);
}

} // namespace gridwright

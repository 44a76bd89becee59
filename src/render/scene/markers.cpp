#include "render/scene/markers.h"

#include "io/messages/cell_messages.h"
#include "render/scene/cell_face.h"
#include "render/scene/printed_ends.h"

#include <QPainter>

namespace gridwright {

namespace {

QRectF squareAround(QPointF centre, double side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

/// Calls `visit` for each of the cells that is visible, or for a sample if there are very many. The cells must be in
/// reading order.
template <typename Visit>
void forVisibleCells(const std::vector<Position>& cells, Area visible, Visit visit)
{
    constexpr std::ptrdiff_t most = 600;
    const auto first = std::lower_bound(cells.begin(), cells.end(), Position{visible.top, 0});
    const auto count = std::lower_bound(first, cells.end(), Position{visible.bottom, 0}) - first;
    for (std::ptrdiff_t index = 0; index < count; index += count / most + 1) {
        if (visible.contains(first[index]))
            visit(first[index]);
    }
}

void drawEnds(QPainter& painter, const Scene& scene, Area visible, const EndSet& set, Role role)
{
    if (scene.ends == EndStyle::None || (set.isGuessed() && !scene.guessedEnds) || (role == Role::End && set.areMany()))
        return;
    const QColor colour(role == Role::Start ? scene.theme.start : scene.theme.end);
    const CellFaces faces(scene);
    const bool isGuess = set.isGuessed() && kindOf(scene.board) != GridKind::GridWorld;
    forVisibleCells(set.cells, visible, [&](Position at) {
        if (scene.ends != EndStyle::Markers)
            return drawPrintedEnd(painter, scene, at, role);
        const QRectF rect = endMarkerRect(scene.layout, at, scene.pixelRatio);
        // If the cell shows a number or a symbol, draw only a ring, which does not hide it.
        if (!scene.showsCharacters() && !(scene.isLegible() && !faces.faceAt(at).label.isEmpty())) {
            drawEndMarker(painter, rect, role, isGuess, scene.theme);
            return;
        }
        painter.setPen(QPen(colour, rect.width() / 10, isGuess ? Qt::DotLine : Qt::SolidLine));
        painter.setBrush(Qt::NoBrush);
        const double radius = rect.width() * (role == Role::Start ? 0.5 : 0.15);
        painter.drawRoundedRect(rect, radius, radius);
    });
}

} // namespace

QRectF endMarkerRect(const CellLayout& layout, Position at, double pixelRatio)
{
    constexpr double shareInRoom = 1.35;
    constexpr double shareInCell = 0.88;
    constexpr double leastPixels = 13;
    const double share = layout.hasThinWalls() ? shareInRoom : shareInCell;
    return squareAround(layout.centreOf(at), std::max(layout.scale() * share, leastPixels * pixelRatio));
}

void drawEndMarker(QPainter& painter, const QRectF& rect, Role role, bool guessed, const Theme& theme)
{
    const QColor colour(role == Role::Start ? theme.start : theme.end);
    const QColor paper = guessed ? QColor(theme.floor) : QColor(Qt::white);
    painter.save();
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / 100, rect.height() / 100);
    painter.setPen(QPen(guessed ? colour : paper, guessed ? 8 : 5));
    painter.setBrush(guessed ? paper : colour);
    const double radius = role == Role::Start ? 46 : 18;
    painter.drawRoundedRect(QRectF(4, 4, 92, 92), radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(guessed ? colour : paper);
    if (role == Role::Start)
        painter.drawPolygon(QPolygonF({{38, 28}, {74, 50}, {38, 72}}));
    else
        painter.drawPolygon(QPolygonF({{29, 23}, {76, 23}, {65, 39}, {76, 55}, {38, 55}, {38, 79}, {29, 79}}));
    painter.restore();
}

void drawMarkers(QPainter& painter, const Scene& scene, Area visible)
{
    drawEnds(painter, scene, visible, scene.board.ends.end, Role::End);
    drawEnds(painter, scene, visible, scene.board.ends.start, Role::Start);

    constexpr std::size_t mostPins = 400;
    constexpr double pinShare = 1.45;
    constexpr double leastPinPixels = 16;
    const double side = std::max(scene.layout.scale() * pinShare, leastPinPixels * scene.pixelRatio);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(scene.theme.pin), std::max(side / 16, 2 * scene.pixelRatio)));
    for (std::size_t pin = 0; pin < std::min(scene.overlay.pins.size(), mostPins); ++pin) {
        if (scene.layout.lattice() || visible.contains(scene.overlay.pins[pin]))
            painter.drawEllipse(squareAround(scene.layout.centreOf(scene.overlay.pins[pin]), side));
    }
}

} // namespace gridwright

#include "render/stamps.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QPainter>

namespace gridwright {

namespace {

/// Something to draw on many cells, from the cache if there is one.
class Stamp {
public:
    Stamp(const Scene& scene, StampCache* cache, const QString& name, QRgb colour, StampCache::Draw draw)
        : m_layout(scene.layout), m_draw(std::move(draw))
    {
        if (cache)
            m_image = cache->stamp(name, colour, static_cast<int>(m_layout.scale()), m_draw);
    }

    void put(QPainter& painter, Position at) const
    {
        const QPointF corner = m_layout.centreOf(at) - QPointF(m_layout.scale(), m_layout.scale()) / 2;
        if (m_image.isNull())
            m_draw(painter, {corner, QSizeF(m_layout.scale(), m_layout.scale())});
        else
            painter.drawImage(corner.toPoint(), m_image);
    }

private:
    const CellLayout& m_layout;
    StampCache::Draw m_draw;
    QImage m_image;
};

void drawDot(QPainter& painter, const QRectF& cell, QRgb colour, double share)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour));
    painter.drawEllipse(cell.center(), cell.width() * share, cell.width() * share);
}

std::optional<Stamp> stampOfSymbol(const Scene& scene, StampCache* cache, Cell cell)
{
    const Legend& legend = scene.board.legend;
    const Symbol& symbol = legend[cell];
    const Theme& theme = scene.theme;
    const bool characters = scene.showsCharacters();
    if (symbol.role == Role::Route && !characters) {
        return Stamp(scene, cache, QStringLiteral("\nroute"), theme.route,
                     [&theme](QPainter& painter, const QRectF& rect) { drawDot(painter, rect, theme.route, 0.12); });
    }
    const bool unusualFloor =
        symbol.role == Role::Floor && (legend.hasCosts() || cell != legend.preferred(Role::Floor));
    if (symbol.text == " " || !(characters || unusualFloor || symbol.role == Role::Missing))
        return std::nullopt;
    const QString text = symbol.role == Role::Missing ? QStringLiteral("?") : QString::fromStdString(symbol.text);
    const QRgb colour = symbol.role == Role::Floor ? mixed(theme.floor, theme.text, 190) : theme.text;
    return Stamp(scene, cache, text, colour, [text, colour](QPainter& painter, const QRectF& rect) {
        drawSymbolText(painter, rect, text, colour);
    });
}

template <typename Wanted>
void stampWhere(QPainter& painter, const Stamp& stamp, Area visible, Wanted wanted)
{
    for (int row = visible.top; row < visible.bottom; ++row) {
        for (int column = visible.left; column < visible.right; ++column) {
            if (wanted(Position{row, column}))
                stamp.put(painter, {row, column});
        }
    }
}

void stampOverlay(QPainter& painter, const Scene& scene, Area visible, StampCache* cache)
{
    const Theme& theme = scene.theme;
    for (const TintedCells& layer : scene.overlay.tints) {
        const Stamp sign(scene, cache, QStringLiteral("\ntint%1").arg(static_cast<int>(layer.tint)), theme.text,
                         [&](QPainter& on, const QRectF& rect) { drawTintSign(on, rect, layer.tint, theme); });
        const bool onWalls = layer.tint == Tint::InTheWay || layer.tint == Tint::Leak;
        stampWhere(painter, sign, visible, [&](Position at) {
            const bool isNarrow = scene.layout.hasThinWalls() && (at.row & at.column & 1) == 0;
            return layer.cells->contains(at) && (onWalls || !isNarrow);
        });
    }
    if (scene.overlay.trace && scene.overlay.traceTime) {
        const Stamp frontier(scene, cache, QStringLiteral("\nfrontier"), theme.floor,
                             [&](QPainter& on, const QRectF& rect) { drawDot(on, rect, theme.floor, 0.14); });
        stampWhere(painter, frontier, visible, [&](Position at) {
            const SearchTrace::Entry& entry = scene.overlay.trace->at(at);
            return entry.discovered <= *scene.overlay.traceTime && *scene.overlay.traceTime < entry.visited &&
                   !scene.board.isWall(at);
        });
    }
}

} // namespace

QImage StampCache::stamp(const QString& name, QRgb colour, int side, const Draw& draw)
{
    if (std::exchange(m_side, side) != side)
        m_stamps.clear();
    QImage& image = m_stamps[{name, colour}];
    if (image.isNull()) {
        image = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        draw(painter, image.rect());
    }
    return image;
}

void drawTintSign(QPainter& painter, const QRectF& cell, Tint tint, const Theme& theme)
{
    const bool onWall = tint == Tint::InTheWay || tint == Tint::FloatingWall;
    const QColor colour(onWall ? 0xff231a2e : mixed(tintColour(tint), theme.text, 70));
    painter.save();
    painter.translate(cell.center());
    painter.scale(cell.width() / 100, cell.height() / 100);
    painter.setPen(QPen(colour, 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    switch (tint) {
    case Tint::Flooded: painter.drawPolyline(QPolygonF({{-21, 4}, {-7, -5}, {7, 4}, {21, -5}})); break;
    case Tint::StartSide: painter.drawEllipse(QPointF(), 4, 4); break;
    case Tint::EndSide: painter.drawLine(-11, 0, 11, 0); break;
    case Tint::InTheWay: painter.drawLines(QList<QLine>{{-20, -20, 20, 20}, {-20, 20, 20, -20}}); break;
    case Tint::FloatingWall: painter.drawPolygon(QPolygonF({{0, -19}, {19, 0}, {0, 19}, {-19, 0}})); break;
    case Tint::Leak: painter.drawPolygon(QPolygonF({{-20, -15}, {20, -15}, {0, 20}})); break;
    case Tint::SealedArea: painter.drawLine(-17, 17, 17, -17); break;
    case Tint::DeadEnd: painter.drawRect(-13, -13, 26, 26); break;
    case Tint::Answer: painter.drawEllipse(QPointF(), 14, 14); break;
    }
    painter.restore();
}

void drawSymbolText(QPainter& painter, const QRectF& cell, const QString& text, QRgb colour)
{
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return;
    // Drawn at one size and scaled, since a font's pixel size is a whole number.
    constexpr int side = 100;
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(side * 3 / 4);
    const double fit = std::min(1.0, side * 0.95 / std::max(1.0, QFontMetricsF(font).horizontalAdvance(text)));
    painter.save();
    painter.translate(cell.center());
    painter.scale(cell.width() * fit / side, cell.height() * fit / side);
    painter.setFont(font);
    painter.setPen(QColor(colour));
    painter.drawText(QRectF(-side / 2.0, -side / 2.0, side, side), Qt::AlignCenter | Qt::TextDontClip, text);
    painter.restore();
}

void stampCells(QPainter& painter, const Scene& scene, Area visible, StampCache* cache)
{
    std::vector<std::optional<Stamp>> symbols;
    symbols.reserve(scene.board.legend.size());
    for (int cell = 0; cell < scene.board.legend.size(); ++cell)
        symbols.push_back(stampOfSymbol(scene, cache, static_cast<Cell>(cell)));
    for (int row = visible.top; row < visible.bottom; ++row) {
        const std::span<const Cell> cells = scene.board.grid.row(row);
        for (int column = visible.left; column < visible.right; ++column) {
            if (const std::optional<Stamp>& stamp = symbols[cells[column]])
                stamp->put(painter, {row, column});
        }
    }
    if (!scene.showsCharacters())
        stampOverlay(painter, scene, visible, cache);
}

} // namespace gridwright

#include "render/scene/stamps.h"

#include "render/fixed_font.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

namespace gridwright {

namespace {

void drawDot(QPainter& painter, const QRectF& cell, QRgb colour, double share)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour));
    painter.drawEllipse(cell.center(), cell.width() * share, cell.width() * share);
}

/// The pellet has an outline in the floor's colour, so that it stands out on a route.
void drawPellet(QPainter& painter, const QRectF& cell, QRgb colour, const Theme& theme)
{
    drawDot(painter, cell, theme.floor, 0.2);
    drawDot(painter, cell, colour, 0.14);
}

/// Draws the text, scaled to fit the cell. Draws nothing in a program that has no fonts.
void drawSymbolText(QPainter& painter, const QRectF& cell, const QString& text, QRgb colour)
{
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return;
    // The text is drawn at a fixed size and then scaled, because a font's pixel size must be a whole number.
    constexpr int side = 100;
    QFont font = fixedFont();
    font.setPixelSize(side * 3 / 4);
    const double availableWidth = side * (text.size() > 2 ? 0.84 : 0.95); // Long numbers must not run into each other.
    const double fit = std::min(1.0, availableWidth / std::max(1.0, QFontMetricsF(font).horizontalAdvance(text)));
    painter.save();
    painter.translate(cell.center());
    painter.scale(cell.width() * fit / side, cell.height() * fit / side);
    painter.setFont(font);
    painter.setPen(QColor(colour));
    painter.drawText(QRectF(-side / 2.0, -side / 2.0, side, side), Qt::AlignCenter | Qt::TextDontClip, text);
    painter.restore();
}

QRectF shrunk(const QRectF& cell, double share)
{
    const double margin = cell.width() * (1 - share) / 2;
    return cell.adjusted(margin, margin, -margin, -margin);
}

/// Each role has its own shape, so that it can be recognised without colour. The coordinates are hundredths of a cell.
QPainterPath outlineOf(const CellFace& face)
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    if (face.role == Role::Key) {
        path.addEllipse(QPointF(-12, -8), 32, 32);
        path.addRect(10, -14, 36, 12);
        path.addRect(24, -4, 8, 14);
        path.addRect(38, -4, 8, 20);
    } else if (face.role == Role::Door) {
        path.moveTo(-40, 46);
        path.arcTo(-40, -46, 80, 80, 180, -180);
        path.lineTo(40, 46);
    } else if (face.role == Role::Item) {
        path.addPolygon(QPolygonF({{0, -44}, {44, 0}, {0, 44}, {-44, 0}}));
    } else if (face.role == Role::Portal) {
        path.addEllipse(QPointF(), 44, 44);
    } else {
        path.addPolygon(QPolygonF({{0, -36}, {30, 2}, {11, 2}, {11, 32}, {-11, 32}, {-11, 2}, {-30, 2}}));
        path = QTransform().rotate(90 * static_cast<int>(face.exit)).map(path);
    }
    path.closeSubpath();
    return path;
}

void drawRuleSymbol(QPainter& painter, const QRectF& cell, const CellFace& face, const Theme& theme)
{
    const QPainterPath outline = QTransform::fromTranslate(cell.center().x(), cell.center().y())
                                     .scale(cell.width() / 100, cell.height() / 100)
                                     .map(outlineOf(face));
    painter.strokePath(outline,
                       QPen(QColor(theme.floor), cell.width() / 14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(outline, QColor(face.accent));
    if (face.role == Role::Portal)
        drawDot(painter, cell, theme.floor, 0.32);
    constexpr int lightAccentGrey = 170;
    const QRgb onAccent = qGray(face.accent) < lightAccentGrey ? 0xffffffff : 0xff1c222e;
    const QPointF shift = face.role == Role::Key ? QPointF(-0.12, -0.1) * cell.width() : QPointF();
    if (face.role != Role::Arrow)
        drawSymbolText(painter, shrunk(cell, 0.66).translated(shift), face.label,
                       face.role == Role::Portal ? theme.text : onAccent);
}

void drawLabelOnRoute(QPainter& painter, const QRectF& cell, const QString& label, const Theme& theme)
{
    const double width = cell.width() * (label.size() > 2 ? 0.94 : 0.64);
    const QRectF background(cell.center() - QPointF(width, cell.height() * 0.64) / 2,
                            QSizeF(width, cell.height() * 0.64));
    painter.setPen(QPen(QColor(theme.route), cell.width() / 18));
    painter.setBrush(QColor(theme.floor));
    painter.drawRoundedRect(background, cell.width() * 0.3, cell.width() * 0.3);
    drawSymbolText(painter, shrunk(cell, label.size() > 2 ? 0.86 : 0.62), label, theme.text);
}

} // namespace

const QImage& StampCache::stamp(const QString& name, unsigned kind, QRgb colour, int side, const Draw& draw)
{
    constexpr qsizetype mostStamps = 20'000;
    if (std::exchange(m_side, side) != side || m_stamps.size() > mostStamps)
        m_stamps.clear();
    QImage& image = m_stamps[{name, quint64{kind} << 32 | colour}];
    if (image.isNull()) {
        image = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        draw(painter, image.rect());
    }
    return image;
}

void drawTintSign(QPainter& painter, const QRectF& cell, Meaning tint, const Theme& theme)
{
    const bool onWall = tint == Meaning::InTheWay || tint == Meaning::FloatingWall;
    const QColor colour(onWall ? 0xff231a2e : mixed(tintColour(tint), theme.text, 70));
    painter.save();
    painter.translate(cell.center());
    painter.scale(cell.width() / 100, cell.height() / 100);
    painter.setPen(QPen(colour, 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    switch (tint) {
    case Meaning::Flooded: painter.drawPolyline(QPolygonF({{-21, 4}, {-7, -5}, {7, 4}, {21, -5}})); break;
    case Meaning::StartSide: painter.drawEllipse(QPointF(), 4, 4); break;
    case Meaning::EndSide: painter.drawLine(-11, 0, 11, 0); break;
    case Meaning::InTheWay: painter.drawLines(QList<QLine>{{-20, -20, 20, 20}, {-20, 20, 20, -20}}); break;
    case Meaning::FloatingWall: painter.drawPolygon(QPolygonF({{0, -19}, {19, 0}, {0, 19}, {-19, 0}})); break;
    case Meaning::Leak: painter.drawPolygon(QPolygonF({{-20, -15}, {20, -15}, {0, 20}})); break;
    case Meaning::SealedArea: painter.drawLine(-17, 17, 17, -17); break;
    case Meaning::DeadEnd: painter.drawRect(-13, -13, 26, 26); break;
    case Meaning::Answer: painter.drawEllipse(QPointF(), 14, 14); break;
    case Meaning::NearWall: painter.drawLine(-12, -12, 12, 12); break;
    }
    painter.restore();
}

void Stamper::put(Position at, const QString& name, unsigned kind, QRgb colour, const StampCache::Draw& draw) const
{
    const double side = m_scene.layout.scale();
    const QPointF corner = m_scene.layout.centreOf(at) - QPointF(side, side) / 2;
    const unsigned isDark = qGray(m_scene.theme.floor) < 128 ? 1 : 0;
    if (m_cache)
        m_painter.drawImage(corner.toPoint(),
                            m_cache->stamp(name, kind * 2 + isDark, colour, static_cast<int>(side), draw));
    else
        draw(m_painter, {corner, QSizeF(side, side)});
}

void Stamper::stampFace(Position at, const CellFace& face, Layer layer) const
{
    if (face.isBlank())
        return;
    const bool isOnRoute = layer == Layer::OverRoute;
    const Theme& theme = m_scene.theme;
    const QRgb labelColour = face.isDark ? 0xffd5dae3 : 0xff3d4553;
    constexpr unsigned firstLook = 40;
    const unsigned kind = face.look != CellFace::Look::ByRole
                              ? firstLook + static_cast<unsigned>(face.look)
                              : static_cast<unsigned>(face.role) * 2 + (isOnRoute ? 1 : 0);
    if (face.look == CellFace::Look::Water && m_scene.layout.hasThinWalls() && !m_scene.board.tiling.isPlace(at))
        return;
    put(at, face.label, kind, face.accent != 0 ? face.accent : labelColour, [&](QPainter& painter, const QRectF& cell) {
        if (face.look == CellFace::Look::Water)
            drawTintSign(painter, cell, Meaning::Flooded, theme);
        else if (face.look == CellFace::Look::Pellet)
            drawPellet(painter, cell, face.accent, theme);
        else if (face.role == Role::Route)
            drawDot(painter, cell, theme.route, 0.12);
        else if (isRuleRole(face.role))
            drawRuleSymbol(painter, cell, face, theme);
        else if (isOnRoute)
            drawLabelOnRoute(painter, cell, face.label, theme);
        else
            drawSymbolText(painter, cell, face.label, labelColour);
    });
}

void Stamper::stampSigns(Position at, const CellFace& face, const CellResult& result) const
{
    constexpr unsigned firstSign = 64;
    const Theme& theme = m_scene.theme;
    if (m_scene.showsCharacters() || !face.label.isEmpty())
        return;
    const bool isNarrow = m_scene.layout.hasThinWalls() && !m_scene.board.tiling.isPlace(at);
    for (unsigned rest = result.meanings; rest != 0; rest &= rest - 1) {
        const auto meaning = static_cast<Meaning>(std::countr_zero(rest));
        if (!isNarrow || meaning == Meaning::InTheWay || meaning == Meaning::Leak)
            put(at, {}, firstSign + static_cast<unsigned>(meaning), theme.text,
                [&](QPainter& painter, const QRectF& cell) { drawTintSign(painter, cell, meaning, theme); });
    }
    // A search with a log writes a number into cells that are large enough, in place of the dot.
    constexpr double sizeForNumbers = 19;
    const double size = std::max(m_scene.layout.scale(), m_scene.layout.rectOf(at).height());
    const SearchTrace* const trace = m_scene.overlay.trace.get();
    if (result.isOnFrontier && !(trace && trace->log() && size >= sizeForNumbers * m_scene.pixelRatio))
        put(at, {}, firstSign - 1, theme.floor,
            [&](QPainter& painter, const QRectF& cell) { drawDot(painter, cell, theme.floor, 0.14); });
}

} // namespace gridwright

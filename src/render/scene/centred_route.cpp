#include "render/scene/centred_route.h"

#include "render/scene/scene.h"

#include <QPainter>

namespace gridwright {

namespace {

class CentredRoute : public Annotation {
public:
    CentredRoute(std::vector<QPointF> line, double corridor) : m_line(std::move(line)), m_corridor(corridor) {}

    void draw(QPainter& painter, const Scene& scene, Area /*visible*/) const override
    {
        QPolygonF points;
        for (const QPointF cell : m_line)
            points << scene.layout.centreOf({}) + cell * scene.layout.scale();
        constexpr double shareOfCorridor = 0.3;
        constexpr double leastPixels = 2;
        constexpr double mostPixels = 9;
        const double width =
            std::min(m_corridor * shareOfCorridor * scene.layout.scale(), mostPixels * scene.pixelRatio);
        drawRimmedLine(painter, points, std::max(width, leastPixels * scene.pixelRatio), scene.theme);
    }

private:
    std::vector<QPointF> m_line;
    double m_corridor;
};

} // namespace

Overlay withCentredRoute(Overlay overlay, const Board& board, const Picture* picture)
{
    if (picture && picture->corridor > 0 && overlay.route && overlay.route->teleports().empty()) {
        overlay.annotations.push_back(
            std::make_shared<CentredRoute>(lineOf(overlay.route->route(), board, *picture), picture->corridor));
        overlay.route.reset();
    }
    return overlay;
}

void drawRimmedLine(QPainter& painter, const QPolygonF& line, double width, const Theme& theme)
{
    // The line is drawn in pieces, because the time to stroke it grows faster than its length.
    constexpr qsizetype pieceLength = 64;
    constexpr double outlineShare = 1.4;
    for (const auto& [colour, share] : {std::pair(QColor(Qt::white), outlineShare), {QColor(theme.route), 1.0}}) {
        painter.setPen(QPen(colour, width * share, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (qsizetype first = 0; first + 1 < line.size(); first += pieceLength)
            painter.drawPolyline(&line[first], static_cast<int>(std::min(pieceLength + 1, line.size() - first)));
    }
}

} // namespace gridwright

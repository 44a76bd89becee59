#include "render/scene/lessons.h"

#include "core/grid/lattice.h"
#include "io/messages/counting.h"
#include "io/messages/job_messages.h"
#include "render/lattice/outlines.h"
#include "render/scene/cell_face.h"

#include <QGuiApplication>
#include <QPainter>

namespace gridwright {

namespace {

/// Writes numbers into cells, if they are large enough to read. It writes nothing in a program without fonts.
class NumberWriter {
public:
    NumberWriter(QPainter& painter, const Scene& scene)
        : m_painter(painter), m_counting(scene.board), m_leastHeight(leastFontPixels * scene.pixelRatio),
          m_hasFonts(qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr)
    {
    }

    bool fits(const QRectF& box) const
    {
        return m_hasFonts && std::min(box.height(), box.width()) >= m_leastHeight * lineSpacing;
    }

    void write(const QRectF& box, double number, Qt::Alignment alignment, QFont::Weight weight = QFont::Normal)
    {
        constexpr double digitWidth = 0.62;
        constexpr double mostOfHeight = 0.8;
        const QString text = costText(std::round(m_counting.distance(number) * 10) / 10);
        const double height =
            std::min(box.height() * mostOfHeight,
                     box.width() / digitWidth / static_cast<double>(std::max<qsizetype>(text.size(), 2)));
        if (!m_hasFonts || height < m_leastHeight)
            return;
        QFont font = m_painter.font();
        font.setPixelSize(static_cast<int>(height));
        font.setWeight(weight);
        m_painter.setFont(font);
        m_painter.drawText(box, static_cast<int>(alignment) | Qt::TextDontClip, text);
    }

private:
    static constexpr double leastFontPixels = 8;
    static constexpr double lineSpacing = 1.3;

    QPainter& m_painter;
    Counting m_counting;
    double m_leastHeight;
    bool m_hasFonts;
};

QRectF partOf(const QRectF& cell, double left, double top, double width, double height)
{
    return {cell.x() + cell.width() * left, cell.y() + cell.height() * top, cell.width() * width,
            cell.height() * height};
}

/// Returns the middle of a cell, or its top left corner if the middle shows a symbol or a cost.
QRectF boxForOneNumber(const Scene& scene, Position at)
{
    const Legend& legend = scene.board.legend;
    const Cell symbol = scene.board.grid.at(at);
    const bool isLabelledFloor =
        legend.role(symbol) == Role::Floor && (symbol != legend.preferred(Role::Floor) || floorIsAScale(legend));
    const QRectF cell = scene.layout.rectOf(at);
    if (legend.hasCosts() || scene.showsCharacters() || isLabelledFloor)
        return partOf(cell, 0.03, 0, 0.6, 0.34);
    return partOf(cell, 0.15, 0.235, 0.7, 0.53);
}

template <typename Visit>
void forEachCellOf(Area area, Visit visit)
{
    for (Position at{area.top, 0}; at.row < area.bottom; ++at.row) {
        for (at.column = area.left; at.column < area.right; ++at.column)
            visit(at);
    }
}

class StepAnnotation : public Annotation {
public:
    StepAnnotation(std::shared_ptr<const SearchTrace> trace, std::uint32_t step)
        : m_trace(std::move(trace)), m_step(step)
    {
    }

    void draw(QPainter& painter, const Scene& scene, Area visible) const override
    {
        const SearchLog& log = *m_trace->log();
        const double scale = scene.layout.scale();
        painter.setPen(QPen(QColor(scene.theme.route), std::max(scale / 12, scene.pixelRatio), Qt::DotLine));
        for (const SearchLog::Scan& scan : log.scansOf(m_step))
            painter.drawLine(scene.layout.centreOf(scan.from), scene.layout.centreOf(scan.to));
        if (scene.isLegible()) {
            forEachCellOf(visible, [&](Position at) {
                if (const SearchLog::Offer* const offer = log.offerFor(at, m_step))
                    drawOffer(painter, scene, *offer);
            });
        }
        if (const std::optional<Position> current = log.cellOf(m_step)) {
            const double rim = std::max(3 * scene.pixelRatio - scale / 2, 0.0);
            painter.setPen(QPen(QColor(scene.theme.route), std::max(scale / 12, 2 * scene.pixelRatio)));
            painter.setBrush(Qt::NoBrush);
            if (scene.layout.lattice())
                painter.drawPath(outlineOfCell(scene.layout, *current));
            else
                painter.drawRect(scene.layout.rectOf(*current).adjusted(-rim, -rim, rim, rim));
        }
    }

private:
    void drawOffer(QPainter& painter, const Scene& scene, const SearchLog::Offer& offer) const
    {
        const QRectF cell = scene.layout.rectOf(offer.at);
        // A wall that may be broken keeps its own colour, so it needs the same ink as the frontier.
        const bool isExpandedFloor = m_trace->at(offer.at).visited <= m_step && !scene.board.isWall(offer.at);
        const QColor ink(isExpandedFloor ? scene.theme.text : scene.theme.floor);
        if (const std::optional<Position> parent = m_trace->log()->cellOf(offer.step)) {
            const QLineF towardsParent = QLineF(cell.center(), scene.layout.centreOf(*parent)).unitVector();
            const double side = std::min(scene.layout.scale() * 0.16, 7 * scene.pixelRatio);
            const double reach = 0.5 / std::max(std::abs(towardsParent.dx()), std::abs(towardsParent.dy()));
            const QPointF tip =
                cell.center() + QPointF(towardsParent.dx() * cell.width(), towardsParent.dy() * cell.height()) * reach;
            const QPointF back = QPointF(towardsParent.dx(), towardsParent.dy()) * side;
            const QPointF across(back.y() * 0.8, -back.x() * 0.8);
            painter.setPen(Qt::NoPen);
            painter.setBrush(ink);
            painter.drawPolygon(QPolygonF({tip, tip - back + across, tip - back - across}));
        }
        painter.setPen(ink);
        NumberWriter writer(painter, scene);
        const std::optional<double> estimate = offer.priority.estimate;
        if (estimate && writer.fits(partOf(cell, 0, 0, 0.4, 0.3))) {
            writer.write(partOf(cell, 0.06, 0.03, 0.6, 0.34), offer.priority.rank, Qt::AlignLeft | Qt::AlignTop,
                         QFont::Bold);
            writer.write(partOf(cell, 0.05, 0.68, 0.4, 0.3), offer.distance, Qt::AlignLeft | Qt::AlignBottom);
            writer.write(partOf(cell, 0.55, 0.68, 0.4, 0.3), *estimate, Qt::AlignRight | Qt::AlignBottom);
        } else {
            writer.write(boxForOneNumber(scene, offer.at), estimate ? offer.priority.rank : offer.distance,
                         Qt::AlignCenter);
        }
    }

    std::shared_ptr<const SearchTrace> m_trace;
    std::uint32_t m_step;
};

class DistanceAnnotation : public Annotation {
public:
    void draw(QPainter& painter, const Scene& scene, Area visible) const override
    {
        const SearchTrace* const trace = scene.overlay.trace.get();
        if (!trace || trace->blockSide() != 1 || !scene.isLegible())
            return;
        NumberWriter writer(painter, scene);
        // The colours of a heat map are light in every theme, so the text is always dark.
        painter.setPen(QColor(Theme::light().text));
        forEachCellOf(visible, [&](Position at) {
            if (trace->at(at).discovered != SearchTrace::never && scene.board.tiling.isPlace(at))
                writer.write(boxForOneNumber(scene, at), trace->at(at).distance, Qt::AlignCenter);
        });
    }
};

class BestRouteAnnotation : public Annotation {
public:
    explicit BestRouteAnnotation(Route route) : m_index(std::move(route)) {}

    void draw(QPainter& painter, const Scene& scene, Area visible) const override
    {
        painter.setPen(QPen(QColor(scene.theme.text), std::max(scene.layout.scale() / 8, 1.5 * scene.pixelRatio),
                            Qt::DotLine, Qt::SquareCap, Qt::RoundJoin));
        for (const RouteIndex::Piece& piece : m_index.pieces()) {
            if (piece.bounds.intersected(visible).isEmpty())
                continue;
            Position at = piece.start;
            QPolygonF line{scene.layout.centreOf(at)};
            for (std::int64_t step = piece.first; step < piece.last; ++step) {
                at = at + offsetOf(m_index.route().moves[step]);
                line << scene.layout.centreOf(at);
            }
            painter.drawPolyline(line);
        }
        for (const auto& [from, to, direction] : m_index.teleports()) {
            const Lattice* const lattice = scene.layout.lattice();
            if (lattice && direction != Direction::Portal && !lattice->isStairs(direction) && visible.contains(from))
                painter.drawLine(scene.layout.centreOf(from), scene.layout.centreOf(to));
        }
    }

private:
    RouteIndex m_index;
};

} // namespace

std::shared_ptr<const Annotation> stepAnnotation(std::shared_ptr<const SearchTrace> trace, std::uint32_t step)
{
    return std::make_shared<StepAnnotation>(std::move(trace), step);
}

std::shared_ptr<const Annotation> distanceAnnotation()
{
    return std::make_shared<DistanceAnnotation>();
}

Overlay overlayOf(const Review& review, const Rules& rules)
{
    const Judgement& judgement = review.answer.judgement;
    const bool isRoute = judgement.route.steps() > 0 && !judgement.hints.contains(Judgement::Hint::NotARoute);
    Highlights shown{.route = isRoute ? std::optional(judgement.route) : std::nullopt};
    if (judgement.cells.size() != GridSize())
        shown.areas.emplace_back(Meaning::Answer, judgement.cells);
    const std::optional<Position> parting = isRoute ? review.best.parting : std::nullopt;
    for (const std::optional<Position> at : {judgement.at, parting}) {
        if (at && judgement.cells.size().contains(*at) && std::ranges::count(shown.spots, *at) == 0)
            shown.spots.push_back(*at);
    }
    Overlay overlay = overlayOf(std::move(shown), rules);
    if (review.best.route.steps() > 0)
        overlay.annotations.push_back(std::make_shared<BestRouteAnnotation>(review.best.route));
    return overlay;
}

Animation Animation::of(Recording recording, const Rules& rules)
{
    Overlay last = overlayOf(Highlights{.route = std::exchange(recording.route, {})}, rules);
    last.trace = recording.trace;
    last.isCarving = recording.isCarving;
    return {std::move(recording), std::move(last)};
}

Overlay Animation::at(int frame) const
{
    frame = std::min(frame, recording.frames);
    Overlay overlay = lastFrame;
    overlay.traceTime = static_cast<std::uint32_t>(frame);
    if (!recording.routeSteps.empty()) {
        overlay.routeSteps = recording.routeSteps[frame];
    } else if (frame < recording.frames) {
        overlay.route.reset();
        overlay.pins.clear();
    }
    if (recording.trace && recording.trace->log())
        overlay.annotations.push_back(stepAnnotation(recording.trace, *overlay.traceTime));
    return overlay;
}

} // namespace gridwright

#include "core/grid/lattice_board.h"
#include "render/lattice/lattice_painter.h"

#include <numbers>

namespace gridwright {

namespace {

/// An arc whose angles are in degrees, clockwise from the top.
Curve arcOfDigit(Point centre, double radius, double first, double last)
{
    constexpr double degree = std::numbers::pi / 180;
    const auto pointAt = [&](double angle) {
        return centre + Point{std::sin(angle * degree), -std::cos(angle * degree)} * radius;
    };
    return {pointAt(first), pointAt(last), (last - first) * degree, centre};
}

/// The digits are drawn with lines, because a picture must be the same in a program without fonts. Each is 1 wide and 2
/// high, about the origin.
const std::vector<Curve>& strokesOfDigit(char digit)
{
    constexpr Point upper{0, -0.5};
    constexpr Point lower{0, 0.5};
    static const std::array<std::vector<Curve>, 10> digits{{
        {arcOfDigit(upper, 0.5, -90, 90),
         {{0.5, -0.5}, {0.5, 0.5}},
         arcOfDigit(lower, 0.5, 90, 270),
         {{-0.5, 0.5}, {-0.5, -0.5}}},
        {{{-0.35, -0.65}, {0.1, -1}}, {{0.1, -1}, {0.1, 1}}},
        {arcOfDigit(upper, 0.5, -80, 120), {{0.433, -0.25}, {-0.5, 1}}, {{-0.5, 1}, {0.55, 1}}},
        {arcOfDigit({0, -0.54}, 0.46, -65, 180), arcOfDigit({0, 0.46}, 0.54, 0, 245)},
        {{{0.3, 1}, {0.3, -1}}, {{0.3, -1}, {-0.6, 0.45}}, {{-0.6, 0.45}, {0.6, 0.45}}},
        {{{0.45, -1}, {-0.35, -1}}, {{-0.35, -1}, {-0.42, -0.07}}, arcOfDigit({-0.04, 0.4}, 0.6, -39, 230)},
        {{{0.2, -1}, {-0.476, 0.175}}, arcOfDigit({0, 0.45}, 0.55, -60, 120), arcOfDigit({0, 0.45}, 0.55, 120, 300)},
        {{{-0.5, -1}, {0.55, -1}}, {{0.55, -1}, {-0.15, 1}}},
        {arcOfDigit({0, -0.55}, 0.45, 0, 180), arcOfDigit({0, -0.55}, 0.45, 180, 360),
         arcOfDigit({0, 0.45}, 0.55, 0, 180), arcOfDigit({0, 0.45}, 0.55, 180, 360)},
        {{{-0.2, 1}, {0.476, -0.175}}, arcOfDigit({0, -0.45}, 0.55, 120, 300), arcOfDigit({0, -0.45}, 0.55, -60, 120)},
    }};
    return digits.at(digit - '0');
}

/// How far the digits of a number are apart, where a digit is 1 wide.
constexpr double digitAdvance = 1.5;

void addNumber(Surface& surface, int number, Point firstCentre, double digitWidth)
{
    for (const char digit : std::to_string(number)) {
        for (const Curve& curve : strokesOfDigit(digit))
            surface.addLine(curve.scaledBy(digitWidth).movedBy(firstCentre));
        firstCentre.x += digitAdvance * digitWidth;
    }
}

/// An arrow up or down, with the number of the floor that the stairs lead to.
struct StairsSign {
    Point centre;
    double size = 1; ///< It is 1 for a sign that has its room to itself.
    bool leadsUp = true;
    int floorNumber = 0;
};

class StairsPainter {
public:
    StairsPainter(Surface& surface, const Scene& scene)
        : m_surface(surface), m_scene(scene), m_lattice(*scene.layout.lattice())
    {
        if (m_lattice.hasPassages())
            findBuiltStairs();
        else if (scene.overlay.route)
            findStairsOfRoute();
    }

    void paint()
    {
        constexpr double leastPitchForNumbers = 18;
        constexpr double plateHeight = 0.46;
        constexpr double strokeWidth = 0.045;
        const double pitch = m_scene.layout.roomPitch();
        const bool hasNumbers = !m_surface.isMadeOfPixels() || pitch >= leastPitchForNumbers * m_scene.pixelRatio;
        for (const double size : {1.0, smallSign}) {
            for (const bool leadsUp : {true, false}) {
                const auto isOfGroup = [&](const StairsSign& sign) {
                    return sign.size == size && sign.leadsUp == leadsUp;
                };
                m_surface.beginLines(plateHeight * size * pitch, plateColour(leadsUp));
                for (const StairsSign& sign : m_signs) {
                    if (isOfGroup(sign))
                        addPlate(sign, hasNumbers);
                }
                m_surface.endLines();
                m_surface.beginLines(std::max(strokeWidth * size * pitch, 1.0), m_scene.theme.floor);
                for (const StairsSign& sign : m_signs) {
                    if (isOfGroup(sign))
                        addArrowAndNumber(sign, hasNumbers);
                }
                m_surface.endLines();
            }
        }
    }

private:
    static constexpr double smallSign = 0.72;
    static constexpr double halfPlate = 0.12;

    /// These differ from the colours of the start, the end and the route.
    QRgb plateColour(bool leadsUp) const
    {
        constexpr QRgb blue = 0xff3b82e8;
        constexpr QRgb purple = 0xff9a62d8;
        if (!m_scene.theme.hasHues())
            return m_scene.theme.text;
        return leadsUp ? blue : purple;
    }

    /// Whether the room shows an end, a symbol or the player.
    bool hasTakenMiddle(Position room) const
    {
        const Board& board = m_scene.board;
        const bool isPlain =
            board.grid.at(room) == board.legend.preferred(Role::Floor) || board.roleAt(room) == Role::Route;
        return !isPlain || board.ends.start.contains(room) || board.ends.end.contains(room) ||
               std::ranges::any_of(m_scene.overlay.annotations,
                                   [room](const auto& annotation) { return annotation->standsIn(room); });
    }

    void addSign(Side stairs, Position to, bool sharesRoom)
    {
        constexpr double shiftWhenShared = 0.19;
        constexpr double shiftBesideFigure = 0.34;
        const bool leadsUp = stairs.direction == m_lattice.upstairs();
        const double shift = hasTakenMiddle(stairs.room) ? shiftBesideFigure : sharesRoom ? shiftWhenShared : 0;
        m_signs.push_back({m_lattice.centreOf(stairs.room) + Point{0, leadsUp ? -shift : shift},
                           shift > 0 ? smallSign : 1, leadsUp, m_lattice.floorOf(to) + 1});
    }

    void findBuiltStairs()
    {
        for (const Span& span : m_lattice.roomsIn(m_surface.visibleBox())) {
            for (Position room{span.row, span.column}; room.column < span.column + span.length; ++room.column) {
                ShortList<Exit> stairs;
                m_lattice.forEachExit(room, [&](const Exit& exit) {
                    if (m_lattice.isStairs(exit.direction) && isOpenSide(m_scene.board, exit) &&
                        !m_scene.overlay.isUncarved(exit.passage))
                        stairs.add(exit);
                });
                for (const Exit& exit : stairs)
                    addSign({room, exit.direction}, exit.to, stairs.size() > 1);
            }
        }
    }

    /// Among plain cells a step up or down is possible almost anywhere, so only those of the route get a sign.
    void findStairsOfRoute()
    {
        for (const auto& [from, to, direction] : m_scene.overlay.route->teleports()) {
            if (m_lattice.isStairs(direction))
                addSign({from, direction}, to, false);
        }
    }

    void addPlate(const StairsSign& sign, bool hasNumber)
    {
        const Point half{hasNumber ? halfPlate * sign.size : 0, 0};
        m_surface.addLine({sign.centre - half, sign.centre + half});
    }

    void addArrowAndNumber(const StairsSign& sign, bool hasNumber)
    {
        constexpr double arrowLength = 0.125;
        constexpr double arrowHead = 0.085;
        constexpr double digitWidth = 0.125;
        const Point middle = sign.centre - Point{hasNumber ? halfPlate * sign.size : 0, 0};
        const double forwards = (sign.leadsUp ? -1 : 1) * sign.size;
        const Point tip = middle + Point{0, arrowLength * forwards};
        m_surface.addLine({middle - Point{0, arrowLength * forwards}, tip});
        for (const double side : {-arrowHead, arrowHead})
            m_surface.addLine({tip + Point{side * sign.size, -arrowHead * forwards}, tip});
        if (!hasNumber)
            return;
        const auto digits = static_cast<double>(std::to_string(sign.floorNumber).size());
        const double width = digitWidth * sign.size / std::sqrt(digits);
        addNumber(m_surface, sign.floorNumber,
                  sign.centre + Point{halfPlate * sign.size - (digits - 1) * digitAdvance * width / 2, 0}, width);
    }

    Surface& m_surface;
    const Scene& m_scene;
    const Lattice& m_lattice;
    std::vector<StairsSign> m_signs;
};

} // namespace

void paintFloorSigns(Surface& surface, const Scene& scene)
{
    constexpr double leastPitchForStairs = 8;
    const Lattice& lattice = *scene.layout.lattice();
    if (lattice.plan().floors == 1)
        return;
    const double height = lattice.captionHeight();
    const double digitWidth = height / 4;
    surface.beginLines(digitWidth * scene.layout.roomPitch() / 3, scene.theme.text);
    for (int floor = 0; floor < lattice.plan().floors; ++floor) {
        const auto [low, high] = lattice.boxOfFloor(floor);
        addNumber(surface, floor + 1, {(low.x + high.x) / 2, low.y - height * 0.6}, digitWidth);
    }
    surface.endLines();
    if (!surface.isMadeOfPixels() || scene.layout.roomPitch() >= leastPitchForStairs)
        StairsPainter(surface, scene).paint();
}

} // namespace gridwright

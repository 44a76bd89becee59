// The generators for a lattice whose versions for squares make use of rows and columns.

#include "core/generator/any_shape.h"
#include "core/generator/lattice_carver.h"

namespace gridwright {

namespace {

using GraphRoom = LatticeCarver::Room;

/// Splits regions of rooms in two, again and again, and leaves one passage between the halves. Both halves grow at
/// random from a room of their own, so each hangs together whatever the shape of the region.
class RegionDivider {
public:
    explicit RegionDivider(LatticeCarver& carver) : m_carver(carver), m_regionOf(carver.roomCount()) {}

    void run()
    {
        std::vector<std::vector<GraphRoom>> regions(1, std::vector<GraphRoom>(m_carver.roomCount()));
        std::iota(regions.front().begin(), regions.front().end(), 0);
        while (!regions.empty() && m_carver.proceed(regions.back().size())) {
            const std::vector<GraphRoom> region = std::move(regions.back());
            regions.pop_back();
            if (region.size() == 1) {
                m_carver.open(region.front());
                continue;
            }
            std::array<std::vector<GraphRoom>, 2> halves = halvesOf(region);
            openOnePassage(halves[0], m_regionOf[halves[1].front()]);
            std::ranges::move(halves, std::back_inserter(regions));
        }
    }

private:
    std::array<std::vector<GraphRoom>, 2> halvesOf(std::vector<GraphRoom> region)
    {
        const std::uint32_t whole = m_regionOf[region.front()];
        const std::uint32_t firstHalf = m_regionCount;
        m_regionCount += 2;
        std::array<std::vector<GraphRoom>, 2> halves;
        std::vector<GraphRoom> growing;
        const auto add = [&](GraphRoom room, std::uint32_t half) {
            m_regionOf[room] = half;
            halves[half - firstHalf].push_back(room);
            growing.push_back(room);
        };
        add(m_carver.random.take(region), firstHalf);
        add(m_carver.random.take(region), firstHalf + 1);
        while (!growing.empty()) {
            const GraphRoom room = m_carver.random.take(growing);
            for (std::uint32_t index = 0; index < m_carver.wayCountOf(room); ++index) {
                if (const GraphRoom next = m_carver.wayOf(room, index).to; m_regionOf[next] == whole)
                    add(next, m_regionOf[room]);
            }
        }
        return halves;
    }

    void openOnePassage(std::vector<GraphRoom> rooms, std::uint32_t otherRegion)
    {
        while (!rooms.empty()) {
            const GraphRoom room = m_carver.random.take(rooms);
            if (const auto way =
                    m_carver.randomWay(room, [&](auto, GraphRoom next) { return m_regionOf[next] == otherRegion; })) {
                m_carver.open(room);
                openTowards(m_carver, room, *way);
                return;
            }
        }
    }

    LatticeCarver& m_carver;
    std::vector<std::uint32_t> m_regionOf;
    std::uint32_t m_regionCount = 1;
};

} // namespace

void carveGraphByKruskal(LatticeCarver& carver)
{
    std::vector<std::pair<GraphRoom, LatticeCarver::Way>> ways;
    for (GraphRoom room = 0; room < carver.roomCount(); ++room) {
        for (std::uint32_t index = 0; index < carver.wayCountOf(room); ++index) {
            if (carver.wayOf(room, index).to > room)
                ways.emplace_back(room, carver.wayOf(room, index));
        }
    }
    DisjointSets sets(carver.roomCount());
    while (!ways.empty() && carver.proceed()) {
        if (const auto [room, way] = carver.random.take(ways); sets.join(room, way.to)) {
            carver.open(room);
            openTowards(carver, room, way);
        }
    }
}

void carveGraphByDivision(LatticeCarver& carver)
{
    RegionDivider(carver).run();
}

// A random walk takes far too long to find the last rooms of a large maze. After a while, Wilson's walks join the rest.
void carveGraphByAldousBroder(LatticeCarver& carver)
{
    constexpr std::uint64_t stepsForAnyMaze = 1'000'000;
    constexpr std::uint64_t stepsPerRoom = 10;
    GraphRoom room = randomRoom(carver);
    carver.open(room);
    std::uint32_t unvisited = carver.roomCount() - 1;
    for (std::uint64_t steps = stepsForAnyMaze + stepsPerRoom * carver.roomCount();
         steps > 0 && unvisited > 0 && carver.proceed(); --steps) {
        const LatticeCarver::Way way = carver.wayOf(room, carver.random.below(carver.wayCountOf(room)));
        if (!carver.isOpen(way.to)) {
            openTowards(carver, room, way);
            --unvisited;
        }
        room = way.to;
    }
    joinByLoopErasedWalks(carver);
}

} // namespace gridwright

#include "modules/pictures/walls/regular_cells.h"

#include <cmath>
#include <numeric>

namespace gridwright {

namespace {

using Samples = std::vector<int>;

/// For each column and each row of pixels, and one more past the last, the number of pixels that differ from the one
/// before.
struct EdgeCounts {
    std::vector<int> across;
    std::vector<int> down;
};

EdgeCounts countEdges(const CellMask& dark)
{
    const GridSize size = dark.size();
    EdgeCounts edges{std::vector<int>(size.width + 1), std::vector<int>(size.height + 1)};
    for (int y = 0; y <= size.height; ++y) {
        std::uint64_t carry = 0;
        for (std::size_t word = 0; word < dark.row(0).size(); ++word) {
            const std::uint64_t here = y < size.height ? dark.row(y)[word] : 0;
            edges.down[y] += std::popcount(here ^ (y > 0 ? dark.row(y - 1)[word] : 0));
            for (std::uint64_t changes = here ^ (here << 1 | carry); changes != 0; changes &= changes - 1)
                ++edges.across[word * 64 + std::countr_zero(changes)];
            carry = here >> 63;
        }
        edges.across[size.width] += static_cast<int>(carry);
    }
    return edges;
}

/// Returns the cuts: the coordinates at which the picture changes. Blur and compression leave faint changes beside
/// strong ones, so a change must exceed `share` of the strongest one near it.
std::vector<int> cutsOf(const std::vector<int>& edges, double share)
{
    constexpr int near = 2;
    std::vector<int> cuts;
    const auto length = static_cast<int>(edges.size());
    for (int place = 0; place < length; ++place) {
        const int strongest = *std::max_element(edges.begin() + std::max(place - near, 0),
                                                edges.begin() + std::min(place + near + 1, length));
        if (edges[place] > strongest * share)
            cuts.push_back(place);
    }
    return cuts;
}

Samples evenSamples(int first, int past, int step)
{
    Samples samples;
    for (int pixel = first; pixel < past; pixel += step)
        samples.push_back(pixel);
    return samples;
}

/// Fits a lattice whose walls are as wide as the first run. Every cut must be within `slack` pixels of its ideal place.
/// Up to half of the cuts may be missing, because there is no cut between two equal lines of cells.
std::optional<Samples> latticeSamples(const std::vector<int>& cuts, double slack)
{
    if (cuts.size() < 4)
        return std::nullopt;
    const int wall = cuts[1] - cuts[0];
    const int length = cuts.back() - cuts.front() - wall;
    const auto count = static_cast<int>(cuts.size());
    for (int rooms = 1; rooms < count; ++rooms) {
        const double pitch = static_cast<double>(length) / rooms;
        const auto isInPlace = [&](int cut) {
            return std::abs(std::remainder(cut - cuts.front(), pitch)) <= slack ||
                   std::abs(std::remainder(cut - cuts.front() - wall, pitch)) <= slack;
        };
        if (pitch <= wall + slack || pitch < 6 * slack || !std::all_of(cuts.begin(), cuts.end(), isInPlace))
            continue;
        // If walls and corridors have exactly the same width, the picture is a plain enlargement, and its margin may be
        // cells too.
        if (slack == 0 && length == 2 * wall * rooms)
            return std::nullopt;
        Samples samples;
        for (int room = 0; room <= rooms; ++room) {
            const double first = cuts.front() + room * pitch;
            samples.insert(samples.end(),
                           {static_cast<int>(first + wall / 2.0), static_cast<int>(first + (wall + pitch) / 2)});
        }
        samples.pop_back();
        return samples;
    }
    return std::nullopt;
}

/// Fits a picture that was scaled, so that its widths are off by a pixel or two, or whose border has a different width.
std::optional<Samples> roughSamples(const std::vector<int>& cuts)
{
    if (cuts.size() < 6)
        return std::nullopt;
    std::array<std::vector<int>, 2> widths;
    Samples samples;
    for (std::size_t run = 0; run + 1 < cuts.size(); ++run) {
        widths[run % 2].push_back(cuts[run + 1] - cuts[run]);
        samples.push_back((cuts[run] + cuts[run + 1]) / 2);
    }
    // The border is often drawn thicker or thinner than the other walls.
    const auto [thinnest, thickest] = std::minmax_element(widths[0].begin() + 1, widths[0].end() - 1);
    const auto [narrowest, widest] = std::minmax_element(widths[1].begin(), widths[1].end());
    const int slack = 1 + *narrowest / 4;
    const bool isRegular = *narrowest >= 3 && *thickest - *thinnest <= slack && *widest - *narrowest <= slack;
    return isRegular ? std::optional(samples) : std::nullopt;
}

/// Checks that the posts are darker than the rooms, because the cuts can fit a lattice by chance.
bool showsLattice(const CellMask& dark, const Samples& columns, const Samples& rows)
{
    std::array<double, 2> seen{};
    std::array<double, 2> walls{};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = row % 2; column < columns.size(); column += 2) {
            ++seen[row % 2];
            walls[row % 2] += dark.contains({rows[row], columns[column]}) ? 1 : 0;
        }
    }
    constexpr double leastLeadOfPosts = 0.5;
    return walls[0] / seen[0] > walls[1] / seen[1] + leastLeadOfPosts;
}

std::optional<RegularCells> roughCells(const CellMask& dark, const EdgeCounts& edges)
{
    constexpr double everyCut = 0;
    constexpr double strongCuts = 0.33;
    constexpr double strongestCuts = 0.99;
    for (const double share : {everyCut, strongCuts, strongestCuts}) {
        const std::vector<int> across = cutsOf(edges.across, share);
        const std::vector<int> down = cutsOf(edges.down, share);
        std::optional<Samples> columns = roughSamples(across);
        std::optional<Samples> rows = roughSamples(down);
        if (columns && rows && (share < strongestCuts || showsLattice(dark, *columns, *rows)))
            return RegularCells{RegularCells::Fit::Rough, *columns, *rows};
        constexpr double slack = 1.25;
        columns = latticeSamples(across, slack);
        rows = latticeSamples(down, slack);
        if (columns && rows && showsLattice(dark, *columns, *rows))
            return RegularCells{RegularCells::Fit::Rough, *columns, *rows};
    }
    return std::nullopt;
}

} // namespace

RegularCells RegularCells::blocks(Area pixels, GridSize block)
{
    return {Fit::Blocks, evenSamples(pixels.left, pixels.right, block.width),
            evenSamples(pixels.top, pixels.bottom, block.height), block};
}

RegularCells RegularCells::of(const CellMask& dark)
{
    const GridSize size = dark.size();
    const EdgeCounts edges = countEdges(dark);
    const std::vector<int> across = cutsOf(edges.across, 0);
    const std::vector<int> down = cutsOf(edges.down, 0);
    if (across.empty())
        return blocks(Area::whole(size), {1, 1});

    const std::optional<Samples> columns = latticeSamples(across, 0);
    const std::optional<Samples> rows = latticeSamples(down, 0);
    if (columns && rows && (columns->size() + rows->size() > 6 || across[1] - across[0] > 1) &&
        showsLattice(dark, *columns, *rows))
        return {Fit::Lattice, *columns, *rows};

    const auto stepOf = [](const std::vector<int>& cuts) {
        return std::accumulate(cuts.begin(), cuts.end(), 0,
                               [&](int step, int cut) { return std::gcd(step, cut - cuts.front()); });
    };
    const GridSize cell{stepOf(across), stepOf(down)};
    const int scale = std::gcd(cell.width, cell.height);
    const bool fillsPicture =
        across.front() % scale == 0 && down.front() % scale == 0 && size.width % scale == 0 && size.height % scale == 0;
    const auto isWalled = [](const std::vector<int>& counts, const std::vector<int>& cuts, int length) {
        return std::min(counts[cuts.front()], counts[cuts.back()]) * 2 > length;
    };
    const bool isFramed = isWalled(edges.across, across, down.back() - down.front()) &&
                          isWalled(edges.down, down, across.back() - across.front()) && across.size() > 2 &&
                          down.size() > 2;
    const Area inked{down.front(), across.front(), down.back(), across.back()};
    // If the border is exactly one step thick on each axis, the steps give the cells' shape, which need not be square.
    const bool hasOwnShape =
        isFramed && std::min(cell.width, cell.height) > 1 && cell == GridSize{across[1] - across[0], down[1] - down[0]};
    RegularCells cells =
        blocks(fillsPicture && !isFramed ? Area::whole(size) : inked, hasOwnShape ? cell : GridSize{scale, scale});
    cells.isFramed = isFramed;
    if (hasOwnShape || scale > 1)
        return cells;
    if (std::optional<RegularCells> rough = roughCells(dark, edges))
        return std::move(*rough);

    // With one pixel a cell, a dark run is seldom much longer than it is thick.
    const std::int64_t edgeCount = std::accumulate(edges.across.begin(), edges.across.end(), std::int64_t{0});
    constexpr int fewPixels = 64;
    if (std::min(size.width, size.height) > fewPixels && edgeCount * 6 < size.cells())
        cells.fit = Fit::None;
    return cells;
}

Plan RegularCells::planOf(const CellMask& dark) const
{
    Plan plan{.walls = cv::Mat(static_cast<int>(rows.size()), static_cast<int>(columns.size()), CV_8U)};
    for (int row = 0; row < plan.walls.rows; ++row)
        std::ranges::transform(columns, plan.walls.ptr(row), [&](int x) -> uchar {
            return dark.contains({rows[row], x}) ? 255 : 0;
        });
    for (const int x : columns)
        plan.map.columns.push_back(x + (block.width - 1) / 2.0);
    for (const int y : rows)
        plan.map.rows.push_back(y + (block.height - 1) / 2.0);
    plan.fillsPicture = GridSize{plan.walls.cols * block.width, plan.walls.rows * block.height} == dark.size();
    return plan;
}

} // namespace gridwright

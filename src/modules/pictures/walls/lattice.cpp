#include "modules/pictures/walls/lattice.h"

#include "modules/pictures/walls/lattice_lines.h"

#include <numeric>
#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

enum WallState : uchar { SurelyOpen, MaybeOpen, MaybeWall, SurelyWall };

/// Examines the places where vertical walls may stand. For horizontal walls, it is given the transposed images.
class VerticalWalls {
public:
    VerticalWalls(const cv::Mat& ink, const std::vector<double>& columns, const std::vector<double>& rows,
                  Widths widths)
        : m_ink(ink), m_columns(columns), m_rows(rows), m_widths(widths)
    {
    }

    /// Sets the cells in odd rows and even columns, and draws the walls that it sees into `explained`.
    void read(int threshold, cv::Mat1b states, cv::Mat explained) const
    {
        const cv::Mat1f shifts = drift(threshold);
        for (int row = 0; row + 1 < std::ssize(m_rows); ++row) {
            for (int column = 0; column < std::ssize(m_columns); ++column) {
                const double x = m_columns[column] + shifts(row, column);
                const WallState state = stateAt(row, x, threshold);
                states(2 * row + 1, 2 * column) = state;
                const bool isBorder = column == 0 || column + 1 == std::ssize(m_columns);
                const double reach = m_widths.wall / 2 + m_widths.corridor * (isBorder ? 0.35 : 0.22) + 0.5;
                if (state >= MaybeWall)
                    cv::rectangle(explained, cv::Point2d(x - reach, m_rows[row] - reach),
                                  cv::Point2d(x + reach, m_rows[row + 1] + reach), 255, cv::FILLED);
            }
        }
    }

private:
    /// Returns the middle part of a wall's place, away from the posts and from the walls that meet there.
    cv::Rect placeAt(int row, double x, double reach) const
    {
        const double middle = (m_rows[row] + m_rows[row + 1]) / 2;
        const double half = std::max(m_rows[row + 1] - m_rows[row] - m_widths.wall, 0.0) * 0.27;
        return cv::Rect(cv::Point(cvRound(x - reach), cvRound(middle - half)),
                        cv::Point(cvRound(x + reach) + 1, cvRound(middle + half) + 1)) &
               cv::Rect({}, m_ink.size());
    }

    /// Estimates how far the walls near each place are shifted from their ideal lines, because no page is perfectly
    /// flat.
    cv::Mat1f drift(int threshold) const
    {
        const cv::Size size(static_cast<int>(m_columns.size()), static_cast<int>(m_rows.size()) - 1);
        cv::Mat1f shifts(size, 0.0F);
        for (int round = 0; round < 3; ++round) {
            cv::Mat1f sums(size, 0.0F);
            cv::Mat1f weights(size, 0.0F);
            for (int row = 0; row < size.height; ++row) {
                for (int column = 0; column < size.width; ++column) {
                    const cv::Rect place =
                        placeAt(row, m_columns[column] + shifts(row, column), m_widths.pitch() * 0.45);
                    const auto [pixels, sumOfX] = inkedPixels(place, threshold);
                    if (pixels < place.height * 0.7)
                        continue;
                    weights(row, column) = 1;
                    sums(row, column) = static_cast<float>(sumOfX / pixels - m_columns[column]);
                }
            }
            cv::GaussianBlur(sums, sums, {}, 1.5);
            cv::GaussianBlur(weights, weights, {}, 1.5);
            shifts = sums / (weights + 0.03);
        }
        return shifts;
    }

    std::pair<double, double> inkedPixels(cv::Rect place, int threshold) const
    {
        double pixels = 0;
        double sumOfX = 0;
        for (int y = place.y; y < place.br().y; ++y) {
            // Ink at the edge belongs to the next wall.
            if (place.empty() ||
                std::max(m_ink.at<uchar>(y, place.x), m_ink.at<uchar>(y, place.br().x - 1)) > threshold)
                continue;
            for (int x = place.x; x < place.br().x; ++x) {
                const int isInked = m_ink.at<uchar>(y, x) > threshold ? 1 : 0;
                pixels += isInked;
                sumOfX += isInked * x;
            }
        }
        return {pixels, sumOfX};
    }

    WallState stateAt(int row, double x, int threshold) const
    {
        const cv::Rect place = placeAt(row, x, std::max(m_widths.corridor * 0.25, 1.0));
        const int aside = cvRound(m_widths.pitch() / 2);
        double strong = 0;
        double faint = 0;
        for (int y = place.y; y < place.br().y && !place.empty(); ++y) {
            const uchar* const line = m_ink.ptr(y);
            // Only a local maximum counts, so that the edge of a thick wall nearby is ignored.
            int most = 0;
            for (int at = std::max(place.x, 1); at < std::min(place.br().x, m_ink.cols - 1); ++at)
                most = line[at] >= std::max(line[at - 1], line[at + 1]) ? std::max<int>(most, line[at]) : most;
            const auto at = [&](int offset) { return line[std::clamp(cvRound(x) + offset, 0, m_ink.cols - 1)]; };
            // A stain or a pencil line is equally dark in the rooms on either side, but a faint wall is not.
            const int ridge = most - std::max(at(-aside), at(aside));
            strong += most > threshold ? 1 : 0;
            faint += ridge > threshold * 0.55 ? 1 : 0;
        }
        const double length = std::max(place.height, 1);
        if (strong >= 0.75 * length)
            return faint >= 0.3 * length || m_widths.wall * 2 > m_widths.corridor ? SurelyWall : MaybeWall;
        return faint >= 0.6 * length ? MaybeWall : faint >= 0.35 * length ? MaybeOpen : SurelyOpen;
    }

    cv::Mat m_ink;
    const std::vector<double>& m_columns;
    const std::vector<double>& m_rows;
    Widths m_widths;
};

/// Returns 1 if all edges in the middle of the picture are horizontal or vertical, and about 0 for hexagons or circles.
double squarenessOf(const cv::Mat& walls)
{
    constexpr int side = 400;
    const cv::Rect whole({}, walls.size());
    cv::Mat soft;
    cv::GaussianBlur(walls(whole & cv::Rect((walls.cols - side) / 2, (walls.rows - side) / 2, side, side)), soft, {},
                     1.2);
    cv::Mat1f across;
    cv::Mat1f down;
    cv::Scharr(soft, across, CV_32F, 1, 0);
    cv::Scharr(soft, down, CV_32F, 0, 1);
    const cv::Mat energy = across.mul(across) + down.mul(down);
    const cv::Mat both = across.mul(down);
    // This is the weighted mean of the cosine of four times each edge's angle.
    return 1 - 8 * cv::sum(both.mul(both) / (energy + 1))[0] / (cv::sum(energy)[0] + 1);
}

/// Returns the lines, with the centre of a room inserted between each two.
std::vector<double> middlesOfCells(const std::vector<double>& lines)
{
    std::vector<double> middles{lines.front()};
    for (std::size_t line = 1; line < lines.size(); ++line)
        middles.insert(middles.end(), {(lines[line - 1] + lines[line]) / 2, lines[line]});
    return middles;
}

/// Reads the rooms, which may be filled or have something drawn across them, and the posts, which may be missing.
void readRoomsAndPosts(cv::Mat1b& states, const CellMap& map, Widths widths, const cv::Mat& walls, cv::Mat& explained)
{
    const auto around = [&](int row, int column, double reach) {
        const cv::Point2d middle(map.columns[column], map.rows[row]);
        return cv::Rect(cv::Point(middle - cv::Point2d(reach, reach)),
                        cv::Point(middle + cv::Point2d(reach + 1, reach + 1))) &
               cv::Rect({}, walls.size());
    };
    const auto stateAt = [&states](int row, int column) {
        return cv::Rect({}, states.size()).contains({column, row}) ? states(row, column) : uchar{SurelyOpen};
    };
    for (int row = 0; row < states.rows; ++row) {
        for (int column = row % 2; column < states.cols; column += 2) {
            if (row % 2 == 0) {
                const bool isDrawn = cv::mean(walls(around(row, column, widths.wall / 4)))[0] > 128;
                states(row, column) =
                    std::max({stateAt(row - 1, column), stateAt(row + 1, column), stateAt(row, column - 1),
                              stateAt(row, column + 1), uchar{isDrawn ? SurelyWall : SurelyOpen}});
                explained(around(row, column, widths.wall / 2 + widths.corridor * 0.22)) = 255;
                continue;
            }
            const cv::Rect room = around(row, column, widths.corridor * 0.27);
            const cv::Rect stray = cv::boundingRect(walls(room) & ~explained(room));
            const bool isFilled = cv::mean(walls(around(row, column, widths.corridor * 0.45)))[0] > 240;
            const bool isCrossed = stray.width == room.width || stray.height == room.height;
            states(row, column) = isFilled ? SurelyWall : isCrossed ? MaybeOpen : SurelyOpen;
            if (isFilled)
                explained(around(row, column, widths.pitch() / 2)) = 255;
        }
    }
}

/// A maze's floor is connected, so an unclear wall that would cut off a part of it is probably not a wall.
void openSealingWalls(cv::Mat1b& states)
{
    cv::Mat1i areas;
    std::vector<int> joinedTo(cv::connectedComponents(states < MaybeWall, areas, 4));
    std::iota(joinedTo.begin(), joinedTo.end(), 0);
    const auto areaAt = [&](cv::Point cell) {
        int area = areas(cell);
        while (joinedTo[area] != area) {
            joinedTo[area] = joinedTo[joinedTo[area]];
            area = joinedTo[area];
        }
        return area;
    };
    for (int row = 1; row + 1 < states.rows; ++row) {
        for (int column = 1 + row % 2; column + 1 < states.cols; column += 2) {
            const cv::Point across = row % 2 == 0 ? cv::Point(0, 1) : cv::Point(1, 0);
            const int one = areaAt(cv::Point(column, row) - across);
            const int other = areaAt(cv::Point(column, row) + across);
            if (states(row, column) == MaybeWall && one != other && one != 0 && other != 0) {
                states(row, column) = MaybeOpen;
                joinedTo[one] = other;
            }
        }
    }
}

} // namespace

std::optional<Plan> readLattice(const cv::Mat& ink, const cv::Mat& walls, int threshold)
{
    const cv::Mat sideways = walls.t();
    const Widths wide = Widths::across(walls);
    const Widths tall = Widths::across(sideways);
    const Widths widths{std::min(wide.wall, tall.wall), std::min(wide.corridor, tall.corridor)};
    if (widths.corridor < 3 || widths.wall > 3 * widths.corridor || (widths.corridor > 6 && squarenessOf(walls) < 0.2))
        return std::nullopt;
    const std::vector<double> columns = verticalLinesOf(walls, wide);
    const std::vector<double> rows = verticalLinesOf(sideways, tall);
    if (columns.size() < 3 || rows.size() < 3)
        return std::nullopt;

    Plan plan{.kind = Plan::Kind::Lattice, .map = {middlesOfCells(columns), middlesOfCells(rows)}};
    cv::Mat1b states(static_cast<int>(plan.map.columns.size()), static_cast<int>(plan.map.rows.size()), SurelyOpen);
    cv::Mat explained = cv::Mat::zeros(walls.cols, walls.rows, CV_8U);
    VerticalWalls(ink.t(), rows, columns, tall).read(threshold, states, explained);
    states = states.t();
    explained = explained.t();
    VerticalWalls(ink, columns, rows, wide).read(threshold, states, explained);
    readRoomsAndPosts(states, plan.map, widths, walls, explained);
    openSealingWalls(states);

    plan.walls = states >= MaybeWall;
    plan.mostWalls = states >= MaybeOpen;
    plan.fewestWalls = states == SurelyWall;
    const double unclear = cv::mean(plan.mostWalls & ~plan.fewestWalls)[0] / 255;
    const double unexplained = 1 - cv::mean(explained, walls)[0] / 255;
    if (unclear > 0.1 || unexplained > 0.14)
        return std::nullopt;
    plan.hasThinWalls = widths.wall < 0.7 * widths.corridor;
    return plan;
}

} // namespace gridwright

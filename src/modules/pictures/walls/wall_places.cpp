#include "modules/pictures/walls/wall_places.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

int quantileOf(std::vector<int> values, double share)
{
    if (values.empty())
        return 0;
    const auto middle = values.begin() + cvFloor(share * static_cast<double>(values.size()));
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace

VerticalWalls::VerticalWalls(cv::Mat ink, const std::vector<double>& columns, const std::vector<double>& rows,
                             Widths widths, int threshold)
    : m_ink(std::move(ink)), m_columns(columns), m_rows(rows), m_widths(widths), m_threshold(threshold)
{
}

void VerticalWalls::read(cv::Mat1b states, cv::Mat explained) const
{
    // A wall explains the ink within this share of a corridor. The border is often drawn thicker.
    constexpr double reachOfWall = 0.22;
    constexpr double reachOfBorder = 0.35;
    const cv::Mat1f shifts = drift();
    const double faintest = faintestWall(shifts);
    for (int row = 0; row < shifts.rows; ++row) {
        for (int column = 0; column < shifts.cols; ++column) {
            const double x = m_columns[column] + shifts(row, column);
            const WallState state = stateOf(crossingsAt(row, x), faintest);
            states(2 * row + 1, 2 * column) = state;
            const bool isBorder = column == 0 || column + 1 == shifts.cols;
            const double reach = (m_widths.wall + 1) / 2 + m_widths.corridor * (isBorder ? reachOfBorder : reachOfWall);
            if (state >= MaybeWall)
                cv::rectangle(explained, cv::Point2d(x - reach, m_rows[row] - reach),
                              cv::Point2d(x + reach, m_rows[row + 1] + reach), 255, cv::FILLED);
        }
    }
}

/// Returns the middle part of a wall's place, away from the posts and from the walls that meet there.
cv::Rect VerticalWalls::placeAt(int row, double x, double reach) const
{
    constexpr double shareOfLength = 0.54;
    const double middle = (m_rows[row] + m_rows[row + 1]) / 2;
    const double half = std::max(m_rows[row + 1] - m_rows[row] - m_widths.wall, 0.0) * shareOfLength / 2;
    return cv::Rect(cv::Point(cvRound(x - reach), cvRound(middle - half)),
                    cv::Point(cvRound(x + reach) + 1, cvRound(middle + half) + 1)) &
           cv::Rect({}, m_ink.size());
}

/// Estimates how far the walls near each place are shifted from their ideal lines, because no page is perfectly flat.
cv::Mat1f VerticalWalls::drift() const
{
    constexpr int rounds = 3;
    constexpr double reachInPitches = 0.45;
    constexpr double leastInkPerRow = 0.7;
    constexpr double smoothingInRooms = 1.5;
    constexpr double weightOfNoShift = 0.03;
    const cv::Size size(static_cast<int>(m_columns.size()), static_cast<int>(m_rows.size()) - 1);
    cv::Mat1f shifts(size, 0.0F);
    for (int round = 0; round < rounds; ++round) {
        cv::Mat1f sums(size, 0.0F);
        cv::Mat1f weights(size, 0.0F);
        for (int row = 0; row < size.height; ++row) {
            for (int column = 0; column < size.width; ++column) {
                const cv::Rect place =
                    placeAt(row, m_columns[column] + shifts(row, column), m_widths.pitch() * reachInPitches);
                const auto [pixels, sumOfX] = inkedPixels(place);
                if (pixels == 0 || pixels < place.height * leastInkPerRow)
                    continue;
                weights(row, column) = 1;
                sums(row, column) = static_cast<float>(sumOfX / pixels - m_columns[column]);
            }
        }
        cv::GaussianBlur(sums, sums, {}, smoothingInRooms);
        cv::GaussianBlur(weights, weights, {}, smoothingInRooms);
        shifts = sums / (weights + weightOfNoShift);
    }
    return shifts;
}

std::pair<double, double> VerticalWalls::inkedPixels(cv::Rect place) const
{
    std::int64_t pixels = 0;
    std::int64_t sumOfX = 0;
    const int right = place.x + place.width;
    for (int y = place.y; y < place.y + place.height && place.width > 0; ++y) {
        const uchar* const line = m_ink.ptr(y);
        // Ink at the edge belongs to the next wall.
        if (std::max(line[place.x], line[right - 1]) > m_threshold)
            continue;
        for (int x = place.x; x < right; ++x) {
            const int isInked = line[x] > m_threshold ? 1 : 0;
            pixels += isInked;
            sumOfX += isInked * x;
        }
    }
    return {static_cast<double>(pixels), static_cast<double>(sumOfX)};
}

std::vector<VerticalWalls::Crossing> VerticalWalls::crossingsAt(int row, double x) const
{
    const cv::Rect place = placeAt(row, x, std::max(m_widths.corridor / 4, 1.0));
    const int aside = cvRound(m_widths.pitch() / 2);
    std::vector<Crossing> crossings;
    crossings.reserve(place.height);
    for (int y = place.y; y < place.br().y && !place.empty(); ++y) {
        const uchar* const line = m_ink.ptr(y);
        // Only a local maximum counts, so that the edge of a thick wall nearby is ignored.
        int peak = 0;
        for (int at = std::max(place.x, 1); at < std::min(place.x + place.width, m_ink.cols - 1); ++at)
            peak = line[at] >= std::max(line[at - 1], line[at + 1]) ? std::max<int>(peak, line[at]) : peak;
        const auto at = [&](int offset) { return line[std::clamp(cvRound(x) + offset, 0, m_ink.cols - 1)]; };
        // A stain or a pencil line is equally dark in the rooms on either side, but a faint wall is not.
        crossings.push_back({peak, peak - std::max(at(-aside), at(aside))});
    }
    return crossings;
}

/// Returns the least ridge that may be a wall. On squared paper every place has a line, which a wall must exceed.
double VerticalWalls::faintestWall(const cv::Mat1f& shifts) const
{
    constexpr double shareOfThreshold = 0.55;
    constexpr double shareSurelyOpen = 0.2;
    constexpr double leastTimesPaper = 1.6;
    std::vector<int> places;
    for (int row = 0; row < shifts.rows; ++row) {
        for (int column = 1; column + 1 < shifts.cols; ++column) {
            std::vector<int> ridges;
            for (const Crossing crossing : crossingsAt(row, m_columns[column] + shifts(row, column)))
                ridges.push_back(crossing.ridge);
            places.push_back(quantileOf(std::move(ridges), 0.5));
        }
    }
    return std::clamp<double>(leastTimesPaper * quantileOf(std::move(places), shareSurelyOpen),
                              shareOfThreshold * m_threshold, m_threshold);
}

WallState VerticalWalls::stateOf(const std::vector<Crossing>& crossings, double faintest) const
{
    // These are shares of the place's length.
    constexpr double strongForAWall = 0.75;
    constexpr double ridgeForASureWall = 0.3;
    constexpr double ridgeForAWall = 0.6;
    constexpr double ridgeForDoubt = 0.35;
    const double length = std::max(static_cast<double>(crossings.size()), 1.0);
    const auto shareWhere = [&](auto holds) {
        return static_cast<double>(std::ranges::count_if(crossings, holds)) / length;
    };
    const double strong = shareWhere([this](Crossing crossing) { return crossing.peak > m_threshold; });
    const double ridge = shareWhere([faintest](Crossing crossing) { return crossing.ridge > faintest; });
    const bool isThick = m_widths.wall * 2 > m_widths.corridor;
    if (strong >= strongForAWall)
        return ridge >= ridgeForASureWall || isThick ? SurelyWall : MaybeWall;
    if (ridge >= ridgeForAWall)
        return MaybeWall;
    return ridge >= ridgeForDoubt ? MaybeOpen : SurelyOpen;
}

} // namespace gridwright

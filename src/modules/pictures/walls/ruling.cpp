#include "modules/pictures/walls/ruling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gridwright {

namespace {

constexpr int leastChange = 14;

/// For each place along one axis, counts the sampled lines of pixels in which the ink changes there.
std::vector<int> changesAlong(const cv::Mat& ink, bool isLevel)
{
    constexpr int linesSampled = 200;
    const int length = isLevel ? ink.rows : ink.cols;
    const int lines = isLevel ? ink.cols : ink.rows;
    std::vector<int> changes(length);
    for (int line = 0; line < lines; line += lines / linesSampled | 1) {
        const auto at = [&](int place) { return isLevel ? ink.at<uchar>(place, line) : ink.at<uchar>(line, place); };
        for (int place = 1; place + 1 < length; ++place)
            changes[place] += std::abs(at(place + 1) - at(place - 1)) >= leastChange ? 1 : 0;
    }
    return changes;
}

/// Returns the middle of each group of places that are at most `reach` apart.
std::vector<double> middlesOfGroups(const std::vector<double>& places, double reach)
{
    std::vector<double> middles;
    for (std::size_t first = 0, past = 1; first < places.size(); ++past) {
        if (past < places.size() && places[past] - places[past - 1] <= reach)
            continue;
        middles.push_back((places[first] + places[past - 1]) / 2);
        first = past;
    }
    return middles;
}

/// Returns the gap between neighbours below which that share of the gaps lie. There must be two places or more.
double gapAtShare(const std::vector<double>& places, double share)
{
    std::vector<double> gaps(places.size());
    std::adjacent_difference(places.begin(), places.end(), gaps.begin());
    std::sort(gaps.begin() + 1, gaps.end());
    return gaps[1 + cvFloor(share * static_cast<double>(gaps.size() - 1))];
}

/// A line that shows only one of its edges seems to lie a little to that side, so the error may be large.
bool isNearPitch(double gap, double pitch)
{
    constexpr double mostError = 0.27;
    return std::abs(gap - pitch) <= mostError * pitch;
}

/// Returns the longest series of lines at that pitch. It fills in a line that shows too little of itself.
std::vector<double> longestSeries(const std::vector<double>& lines, double pitch)
{
    constexpr int mostCellsInAGap = 3;
    std::vector<double> longest;
    std::vector<double> series;
    for (const double line : lines) {
        const double gap = series.empty() ? 0 : line - series.back();
        const int cells = cvRound(gap / pitch);
        if (cells == 0 || cells > mostCellsInAGap || !isNearPitch(gap / cells, pitch))
            series.clear();
        for (int missing = cells - 1; missing > 0 && !series.empty(); --missing)
            series.push_back(line - gap * missing / cells);
        series.push_back(line);
        if (series.size() > longest.size())
            longest = series;
    }
    return longest;
}

/// Whether cells lie between the last line and the picture's edge, which may cut them a little. A margin is blank.
bool hasCellsBetween(double line, double edge, double pitch, const cv::Mat& ink, bool isLevel)
{
    constexpr double narrowestInCells = 0.6;
    const double gap = std::abs(line - edge);
    if (gap < narrowestInCells * pitch || !isNearPitch(std::max(gap, pitch), pitch))
        return false;
    const int middle = cvRound((line + edge) / 2);
    double most = 0;
    cv::minMaxLoc(isLevel ? ink.row(middle) : ink.col(middle), nullptr, &most);
    return most >= leastChange;
}

} // namespace

std::vector<double> rulingOf(const cv::Mat& ink, bool isLevel)
{
    constexpr double leastShareOfLongest = 0.5;
    constexpr double shareOfNarrowGaps = 0.75; ///< Half of the gaps may lie between the two edges of a line.
    constexpr double widestLineInCells = 0.34;
    constexpr double leastPitch = 6;
    const std::vector<int> changes = changesAlong(ink, isLevel);
    const double least = leastShareOfLongest * std::ranges::max(changes);
    std::vector<double> places;
    for (int place = 0; place < std::ssize(changes); ++place) {
        if (changes[place] > least)
            places.push_back(place);
    }
    const std::vector<double> edges = middlesOfGroups(places, 1);
    if (edges.size() < 2)
        return {};
    const std::vector<double> lines = middlesOfGroups(edges, widestLineInCells * gapAtShare(edges, shareOfNarrowGaps));
    const double pitch = lines.size() < 2 ? 0 : gapAtShare(lines, 0.5);
    if (pitch < leastPitch)
        return {};
    std::vector<double> series = longestSeries(lines, pitch);
    const auto last = static_cast<double>(changes.size() - 1);
    if (hasCellsBetween(series.front(), 0, pitch, ink, isLevel))
        series.insert(series.begin(), 0);
    if (hasCellsBetween(series.back(), last, pitch, ink, isLevel))
        series.push_back(last);
    return series;
}

} // namespace gridwright

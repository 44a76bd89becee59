#include "modules/pictures/find/threshold.h"

#include "modules/pictures/find/pieces.h"
#include "modules/pictures/find/tones.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

/// A part around the middle of the ink, small enough to try several thresholds on.
cv::Mat sampleOf(const cv::Mat& ink)
{
    constexpr int side = 720;
    const cv::Moments moments = cv::moments(ink);
    const cv::Size size(std::min(ink.cols, side), std::min(ink.rows, side));
    const auto first = [&moments](double moment, int length, int room) {
        return std::clamp(cvRound(moment / std::max(moments.m00, 1.0)) - length / 2, 0, room - length);
    };
    return ink(cv::Rect({first(moments.m10, size.width, ink.cols), first(moments.m01, size.height, ink.rows)}, size));
}

/// Scores a thresholded image. Walls are long connected lines, and so is the floor between them. A threshold that is
/// too high breaks the walls into pieces, and one that is too low breaks the floor.
double coherenceOf(const cv::Mat& walls, double piecePenalty)
{
    cv::Mat labels;
    return edgeLengthOf(walls) -
           piecePenalty * (cv::connectedComponents(walls, labels, 8) + cv::connectedComponents(~walls, labels, 4));
}

} // namespace

int thresholdOf(const cv::Mat& ink)
{
    constexpr int faintest = 7;
    const double usual = std::max<double>(middleTone(ink), faintest);
    const cv::Mat sample = sampleOf(ink);
    const double penalty = 4 * std::clamp(Widths::of(sample > usual).pitch(), 6.0, 20.0);
    double best = usual;
    double bestCoherence = coherenceOf(sample > usual, penalty);
    for (const double share : {0.75, 0.56, 0.42, 0.3, 0.21, 0.15, 0.1, 1.3}) {
        if (usual * share < faintest)
            continue;
        const double coherence = coherenceOf(sample > usual * share, penalty);
        if (coherence > bestCoherence + 0.06 * std::abs(bestCoherence)) {
            best = usual * share;
            bestCoherence = coherence;
        }
    }
    return std::clamp(cvRound(best), 1, 254);
}

} // namespace gridwright

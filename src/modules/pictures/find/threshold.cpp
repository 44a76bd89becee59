#include "modules/pictures/find/threshold.h"

#include "modules/pictures/find/pieces.h"
#include "modules/pictures/find/tones.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

constexpr int faintestWall = 7;

/// A part around the middle of the ink, small enough to try several thresholds on.
cv::Mat sampleOf(const cv::Mat& ink)
{
    constexpr int side = 600;
    const cv::Moments moments = cv::moments(ink);
    const cv::Size size(std::min(ink.cols, side), std::min(ink.rows, side));
    const auto first = [&moments](double moment, int length, int room) {
        return std::clamp(cvRound(moment / std::max(moments.m00, 1.0)) - length / 2, 0, room - length);
    };
    return ink(cv::Rect({first(moments.m10, size.width, ink.cols), first(moments.m01, size.height, ink.rows)}, size));
}

/// Scores the thresholds for one ink. Walls are long connected lines with sharp edges, and the floor between them is
/// connected too. A threshold that is too high breaks the walls into pieces. One that is too low breaks the floor, and
/// draws soft edges around shadows and noise.
class Coherence {
public:
    Coherence(const cv::Mat& ink, Widths widths) : m_ink(ink)
    {
        constexpr double shortestPitch = 6;
        constexpr double longestPitch = 20;
        constexpr int edgeWidth = 5;
        // Each further piece costs as much as the edges of one room.
        m_piecePenalty = 4 * std::clamp(widths.pitch(), shortestPitch, longestPitch);
        cv::morphologyEx(ink, m_steps, cv::MORPH_GRADIENT, cv::Mat::ones(edgeWidth, edgeWidth, CV_8U));
    }

    double at(double threshold) const
    {
        constexpr double leastStepInThresholds = 0.9;
        constexpr double leastStep = 12;
        constexpr double softEdgePenalty = 0.3;
        const cv::Mat walls = m_ink > threshold;
        const cv::Mat edges = grownBy(walls, 1) & ~walls;
        const int sharp = cv::countNonZero(edges & (m_steps > std::max(leastStepInThresholds * threshold, leastStep)));
        cv::Mat labels;
        const int pieces = cv::connectedComponents(walls, labels, 8) + cv::connectedComponents(~walls, labels, 4);
        return sharp - softEdgePenalty * (cv::countNonZero(edges) - sharp) - m_piecePenalty * pieces;
    }

private:
    cv::Mat m_ink;
    cv::Mat m_steps; ///< How much the ink changes around each pixel.
    double m_piecePenalty = 0;
};

} // namespace

int thresholdOf(const cv::Mat& ink)
{
    constexpr double leastGain = 0.06;
    constexpr std::array sharesOfUsual{0.75, 0.56, 0.42, 0.3, 0.21, 0.15, 0.1, 1.3};
    const double usual = std::max<double>(middleTone(ink), faintestWall);
    const cv::Mat sample = sampleOf(ink);
    const Coherence scores(sample, Widths::of(sample > usual));
    double best = usual;
    double bestCoherence = scores.at(usual);
    for (const double share : sharesOfUsual) {
        if (usual * share < faintestWall)
            continue;
        const double coherence = scores.at(usual * share);
        if (coherence > bestCoherence + leastGain * std::abs(bestCoherence)) {
            best = usual * share;
            bestCoherence = coherence;
        }
    }
    return std::clamp(cvRound(best), 1, 254);
}

int boldThresholdOf(const cv::Mat& ink)
{
    constexpr double shareOfBoldLines = 0.75;
    const cv::Mat sample = sampleOf(ink);
    const double middle = middleTone(ink);
    const double bold = shareOfBoldLines * cv::mean(sample, sample > middle)[0];
    return std::clamp(cvRound(std::max(bold, middle)), faintestWall, 254);
}

} // namespace gridwright

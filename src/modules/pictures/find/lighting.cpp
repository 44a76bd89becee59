#include "modules/pictures/find/lighting.h"

#include "modules/pictures/find/pieces.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

/// Estimates the picture without its dark lines. A morphological closing keeps the edges of shadows, which a blur would
/// not.
cv::Mat paperOf(const cv::Mat& grey)
{
    constexpr double side = 520;
    constexpr int wallsPerSide = 16;
    const int step = cvCeil(std::max(grey.rows, grey.cols) / side);
    cv::Mat paper;
    cv::resize(grey, paper, {std::max(grey.cols / step, 1), std::max(grey.rows / step, 1)}, 0, 0, cv::INTER_AREA);
    const int widest = std::max(std::max(paper.rows, paper.cols) / wallsPerSide, 5) | 1;
    cv::morphologyEx(paper, paper, cv::MORPH_CLOSE, cv::Mat::ones(widest, widest, CV_8U));
    // A very dark area is a block of ink and not a shadow, so limit how dark the paper can be.
    paper = cv::max(paper, std::max(toneAtShare(paper, 0.9) * 0.3, 1.0));
    cv::resize(paper, paper, grey.size());
    return paper;
}

} // namespace

cv::Mat inkOf(const Tones& tones, bool hasLightWalls)
{
    cv::Mat grey = hasLightWalls ? cv::Mat(~tones.grey) : tones.grey.clone();
    if (tones.isFlat) {
        const cv::Mat floor = grey > middleTone(grey);
        return cv::mean(grey, floor)[0] - grey;
    }
    cv::GaussianBlur(grey, grey, {3, 3}, 0.6);
    cv::Mat even;
    cv::divide(grey, paperOf(grey), even, 255);
    // Because of noise, the lightest spots are lighter than most of the paper, so a percentile serves as the paper's
    // tone.
    return toneAtShare(even, 0.7) - even;
}

void removeStains(cv::Mat& ink)
{
    const cv::Mat bold = ink >= cv::mean(ink, ink > middleTone(ink))[0];
    const Widths widths = Widths::of(bold);
    if (widths.corridor < 8)
        return;
    const int side = cvRound(widths.wall * 1.3 + 3) | 1;
    cv::Mat stains;
    cv::erode(ink, stains, cv::Mat::ones(side, side, CV_8U));
    stains.setTo(0, stains > 0.45 * cv::mean(ink, bold)[0]);
    // Dilate by more than was eroded, because a square does not reach into the corners of a letter.
    cv::dilate(stains, stains, cv::Mat::ones(2 * side + 1, 2 * side + 1, CV_8U));
    ink -= stains;
}

} // namespace gridwright

#pragma once

#include <QImage>

#include <opencv2/core.hpp>

namespace gridwright {

/// A picture as the later stages take it: opaque, and no larger than they need.
struct Tones {
    cv::Mat colour; ///< Blue, green, red and a byte to spare.
    cv::Mat grey;
    int reduction = 1;                 ///< The original's pixels along the side of one of these.
    bool isFlat = false;               ///< Drawn by a program: no shadow or grain.
    bool isLightOnTransparent = false; ///< All that is not transparent is light, so it was laid on black.
    QImage pixels;                     ///< Owns those of `colour`, unless it was reduced.
};

/// Whether most of a picture is of two exact tones.
bool isFlat(const QImage& image);

Tones tonesOf(const QImage& image);

/// The grey that parts an image's darker pixels from its lighter ones: midway between the means of both.
double middleTone(const cv::Mat& grey);

/// The value below which that share of an image's pixels lie.
int toneAtShare(const cv::Mat& grey, double share);

} // namespace gridwright

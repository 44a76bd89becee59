#pragma once

#include <QImage>

#include <opencv2/core.hpp>

namespace gridwright {

/// A picture prepared for the later stages: it is opaque, and no larger than they need.
struct Tones {
    cv::Mat colour; ///< Four bytes a pixel: blue, green, red and one unused.
    cv::Mat grey;
    int reduction = 1;   ///< The factor by which the original was reduced.
    bool isFlat = false; ///< Whether a program drew it, so that it has no shadows or noise.
    /// Whether it was light on a transparent background, which was then made black.
    bool isLightOnTransparent = false;
    QImage pixels; ///< Owns the memory of `colour`, unless the picture was reduced.
};

/// Whether most of a picture consists of two almost exact tones.
bool isFlat(const QImage& image);

Tones tonesOf(const QImage& image);

/// Returns the grey value that separates the darker pixels from the lighter ones: the midpoint of their two means.
double middleTone(const cv::Mat& grey);

/// The value below which that share of an image's pixels lie.
int toneAtShare(const cv::Mat& grey, double share);

} // namespace gridwright

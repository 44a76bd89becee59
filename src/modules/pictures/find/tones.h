#pragma once

#include <QImage>

#include <opencv2/core.hpp>

namespace gridwright {

/// A picture prepared for the later stages: it is opaque, and no larger than they need.
struct Tones {
    cv::Mat colour; ///< Four bytes a pixel: blue, green, red and one unused.
    cv::Mat grey;
    double reduction = 1; ///< The factor by which the original was reduced.
    bool isFlat = false;  ///< Whether a program drew it, so that it has no shadows or noise.
    /// Whether it was light on a transparent background, which was then made black.
    bool isLightOnTransparent = false;
    QImage pixels; ///< Owns the memory of `colour`, unless the picture was reduced.

    /// Whether it is flat, or so small that each pixel may be a cell.
    bool mayFitToThePixel() const
    {
        constexpr std::size_t mostPixelsOfAnIcon = 4096;
        return isFlat || grey.total() <= mostPixelsOfAnIcon;
    }
    QPointF originalOf(cv::Point2d pixel) const;
    cv::Point2d reducedOf(QPointF original) const;
};

/// Whether most of a picture consists of two almost exact tones.
bool isFlat(const QImage& image);

Tones tonesOf(const QImage& image);

/// Returns the tones reduced by a further factor.
Tones reducedTones(Tones tones, double factor);

/// Returns the grey value that separates the darker pixels from the lighter ones: the midpoint of their two means.
double middleTone(const cv::Mat& grey);

/// The value below which that share of an image's pixels lie.
int toneAtShare(const cv::Mat& grey, double share);

/// Returns the median of each channel, over a sample of the pixels under the mask.
cv::Vec3d medianColour(const cv::Mat& colour, const cv::Mat& mask);

} // namespace gridwright

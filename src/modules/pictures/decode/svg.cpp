#include "modules/pictures/decode/svg.h"

#include "core/grid/grid_limits.h"

#include <QBuffer>
#include <QImageReader>

#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

QImage svgAtSize(const QByteArray& file, QSize size)
{
    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer);
    reader.setScaledSize(size);
    return reader.read();
}

/// For each pixel, returns the largest difference in any channel within a square of that side around it.
cv::Mat contrastWithin(const QImage& image, int side)
{
    QImage pixels = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    cv::Mat contrasts;
    cv::morphologyEx(cv::Mat(pixels.height(), pixels.width(), CV_8UC4, pixels.bits()), contrasts, cv::MORPH_GRADIENT,
                     cv::Mat::ones(side, side, CV_8U));
    cv::Mat largest;
    cv::reduce(contrasts.reshape(1, pixels.height() * pixels.width()), largest, 1, cv::REDUCE_MAX);
    return largest.reshape(1, pixels.height());
}

/// A line that is thinner than a pixel is drawn pale, so it gains contrast when the picture is drawn twice as large.
bool hasPaleLines(const QImage& image, const QImage& doubled)
{
    constexpr double clearGain = 1.3;
    constexpr double mostPaleShare = 0.01;
    const cv::Mat contrast = contrastWithin(image, 5);
    cv::Mat finer;
    cv::resize(contrastWithin(doubled, 3), finer, contrast.size(), 0, 0, cv::INTER_NEAREST);
    return cv::countNonZero(finer > contrast * clearGain + 1) > mostPaleShare * cv::countNonZero(finer);
}

} // namespace

QImage renderSvg(const QByteArray& file, QSize ownSize)
{
    constexpr qint64 mostPixels = 20'000'000;
    QImage image = svgAtSize(file, ownSize);
    while (!image.isNull()) {
        const QSize size = image.size() * 2;
        if (qint64{size.width()} * size.height() > mostPixels || !limits::allowsGrid(size.width(), size.height()))
            break;
        QImage doubled = svgAtSize(file, size);
        if (doubled.isNull() || !hasPaleLines(image, doubled))
            break;
        image = std::move(doubled);
    }
    return image;
}

} // namespace gridwright

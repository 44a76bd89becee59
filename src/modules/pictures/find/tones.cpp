#include "modules/pictures/find/tones.h"

#include <QPainter>

#include <numeric>
#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

using Histogram = std::array<double, 256>;

/// Calls `visit` for a sample of a few hundred pixels along each side. The stride is odd, so that it does not keep
/// missing the lines of a lattice.
template <typename Visit>
void forSampledPixels(QSize size, Visit visit)
{
    const int stride = std::max(size.width(), size.height()) / 300 | 1;
    for (int y = 0; y < size.height(); y += stride) {
        for (int x = y / stride % stride; x < size.width(); x += stride)
            visit(x, y);
    }
}

Histogram histogramOf(const cv::Mat& grey)
{
    Histogram counts{};
    forSampledPixels({grey.cols, grey.rows}, [&](int x, int y) { ++counts[grey.at<uchar>(y, x)]; });
    return counts;
}

bool isLightOnTransparent(const QImage& image)
{
    int transparent = 0;
    int light = 0;
    int dark = 0;
    forSampledPixels(image.size(), [&](int x, int y) {
        const QRgb pixel = image.pixel(x, y);
        if (qAlpha(pixel) < 64)
            ++transparent;
        else if (qGray(pixel) > 170)
            ++light;
        else
            ++dark;
    });
    return transparent > light / 4 && dark * 10 < light;
}

} // namespace

bool isFlat(const QImage& image)
{
    Histogram counts{};
    forSampledPixels(image.size(), [&](int x, int y) {
        const QRgb pixel = image.pixel(x, y);
        ++counts[qAlpha(pixel) == 0 ? 255 : qGray(pixel)];
    });
    const double all = std::accumulate(counts.begin(), counts.end(), 0.0);
    const auto takeAround = [&counts](int peak, int reach) {
        double taken = 0;
        for (int tone = std::max(peak - reach, 0); tone <= std::min(peak + reach, 255); ++tone)
            taken += std::exchange(counts[tone], 0);
        return taken;
    };
    const auto commonest = [&counts] { return static_cast<int>(std::ranges::max_element(counts) - counts.begin()); };
    const int peak = commonest();
    const double first = takeAround(peak, 3);
    // Uneven light spreads the paper's tone over the neighbouring values.
    const double spread = takeAround(peak, 20);
    return spread < 0.3 * first && first + takeAround(commonest(), 3) > 0.55 * all;
}

Tones tonesOf(const QImage& image)
{
    constexpr int usualSide = 2100;
    constexpr double mostFlatPixels = 20e6;
    Tones tones{.isFlat = isFlat(image),
                .isLightOnTransparent = image.hasAlphaChannel() && isLightOnTransparent(image)};
    if (image.hasAlphaChannel()) {
        tones.pixels = QImage(image.size(), QImage::Format_RGB32);
        tones.pixels.fill(tones.isLightOnTransparent ? Qt::black : Qt::white);
        QPainter(&tones.pixels).drawImage(image.rect(), image);
    } else {
        tones.pixels = image.convertToFormat(QImage::Format_RGB32);
    }
    if (tones.pixels.isNull())
        throw std::bad_alloc();
    tones.colour = cv::Mat(image.height(), image.width(), CV_8UC4, const_cast<uchar*>(tones.pixels.constBits()),
                           static_cast<std::size_t>(tones.pixels.bytesPerLine()));

    // In a flat picture every pixel may be a cell.
    const double pixels = static_cast<double>(tones.colour.total());
    tones.reduction = cvCeil(std::sqrt(pixels / (tones.isFlat ? mostFlatPixels : usualSide * usualSide)));
    if (tones.reduction > 1) {
        const cv::Size size = tones.colour.size() / tones.reduction;
        cv::Mat reduced;
        cv::resize(tones.colour(cv::Rect({}, size * tones.reduction)), reduced, size, 0, 0, cv::INTER_AREA);
        tones.colour = reduced;
        tones.pixels = {};
    }
    cv::cvtColor(tones.colour, tones.grey, cv::COLOR_BGRA2GRAY);
    return tones;
}

double middleTone(const cv::Mat& grey)
{
    cv::Mat light;
    cv::threshold(grey, light, 0, 255, cv::THRESH_OTSU);
    return (cv::mean(grey, light)[0] + cv::mean(grey, ~light)[0]) / 2;
}

int toneAtShare(const cv::Mat& grey, double share)
{
    Histogram counts = histogramOf(grey);
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    return static_cast<int>(std::ranges::lower_bound(counts, share * counts.back()) - counts.begin());
}

} // namespace gridwright

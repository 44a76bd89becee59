#include "modules/pictures/find/dark_pixels.h"

namespace gridwright {

std::optional<CellMask> darkPixels(const QImage& image, const Control& control, BrightColours brightColours)
{
    constexpr int stripLines = 64;
    constexpr int half = 128;
    CellMask dark({image.width(), image.height()});
    CellMask deep(dark.size());
    for (int top = 0; top < image.height(); top += stripLines) {
        if (!control.proceed(static_cast<double>(top) / image.height()))
            return std::nullopt;
        const QImage strip = image.copy(0, top, image.width(), std::min(stripLines, image.height() - top))
                                 .convertToFormat(QImage::Format_ARGB32);
        if (strip.isNull())
            throw std::bad_alloc();
        for (int line = 0; line < strip.height(); ++line) {
            const auto* pixels = reinterpret_cast<const QRgb*>(strip.constScanLine(line));
            for (int x = 0; x < strip.width(); ++x) {
                if (qGray(pixels[x]) >= half || qAlpha(pixels[x]) < half)
                    continue;
                dark.insert({top + line, x});
                if (std::max({qRed(pixels[x]), qGreen(pixels[x]), qBlue(pixels[x])}) < half + half / 4)
                    deep.insert({top + line, x});
            }
        }
    }
    return brightColours == BrightColours::Ignore && deep.count() * 2 > dark.count() ? std::move(deep)
                                                                                     : std::move(dark);
}

CellMask cellMaskOf(const cv::Mat& mask)
{
    CellMask cells({mask.cols, mask.rows});
    for (int row = 0; row < mask.rows; ++row) {
        const uchar* const pixels = mask.ptr(row);
        const std::span<std::uint64_t> words = cells.row(row);
        for (int column = 0; column < mask.cols; ++column)
            words[column >> 6] |= std::uint64_t{pixels[column] & 1U} << (column & 63);
    }
    return cells;
}

} // namespace gridwright

#include "modules/gifs/gif_writer.h"

#include <gif_lib.h>

namespace gridwright {

namespace {

int appendBytes(GifFileType* gif, const GifByteType* bytes, int length)
{
    static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), length);
    return length;
}

bool putHeader(GifFileType* gif, const QImage& first)
{
    std::vector<GifColorType> colours;
    for (const QRgb colour : first.colorTable())
        colours.push_back({static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                           static_cast<GifByteType>(qBlue(colour))});
    const ColorMapObject palette{
        .ColorCount = static_cast<int>(colours.size()), .BitsPerPixel = 8, .SortFlag = false, .Colors = colours.data()};
    constexpr std::array<GifByteType, 3> loopForever{1, 0, 0};
    EGifSetGifVersion(gif, /*gif89=*/true);
    return EGifPutScreenDesc(gif, first.width(), first.height(), 8, 0, &palette) &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) && EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") &&
           EGifPutExtensionBlock(gif, loopForever.size(), loopForever.data()) && EGifPutExtensionTrailer(gif);
}

/// Returns the bounding box of the pixels that differ. It has at least one pixel, because a frame cannot be empty.
QRect changedPart(const QImage& before, const QImage& image)
{
    QRect changed = before.isNull() ? image.rect() : QRect();
    for (int row = 0; row < before.height(); ++row) {
        const std::string_view old(reinterpret_cast<const char*>(before.constScanLine(row)), before.width());
        const std::string_view line(reinterpret_cast<const char*>(image.constScanLine(row)), image.width());
        if (old == line)
            continue;
        const auto left = std::mismatch(old.begin(), old.end(), line.begin()).first - old.begin();
        const auto right = old.rend() - std::mismatch(old.rbegin(), old.rend(), line.rbegin()).first;
        changed |= QRect(static_cast<int>(left), row, static_cast<int>(right - left), 1);
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

bool putFrame(GifFileType* gif, QImage part, QPoint corner, int hundredths)
{
    const GraphicsControlBlock timing{.DisposalMode = DISPOSE_DO_NOT,
                                      .UserInputFlag = false,
                                      .DelayTime = hundredths,
                                      .TransparentColor = NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> block{};
    bool isWritten =
        EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, static_cast<int>(EGifGCBToExtension(&timing, block.data())),
                         block.data()) &&
        EGifPutImageDesc(gif, corner.x(), corner.y(), part.width(), part.height(), /*GifInterlace=*/false, nullptr);
    for (int row = 0; isWritten && row < part.height(); ++row)
        isWritten = EGifPutLine(gif, part.scanLine(row), part.width()) == GIF_OK;
    return isWritten;
}

} // namespace

QByteArray writeGif(int frames, int hundredthsPerFrame, const GifModule::FrameSource& source)
{
    constexpr int lastFrameHundredths = 250;
    QByteArray bytes;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(EGifOpen(&bytes, appendBytes, nullptr),
                                                             [](GifFileType* file) { EGifCloseFile(file, nullptr); });
    QImage before;
    for (int index = 0; index < frames; ++index) {
        const QImage image = source(index);
        if (!gif || image.isNull() || (index == 0 && !putHeader(gif.get(), image)))
            return {};
        const QRect part = changedPart(std::exchange(before, image), image);
        if (!putFrame(gif.get(), image.copy(part), part.topLeft(),
                      index + 1 < frames ? hundredthsPerFrame : lastFrameHundredths))
            return {};
    }
    gif.reset();
    return bytes;
}

} // namespace gridwright

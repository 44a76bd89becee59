#include "render/export/animation.h"

#include "io/classroom/assignment.h"
#include "io/files/module.h"
#include "io/messages/file_messages.h"
#include "io/messages/job_messages.h"
#include "io/messages/job_text.h"
#include "render/export/picture.h"

#include <QHash>

namespace gridwright {

namespace {

/// The frames of an animation that are shown, from before its first step to its last.
std::vector<int> framesOf(const Animation& animation, int most)
{
    const int last = animation.recording.frames;
    std::vector<int> frames(std::min(last, most - 1) + 1);
    for (std::int64_t index = 1; index < std::ssize(frames); ++index)
        frames[index] = static_cast<int>(index * last / (std::ssize(frames) - 1));
    return frames;
}

PictureOptions frameOptions(const Board& board, int cellPixels)
{
    return {cellPixels > 0 ? cellPixels
                           : std::clamp(900 / std::max(board.drawnSize().width, board.drawnSize().height), 1, 48)};
}

QList<QRgb> commonestColours(const QList<QImage>& images)
{
    QHash<QRgb, std::int64_t> counts;
    for (const QImage& image : images) {
        for (const QRgb colour : std::span(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / 4))
            ++counts[colour];
    }
    QList<QRgb> colours = counts.keys();
    std::ranges::sort(colours, {}, [&counts](QRgb colour) { return std::pair(-counts[colour], colour); });
    colours.resize(256, colours.front());
    return colours;
}

} // namespace

Expected<QByteArray, QString> gifOf(const Board& board, const Animation& animation, int cellPixels,
                                    const Control& control)
{
    const GifModule* const writer = moduleOf<GifModule>();
    if (!writer)
        return JobText::tr(
            "The part of Gridwright that writes GIFs, or giflib, is not installed. Export numbered frames instead.");
    const PictureOptions options = frameOptions(board, cellPixels);
    QList<QImage> samples;
    for (const int frame : framesOf(animation, 3)) {
        const auto image = pictureOf(board, animation.at(frame), options, {control.stop});
        if (!image)
            return describe(image.error(), Audience::Window);
        samples << *image;
    }
    constexpr qsizetype mostBytesDrawn = qsizetype{1} << 30;
    const std::vector<int> frames = framesOf(
        animation, static_cast<int>(std::clamp<qsizetype>(mostBytesDrawn / samples.front().sizeInBytes(), 10, 150)));
    const auto count = static_cast<int>(frames.size());
    const QByteArray gif =
        writer->write(count, std::clamp(800 / count, 5, 40), [&, colours = commonestColours(samples)](int index) {
            const auto image = pictureOf(board, animation.at(frames[index]), options);
            return image && control.proceed(index / static_cast<double>(count))
                       ? image->convertToFormat(QImage::Format_Indexed8, colours)
                       : QImage();
        });
    if (gif.isEmpty())
        return describe(
            PictureError{control.cancelled() ? PictureError::Kind::Cancelled : PictureError::Kind::OutOfMemory},
            Audience::Window);
    return gif;
}

QString writeFrames(const FilePath& folder, const Board& board, const Animation& animation, int cellPixels,
                    const Control& control)
{
    const auto pathOf = [&folder](std::size_t index) {
        return folder / QStringLiteral("frame-%1.png").arg(index + 1, 4, 10, QChar(u'0'));
    };
    if (pathOf(0).exists())
        return JobText::tr("%1: this folder holds frames already. Choose another.").arg(folder.text());
    const std::vector<int> frames = framesOf(animation, 1000);
    for (std::size_t index = 0;
         index < frames.size() && control.proceed(static_cast<double>(index) / static_cast<double>(frames.size()));
         ++index) {
        const auto png =
            pictureFile(PictureKind::Png, board, animation.at(frames[index]), frameOptions(board, cellPixels));
        if (!png)
            return describe(png.error(), Audience::Window);
        if (const std::optional<FileError> error = writeIntoFolder(pathOf(index), *png))
            return describe(*error, Audience::Window);
    }
    return {};
}

} // namespace gridwright

#include "io/formats/codecs/image.h"

#include "io/formats/legend/ends.h"
#include "io/formats/legend/legend_draft.h"
#include "io/formats/picture/pixel_detail.h"

#include <QRect>
#include <QRegularExpression>

namespace gridwright {

namespace {

/// Checks only for signatures that no text grid begins with. Asking Qt would load its image plugins for every file.
bool isImage(const Input& input)
{
    const QByteArray& bytes = input.bytes;
    const QByteArray head = bytes.left(512);
    const bool isBinary = head.left(16).contains('\0') && TextEncoding::of(bytes).mark.isEmpty();
    const auto beginsWithAny = [&head](std::initializer_list<QByteArrayView> signatures) {
        return std::ranges::any_of(signatures,
                                   [&head](QByteArrayView signature) { return head.startsWith(signature); });
    };
    return beginsWithAny({"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a", "/* XPM */", "\xFF\x0A"}) || isNetpbm(bytes) ||
           isPdf(bytes) || (head.trimmed().startsWith('<') && head.contains("<svg")) ||
           (isBinary && (beginsWithAny({"BM", "RIFF", "II*", "MM", "icns", "\x8AMNG", {"\0\0", 2}}) ||
                         bytes.endsWith(QByteArrayView("TRUEVISION-XFILE.", 18))));
}

} // namespace

bool isPdf(const QByteArray& bytes)
{
    constexpr qsizetype mostBlankBytes = 64;
    return bytes.left(mostBlankBytes).trimmed().startsWith("%PDF-");
}

bool isNetpbm(const QByteArray& bytes)
{
    static const QRegularExpression head(QStringLiteral(R"(^P[1-6](?:(?:\s|#[^\n]*\n)+\d+){2}\s)"));
    return bytes.startsWith('P') && head.match(QString::fromLatin1(bytes.left(2000))).hasMatch();
}

CellsOrIssue withPixelEnds(CellsOrIssue cells, const PictureSetup& setup)
{
    if (!cells || (!setup.start && !setup.end))
        return cells;
    const Picture& picture = *cells->picture;
    if (!cells->ends) {
        Board board = LegendDraft(*cells).board;
        if (const std::optional<Cell> wall = board.legend.find("#"))
            board.legend.setRole(*wall, Role::Wall);
        cells->ends = guessEnds(board);
    }
    for (const auto& [pixel, set] : {std::pair(setup.start, &cells->ends->start), {setup.end, &cells->ends->end}}) {
        if (pixel && !QRect({}, picture.size).contains(*pixel))
            return FormatIssue{FormatIssue::Kind::OutsidePicture,
                               0,
                               {},
                               {pixelDetail(*pixel), sizeDetail({picture.size.width(), picture.size.height()})}};
        if (pixel && !picture.found)
            *set = {{picture.cellOf(*pixel)}, EndOrigin::Given};
    }
    return cells;
}

Format imageFormat()
{
    return {.info = {.name = "image"},
            .isText = false,
            .recognises = isImage,
            .read = readByModule<&PictureModule::readPicture>};
}

} // namespace gridwright

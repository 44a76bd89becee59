#include "formats/codecs/image.h"

namespace gridwright {

namespace {

CellsOrIssue (*pictureReader)(const Input&) = nullptr;

/// Only by signatures that no text has: Qt would also take some C source and XML for a picture.
bool isImage(const Input& input)
{
    const QByteArray& bytes = input.bytes;
    return bytes.startsWith("\x89PNG") || bytes.startsWith("\xFF\xD8\xFF") || bytes.startsWith("GIF87a") ||
           bytes.startsWith("GIF89a") || (bytes.startsWith("BM") && bytes.left(16).contains('\0'));
}

CellsOrIssue readPicture(const Input& input)
{
    return pictureReader ? pictureReader(input) : FormatIssue{FormatIssue::Kind::NoPictureReader};
}

} // namespace

void setPictureReader(CellsOrIssue (*read)(const Input&))
{
    pictureReader = read;
}

Format imageFormat()
{
    return {.info = {"image"}, .isText = false, .recognises = isImage, .read = readPicture};
}

} // namespace gridwright

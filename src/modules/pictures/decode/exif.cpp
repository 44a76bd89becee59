#include "modules/pictures/decode/exif.h"

#include <QTransform>
#include <QtEndian>

#include <array>

namespace gridwright {

namespace {

/// Returns the number at that place, or 0 if the bytes end before it does.
template <typename Number>
Number numberAt(QByteArrayView bytes, qint64 place, bool isBigEndian)
{
    if (place + qint64{sizeof(Number)} > bytes.size())
        return 0;
    return isBigEndian ? qFromBigEndian<Number>(bytes.data() + place) : qFromLittleEndian<Number>(bytes.data() + place);
}

/// Returns the bytes from the start of the EXIF chunk's data, or none. Each chunk has a head of 8 bytes, which holds
/// its name and its length.
QByteArrayView exifChunkOf(QByteArrayView file)
{
    constexpr int headBytes = 8;
    const bool isPng = file.startsWith("\x89PNG");
    if (!isPng && !file.startsWith("RIFF"))
        return {};
    for (qint64 chunk = isPng ? 8 : 12; chunk + headBytes <= file.size();) {
        if (file.sliced(isPng ? chunk + 4 : chunk).startsWith(isPng ? "eXIf" : "EXIF"))
            return file.sliced(chunk + headBytes);
        const qint64 length = numberAt<quint32>(file, isPng ? chunk : chunk + 4, isPng);
        // A PNG chunk ends in a checksum, and a WebP chunk is padded to an even length.
        chunk += headBytes + length + (isPng ? 4 : length % 2);
    }
    return {};
}

/// Returns the value of the orientation tag, or 0.
int orientationIn(QByteArrayView exif)
{
    constexpr int orientationTag = 0x0112;
    constexpr int entryBytes = 12;
    constexpr int valueOffset = 8;
    if (const QByteArrayView prefix("Exif\0\0", 6); exif.startsWith(prefix))
        exif = exif.sliced(prefix.size());
    const bool isBigEndian = exif.startsWith("MM");
    const qint64 directory = numberAt<quint32>(exif, 4, isBigEndian);
    const int entries = numberAt<quint16>(exif, directory, isBigEndian);
    for (int index = 0; index < entries; ++index) {
        const qint64 entry = directory + 2 + index * entryBytes;
        if (numberAt<quint16>(exif, entry, isBigEndian) == orientationTag)
            return numberAt<quint16>(exif, entry + valueOffset, isBigEndian);
    }
    return 0;
}

} // namespace

QImage turnedByExif(const QImage& image, const QByteArray& file)
{
    // These undo the orientations 2 to 8. Orientation 1 is upright.
    const std::array<QTransform, 7> turns{QTransform(-1, 0, 0, 1, 0, 0), QTransform(-1, 0, 0, -1, 0, 0),
                                          QTransform(1, 0, 0, -1, 0, 0), QTransform(0, 1, 1, 0, 0, 0),
                                          QTransform(0, 1, -1, 0, 0, 0), QTransform(0, -1, -1, 0, 0, 0),
                                          QTransform(0, -1, 1, 0, 0, 0)};
    const int index = orientationIn(exifChunkOf(file)) - 2;
    return index >= 0 && index < std::ssize(turns) ? image.transformed(turns[index]) : image;
}

} // namespace gridwright

#include "modules/pictures/find/decoding.h"

#include "core/grid/grid_limits.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImageReader>
#include <QLoggingCategory>
#include <QtEndian>

namespace gridwright {

namespace {

/// Whether the file is a JPEG that ends too early. Qt would fill the missing part with grey and report no error.
bool isTruncatedJpeg(const QByteArray& file)
{
    constexpr qsizetype headBytes = 4;
    qsizetype segment = 2;
    // A thumbnail has its own end marker, so the segments before the image data are skipped by their lengths.
    while (segment + headBytes <= file.size() && file[segment] == '\xFF' && file[segment + 1] != '\xDA')
        segment += 2 + qFromBigEndian<quint16>(file.constData() + segment + 2);
    return file.startsWith("\xFF\xD8") && segment < file.size() && file.indexOf("\xFF\xD9", segment) < 0;
}

} // namespace

Expected<QImage, FormatIssue> decodeUpright(const QByteArray& file)
{
    // The text in an SVG needs fonts, and fonts need a QGuiApplication, which the command line does not otherwise
    // create.
    if (!QCoreApplication::instance() && file.left(512).trimmed().startsWith('<')) {
        static int noArguments = 0;
        qputenv("QT_QPA_PLATFORM", "offscreen");
        [[maybe_unused]] static const auto* const application = new QGuiApplication(noArguments, nullptr);
    }
    // Silence Qt's warnings. A faulty colour profile does not matter here, and we report real faults ourselves.
    QLoggingCategory::setFilterRules(QStringLiteral("qt.gui.icc=false\nqt.gui.imageio*=false"));
    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); !limits::allowsGrid(size.width(), size.height()))
        return FormatIssue{FormatIssue::Kind::PictureTooLarge};
    QImageReader::setAllocationLimit(0);
    QImage image = isTruncatedJpeg(file) ? QImage() : reader.read();
    if (image.isNull())
        return FormatIssue{FormatIssue::Kind::BadPicture};
    return image;
}

} // namespace gridwright

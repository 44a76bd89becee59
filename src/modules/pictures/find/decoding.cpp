#include "modules/pictures/find/decoding.h"

#include "core/grid/grid_limits.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImageReader>
#include <QLoggingCategory>
#include <QtEndian>

namespace gridwright {

namespace {

/// Qt fills the missing part of such a file with grey, and reports nothing.
bool isTruncatedJpeg(const QByteArray& file)
{
    constexpr qsizetype headBytes = 4;
    qsizetype segment = 2;
    // A thumbnail has an end of its own, so the segments before the scan are skipped by their lengths.
    while (segment + headBytes <= file.size() && file[segment] == '\xFF' && file[segment + 1] != '\xDA')
        segment += 2 + qFromBigEndian<quint16>(file.constData() + segment + 2);
    return file.startsWith("\xFF\xD8") && segment < file.size() && file.indexOf("\xFF\xD9", segment) < 0;
}

} // namespace

Expected<QImage, FormatIssue> decodeUpright(const QByteArray& file)
{
    // An SVG's text needs fonts, which the command line otherwise does without.
    if (!QCoreApplication::instance() && file.left(512).trimmed().startsWith('<')) {
        static int noArguments = 0;
        qputenv("QT_QPA_PLATFORM", "offscreen");
        [[maybe_unused]] static const auto* const application = new QGuiApplication(noArguments, nullptr);
    }
    // A flaw in a colour profile does not matter here, and one that does is told in our own words.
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

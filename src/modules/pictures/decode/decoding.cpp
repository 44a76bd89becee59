#include "modules/pictures/decode/decoding.h"

#include "core/grid/grid_limits.h"
#include "io/files/module.h"
#include "modules/pictures/decode/exif.h"
#include "modules/pictures/decode/svg.h"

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

/// Returns the name of the file's kind, if it is one for which Qt needs a plugin that may be missing.
QString kindThatNeedsAPlugin(const QByteArray& file)
{
    constexpr qsizetype brandBytes = 40;
    const QByteArray brands = file.mid(4, brandBytes);
    if (brands.startsWith("ftyp") && brands.contains("avif"))
        return "AVIF";
    if (brands.startsWith("ftyp") && (brands.contains("hei") || brands.contains("mif1")))
        return "HEIC";
    if (brands.startsWith("JXL ") || file.startsWith("\xFF\x0A"))
        return "JPEG XL";
    if (brands.startsWith("jP  "))
        return "JPEG 2000";
    if (file.startsWith("RIFF") && brands.mid(4).startsWith("WEBP"))
        return "WebP";
    if (file.startsWith(QByteArrayView("II*\0", 4)) || file.startsWith(QByteArrayView("MM\0*", 4)))
        return "TIFF";
    if (file.left(512).trimmed().startsWith('<'))
        return "SVG";
    return {};
}

} // namespace

Expected<QImage, FormatIssue> decodeUpright(const QByteArray& file)
{
    // The text in an SVG needs fonts, and fonts need a QGuiApplication, which the command line does not otherwise
    // create.
    if (!QCoreApplication::instance() && file.left(512).trimmed().startsWith('<')) {
        static int noArguments = 0;
        chooseWindowlessPlatform();
        [[maybe_unused]] static const auto* const application = new QGuiApplication(noArguments, nullptr);
    }
    // Silence Qt's warnings. A faulty colour profile does not matter here, and we report real faults ourselves.
    QLoggingCategory::setFilterRules(QStringLiteral("qt.gui.icc=false\nqt.gui.imageio*=false"));
    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QString kind = kindThatNeedsAPlugin(file);
    if (!kind.isEmpty() && !reader.canRead() &&
        !QImageReader::supportedImageFormats().contains(kind.toLower().toUtf8()))
        return FormatIssue{.kind = FormatIssue::Kind::NoPicturePlugin, .details = {kind}};
    const QSize size = reader.size();
    if (!limits::allowsGrid(size.width(), size.height()))
        return FormatIssue{FormatIssue::Kind::PictureTooLarge};
    QImageReader::setAllocationLimit(0);
    const bool isTurnedByQt = reader.transformation() != QImageIOHandler::TransformationNone;
    QImage image;
    if (reader.format().startsWith("svg"))
        image = renderSvg(file, size);
    else if (!isTruncatedJpeg(file))
        image = reader.read();
    if (image.isNull())
        return FormatIssue{FormatIssue::Kind::BadPicture};
    return isTurnedByQt ? image : turnedByExif(image, file);
}

Expected<DecodedPage, FormatIssue> decodePage(const QByteArray& file, int page)
{
    if (isPdf(file)) {
        const auto* const pdf = moduleOf<PdfModule>();
        if (!pdf)
            return FormatIssue{FormatIssue::Kind::NoPdfReader};
        return pdf->renderPage(file, page);
    }
    if (page > 1)
        return FormatIssue{.kind = FormatIssue::Kind::NoSuchPage, .details = {"1"}};
    auto image = decodeUpright(file);
    if (!image)
        return image.error();
    return DecodedPage{.image = std::make_shared<const QImage>(std::move(*image))};
}

} // namespace gridwright

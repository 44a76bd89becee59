#include "modules/pdf/pdf_pages.h"

#include "core/grid/grid_limits.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfDocument>

#include <cmath>

namespace gridwright {

namespace {

/// Returns the size in pixels at which to render a page of that size in points.
QSizeF pixelsForPage(QSizeF points)
{
    constexpr double pointsPerInch = 72;
    constexpr double usualDotsPerInch = 200;
    constexpr double leastDotsPerInch = 100;
    constexpr double leastLongSide = 1600;
    constexpr double usualMostPixels = 16e6;
    const double wanted =
        std::max(usualDotsPerInch / pointsPerInch, leastLongSide / std::max(points.width(), points.height()));
    const double affordable = std::sqrt(usualMostPixels / (points.width() * points.height()));
    return points * std::max(std::min(wanted, affordable), leastDotsPerInch / pointsPerInch);
}

} // namespace

Expected<DecodedPage, FormatIssue> renderPdfPage(const QByteArray& file, int page)
{
    using Kind = FormatIssue::Kind;
    QBuffer buffer;
    buffer.setData(file);
    buffer.open(QIODevice::ReadOnly);
    QPdfDocument document;
    document.load(&buffer);
    if (document.error() == QPdfDocument::Error::IncorrectPassword ||
        document.error() == QPdfDocument::Error::UnsupportedSecurityScheme)
        return FormatIssue{Kind::LockedPdf};
    if (document.status() != QPdfDocument::Status::Ready || document.pageCount() < 1)
        return FormatIssue{Kind::BadPdf};
    if (page > document.pageCount())
        return FormatIssue{.kind = Kind::NoSuchPage, .details = {QString::number(document.pageCount())}};
    const QSizeF points = document.pagePointSize(page - 1);
    if (points.isEmpty())
        return FormatIssue{Kind::BadPdf};

    const QSizeF wanted = pixelsForPage(points);
    const QSize size = wanted.boundedTo({limits::gridSide + 1, limits::gridSide + 1}).toSize().expandedTo({1, 1});
    if (!limits::allowsGrid(size.width(), size.height()))
        return FormatIssue{Kind::PictureTooLarge};
    QImage image = document.render(page - 1, size);
    if (image.isNull())
        return FormatIssue{Kind::BadPdf};
    // The page is transparent where nothing is printed.
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(image.rect(), Qt::white);
    painter.end();
    image.reinterpretAsFormat(QImage::Format_RGB32);
    return DecodedPage{.image = std::make_shared<const QImage>(std::move(image)), .pages = document.pageCount()};
}

} // namespace gridwright

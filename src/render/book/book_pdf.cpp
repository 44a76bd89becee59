#include "render/book/book_pdf.h"

#include "render/book/book_layout.h"
#include "render/book/book_pages.h"
#include "render/book/print_ready_pdf.h"
#include "render/scene/scene.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace gridwright {

namespace {

/// A standard size has the whole numbers of points that programs know it by, such as 595 by 842 for A4.
QSizeF trimInPoints(QSizeF millimetres)
{
    for (const QPageSize::PageSizeId id : {QPageSize::A4, QPageSize::A5}) {
        if (QPageSize::size(id, QPageSize::Millimeter) == millimetres)
            return QPageSize::sizePoints(id);
        if (QPageSize::size(id, QPageSize::Millimeter) == millimetres.transposed())
            return QPageSize::sizePoints(id).transposed();
    }
    return millimetres * Length{1}.points();
}

} // namespace

QByteArray pdfOfBook(const Book& book, const Control& control)
{
    const BookSettings& settings = book.settings;
    const PrintShopSettings shop{
        .trim = trimInPoints(settings.trim), .bleed = settings.bleed.points(), .isGrey = settings.isGrey};
    // Qt's pages have whole numbers of points, so the book's page lies in the bottom left corner of a larger one.
    const QSize paper(static_cast<int>(shop.trim.width() + 2 * shop.bleed) + 1,
                      static_cast<int>(shop.trim.height() + 2 * shop.bleed) + 1);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(QStringLiteral("Gridwright"));
    writer.setTitle(settings.title);
    writer.setPageLayout({QPageSize(paper, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    const double dotsPerPoint = writer.resolution() / Length::pointsPerInch;

    requireMemoryForShapes();
    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.scale(dotsPerPoint, dotsPerPoint);
    painter.translate(shop.bleed, paper.height() - shop.bleed - shop.trim.height());
    painter.scale(Length{1}.points(), Length{1}.points());
    const int pages = BookLayout(book).pageCount();
    constexpr double shareOfDrawing = 0.9;
    for (int page = 0; page < pages; ++page) {
        if (!control.proceed(shareOfDrawing * page / pages))
            return {};
        requireMemoryForShapes();
        if (page > 0)
            writer.newPage();
        drawBookPage(painter, book, page);
    }
    painter.end();
    return printReadyPdf(buffer.data(), shop);
}

} // namespace gridwright

#include "drawn_maze.h"
#include "io/formats/reading.h"
#include "modules/pictures/decode/decoding.h"
#include "support/grid_text.h"
#include "support/pdf_of_pages.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QImageReader>
#include <QtEndian>

using namespace gridwright;
using namespace gridwright::test;

namespace {

using IssueKind = FormatIssue::Kind;

/// A PDF of one empty page. It has no table of its objects, which a reader rebuilds.
QByteArray emptyPdf(const QByteArray& pageSize, const QByteArray& inTrailer = {})
{
    return "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> "
           "endobj\n"
           "3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 " +
           pageSize + "]>> endobj\ntrailer <</Root 1 0 R" + inTrailer + ">>\n%%EOF\n";
}

QByteArray exifWith(int orientation)
{
    return QByteArray::fromHex("4d4d002a00000008 0001 0112 0003 00000001 000" + QByteArray::number(orientation) +
                               "0000 00000000");
}

template <typename Number>
QByteArray bytesOf(Number number)
{
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

} // namespace

class PictureFilesTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random{1};
    const std::array<DrawnMaze, 2> m_mazes{DrawnMaze::rectangular(m_random, 7, 7),
                                           DrawnMaze::rectangular(m_random, 9, 6)};

    QImage imageOfMaze(int index) { return QImage::fromData(spoil(m_mazes[index], 0, m_random, 400).file); }

    static Expected<Reading, FormatIssue> readPdfPage(const QByteArray& file, int page)
    {
        return readGrid(file, {.setup = {.part = {.picture = {.page = page}}}});
    }

private slots:
    void aPdfOpensAtItsFirstMazeOrAtTheNamedPage()
    {
#ifndef GRIDWRIGHT_HAS_PDF
        QCOMPARE(readGrid(emptyPdf("100 100")).error().kind, IssueKind::NoPdfReader);
        return;
#endif
        const QByteArray book = pdfOf({QImage(), imageOfMaze(0), imageOfMaze(1)});
        const auto first = readGrid(book);
        QCOMPARE(cellsOf(first->board), m_mazes[0].cells);
        QCOMPARE(first->warnings.at(0).kind, IssueKind::SeveralPages);
        QCOMPARE(first->warnings.at(0).details, QStringList({"2", "3"}));
        const auto last = readPdfPage(book, 3);
        QCOMPARE(cellsOf(last->board), m_mazes[1].cells);
        QVERIFY(last->isSure());
        QCOMPARE(readPdfPage(book, 1).error().kind, IssueKind::NoMazeOnPage);
        QCOMPARE(readPdfPage(book, 4).error().kind, IssueKind::NoSuchPage);
        QCOMPARE(readPdfPage(fileOf(imageOfMaze(0)), 2).error().kind, IssueKind::NoSuchPage);
    }

    void aPdfThatCannotBeReadSaysWhy()
    {
#ifndef GRIDWRIGHT_HAS_PDF
        QSKIP("This build cannot read PDF files.");
#endif
        QCOMPARE(readGrid("%PDF-1.4\nand then nothing").error().kind, IssueKind::BadPdf);
        QCOMPARE(readGrid(emptyPdf("100 100")).error().kind, IssueKind::NoMaze);
        QCOMPARE(readGrid(emptyPdf("14400 14400")).error().kind, IssueKind::PictureTooLarge);
        const QByteArray hash = '<' + QByteArray(64, 'a') + '>';
        const QByteArray locked = "/Encrypt<</Filter/Standard/V 1/R 2/P -4/O" + hash + "/U" + hash + ">>";
        QCOMPARE(readGrid(emptyPdf("100 100", locked)).error().kind, IssueKind::LockedPdf);
    }

    void anSvgIsEnlargedOnlyIfItsLinesAreThin()
    {
        if (!QImageReader::supportedImageFormats().contains("svg"))
            QSKIP("This Qt cannot read SVG files.");
        const auto svgOf = [this](int side, double lineWidth) {
            QString path;
            for (const QLineF& wall : m_mazes[0].walls)
                path += QStringLiteral("M%1 %2L%3 %4").arg(wall.x1()).arg(wall.y1()).arg(wall.x2()).arg(wall.y2());
            return QStringLiteral(
                       "<svg xmlns='http://www.w3.org/2000/svg' width='%1' height='%1' viewBox='-0.1 -0.1 1.2 1.2'>"
                       "<path d='%2' stroke='black' stroke-linecap='square' stroke-width='%3'/></svg>")
                .arg(side)
                .arg(path)
                .arg(lineWidth)
                .toUtf8();
        };
        QCOMPARE(readGrid(svgOf(200, 0.02))->source.picture->size, QSize(200, 200));
        const auto tiny = readGrid(svgOf(16, 0.004));
        QCOMPARE(cellsOf(tiny->board), m_mazes[0].cells);
        QVERIFY(tiny->source.picture->size.width() * 0.004 / 1.2 >= 1);
    }

    /// Qt itself turns a JPEG, so that is the reference.
    void exifTurnsAPngAndAWebPAsItTurnsAJpeg()
    {
        QImage image(32, 16, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter(&image).fillRect(0, 0, 8, 8, Qt::black);
        const auto darkPixelsOf = [](const QByteArray& file) {
            return decodeUpright(file)->convertToFormat(QImage::Format_Mono, Qt::ThresholdDither);
        };
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const QByteArray exif = exifWith(orientation);
            const auto length = static_cast<quint32>(exif.size());
            const QImage wanted =
                darkPixelsOf(fileOf(image, "JPEG").insert(2, QByteArray::fromHex("ffe1 0022 457869660000") + exif));
            // The chunk follows the PNG's header. A decoder skips it, so its checksum need not be right.
            const QByteArray chunk = bytesOf(qToBigEndian(length)) + "eXIf" + exif + "none";
            QCOMPARE(darkPixelsOf(fileOf(image).insert(33, chunk)), wanted);
            if (isWindows && !QImageReader::supportedImageFormats().contains("webp"))
                continue;
            QCOMPARE(darkPixelsOf(fileOf(image, "WEBP") + "EXIF" + bytesOf(qToLittleEndian(length)) + exif), wanted);
        }
    }

    void aKindWithoutItsPluginIsNamed()
    {
        if (QImageReader::supportedImageFormats().contains("heic"))
            QSKIP("This system reads HEIC.");
        const FormatIssue error = readGrid(QByteArray::fromHex("00000018") + "ftypheic" + QByteArray(40, '\0')).error();
        QCOMPARE(error.kind, IssueKind::NoPicturePlugin);
        QCOMPARE(error.details, QStringList{"HEIC"});
    }
};

GRIDWRIGHT_TEST(PictureFilesTest)
#include "tst_picture_files.moc"

#include "drawn_maze.h"
#include "io/formats/picture_file.h"
#include "support/grid_text.h"
#include "support/test.h"

#include <QImage>

using namespace gridwright;
using namespace gridwright::test;

class ImageTest : public QObject {
    Q_OBJECT

private slots:
    void reducesToCells_data();
    void reducesToCells();
    void readsScaledAndLossyPictures();
    void bridgesLinesOfCellsThatAreAlike();
    void readsCellsThatAreNotSquare();
    void looksThroughColoursAndTransparency();
    void tellsLightWallsAmongBlocks();
    void takesItsEndsFromTheChunk();
    void refusesBeforeDecoding();

private:
    static Board maze()
    {
        return boardFrom("# #######\n#   #   #\n### # # #\n#     # #\n# ##### #\n#   #   #\n####### #\n");
    }

    static QImage drawn(const Board& board, int wall, int corridor, int margin)
    {
        const auto length = [&](int cells) { return cells / 2 * (wall + corridor) + wall; };
        const auto cellAt = [&](int pixel) {
            return pixel / (wall + corridor) * 2 + (pixel % (wall + corridor) < wall ? 0 : 1);
        };
        QImage image(length(board.grid.columns()) + 2 * margin, length(board.grid.rows()) + 2 * margin,
                     QImage::Format_ARGB32);
        image.fill(Qt::white);
        for (int y = 0; y < length(board.grid.rows()); ++y) {
            for (int x = 0; x < length(board.grid.columns()); ++x) {
                if (board.isWall({cellAt(y), cellAt(x)}))
                    image.setPixel(margin + x, margin + y, qRgb(20, 20, 20));
            }
        }
        return image;
    }

    static QString cellsIn(const QImage& image, const char* format = "PNG")
    {
        const auto reading = readGrid(fileOf(image, format));
        return reading ? cellsOf(reading->board) : QString();
    }
};

void ImageTest::reducesToCells_data()
{
    QTest::addColumn<int>("wall");
    QTest::addColumn<int>("corridor");
    QTest::addColumn<int>("margin");
    for (const int margin : {0, 3, 10}) {
        for (const auto& widths : {std::pair{1, 1}, {1, 2}, {1, 9}, {2, 14}, {5, 5}, {6, 3}, {10, 20}})
            QTest::addRow("%d and %d in %d", widths.first, widths.second, margin)
                << widths.first << widths.second << margin;
    }
}

void ImageTest::reducesToCells()
{
    QFETCH(int, wall);
    QFETCH(int, corridor);
    QFETCH(int, margin);
    QCOMPARE(cellsIn(drawn(maze(), wall, corridor, margin)), cellsOf(maze()));
}

void ImageTest::readsScaledAndLossyPictures()
{
    const QImage image = drawn(maze(), 3, 12, 5);
    QCOMPARE(cellsIn(image.scaledToWidth(image.width() * 17 / 10, Qt::SmoothTransformation)), cellsOf(maze()));
    QCOMPARE(cellsIn(image, "JPEG"), cellsOf(maze()));
    QCOMPARE(cellsIn(image, "BMP"), cellsOf(maze()));
}

void ImageTest::bridgesLinesOfCellsThatAreAlike()
{
    const Board corridors =
        boardFrom("# #########\n# #       #\n# # ##### #\n#       # #\n######### #\n#         #\n# #########\n");
    const QImage image = drawn(corridors, 2, 14, 10);
    QCOMPARE(cellsIn(image), cellsOf(corridors));
    QCOMPARE(cellsIn(image.scaledToWidth(image.width() * 17 / 10, Qt::SmoothTransformation)), cellsOf(corridors));
}

void ImageTest::readsCellsThatAreNotSquare()
{
    const QImage image = drawn(maze(), 5, 5, 5);
    QCOMPARE(cellsIn(image.scaled(image.width() * 2, image.height())), cellsOf(maze()));
}

void ImageTest::looksThroughColoursAndTransparency()
{
    QImage image = drawn(maze(), 2, 8, 4);
    image.setPixel(10, 10, qRgb(255, 0, 0));
    image.setPixel(0, 0, qRgba(0, 0, 0, 0));
    QCOMPARE(cellsIn(image), cellsOf(maze()));
}

void ImageTest::tellsLightWallsAmongBlocks()
{
    QImage image = drawn(maze(), 6, 6, 0);
    image.invertPixels();
    QCOMPARE(cellsIn(image), cellsOf(maze()));

    QImage onClear = drawn(maze(), 6, 6, 0);
    onClear.setAlphaChannel(image.convertToFormat(QImage::Format_Grayscale8));
    onClear.invertPixels();
    QCOMPARE(cellsIn(onClear), cellsOf(maze()));
}

void ImageTest::takesItsEndsFromTheChunk()
{
    const Board board = boardFrom("   \n E#\n  S\n");
    QImage image = drawn(board, 4, 4, 8);
    image.setText(PictureChunk::key, PictureChunk::of(board, 4, 8).text());
    QCOMPARE(meaningOf(readGrid(fileOf(image))->board), "___/_e#/__s");

    QImage enlarged = drawn(maze(), 4, 4, 8);
    enlarged.setText(PictureChunk::key, PictureChunk::of(board, 4, 8).text());
    QCOMPARE(readGrid(fileOf(enlarged))->board.ends.start.origin, EndOrigin::Opening);
}

void ImageTest::refusesBeforeDecoding()
{
    QImage wide(32'769, 1, QImage::Format_Mono);
    wide.fill(0);
    QCOMPARE(readGrid(fileOf(wide)).error().kind, FormatIssue::Kind::PictureTooLarge);
    QCOMPARE(readGrid(fileOf(drawn(maze(), 2, 8, 4)).left(60)).error().kind, FormatIssue::Kind::BadPicture);
}

GRIDWRIGHT_TEST(ImageTest)
#include "tst_images.moc"

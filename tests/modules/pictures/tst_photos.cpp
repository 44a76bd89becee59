#include "core/search/solve.h"
#include "drawn_maze.h"
#include "io/formats/reading.h"
#include "support/grid_text.h"
#include "support/test.h"

#include <QFile>
#include <QPainter>

using namespace gridwright;
using namespace gridwright::test;

namespace {

enum class MazeShape { Rectangular, Hexagonal, Round };

DrawnMaze mazeOfShape(MazeShape shape, std::mt19937& random)
{
    const int size = randomBetween(random, 7, 15);
    return shape == MazeShape::Round       ? DrawnMaze::round(random, size / 2 + 1)
           : shape == MazeShape::Hexagonal ? DrawnMaze::hexagonal(random, size, size)
                                           : DrawnMaze::rectangular(random, size, randomBetween(random, 7, 15));
}

/// Returns an empty text if the reading is right: it has the maze's cells, or at least its ends and about its route's
/// length.
QString faultOf(const Expected<Reading, FormatIssue>& reading, const DrawnMaze& maze, const SpoiledPicture& spoiled)
{
    if (!reading)
        return "refused";
    const Picture& picture = *reading->source.picture;
    const auto solution = solve(reading->puzzle());
    if (!solution || !solution->found())
        return "unsolved";
    const auto isAt = [&](Position cell, QPointF pixel) {
        return QLineF(picture.pixelOf(cell), pixel).length() < maze.corridor * spoiled.scale;
    };
    if (!isAt(solution->route.start, spoiled.start) || !isAt(solution->end, spoiled.end))
        return "other ends";
    const double share =
        lengthOf(lineOf(solution->route, reading->board, picture), picture) / (maze.routeLength * spoiled.scale);
    return share > 0.72 && share < 1.15 ? QString() : QStringLiteral("a route %1 times as long").arg(share);
}

/// Saves the picture in the folder that GRIDWRIGHT_PHOTO_FOLDER names, if that is set.
void keepForStudy(const SpoiledPicture& spoiled, const QString& name)
{
    QFile kept(qEnvironmentVariable("GRIDWRIGHT_PHOTO_FOLDER") + u'/' + name + ".png");
    if (qEnvironmentVariableIsSet("GRIDWRIGHT_PHOTO_FOLDER") && kept.open(QIODevice::WriteOnly))
        kept.write(spoiled.file);
}

} // namespace

class PhotosTest : public QObject {
    Q_OBJECT

private slots:
    void readsAMazeDespiteEachFlaw_data()
    {
        QTest::addColumn<unsigned>("flaws");
        const std::pair<const char*, unsigned> rows[] = {
            {"none", 0},
            {"tilt", Tilt},
            {"perspective", Perspective},
            {"shadow", Shadow},
            {"blur", Blur},
            {"noise", Noise},
            {"JPEG", Jpeg},
            {"caption", Caption},
            {"arrows", Arrows},
            {"inversion", Inversion},
            {"EXIF", ExifTurn},
            {"watermark", Watermark},
            {"table", Table},
            {"dim", Dim | Noise},
            {"crack", Crack},
            {"dots", Dots},
            {"a phone's photo", Tilt | Perspective | Shadow | Blur | Noise | ExifTurn | Caption | Table}};
        for (const auto& [name, flaws] : rows)
            QTest::newRow(name) << flaws;
    }

    void readsAMazeDespiteEachFlaw()
    {
        QFETCH(unsigned, flaws);
        std::mt19937 random(flaws);
        for (const MazeShape shape : {MazeShape::Rectangular, MazeShape::Hexagonal, MazeShape::Round}) {
            const DrawnMaze maze = mazeOfShape(shape, random);
            const SpoiledPicture spoiled = spoil(maze, flaws, random);
            const auto reading = readGrid(spoiled.file);
            const QString fault = faultOf(reading, maze, spoiled);
            if (!fault.isEmpty())
                keepForStudy(spoiled, QStringLiteral("flaws-%1-%2").arg(flaws).arg(static_cast<int>(shape)));
            QCOMPARE(fault, "");
            if (shape == MazeShape::Rectangular) {
                QCOMPARE(cellsOf(reading->board), maze.cells);
                QVERIFY(reading->board.tiling.isRooms());
            }
            QVERIFY(reading->isSure() || flaws == Crack);
        }
    }

    /// GRIDWRIGHT_PHOTOS sets the number of pictures.
    void noMixOfFlawsGivesAWrongAnswerWithoutAWarning()
    {
        const int count = std::max(qEnvironmentVariableIntValue("GRIDWRIGHT_PHOTOS"), 24);
        int right = 0;
        int sure = 0;
        QStringList misread;
        for (int seed = 0; seed < count; ++seed) {
            std::mt19937 random(seed);
            auto flaws = static_cast<unsigned>(random());
            flaws &= static_cast<unsigned>(random()) | Tilt | Jpeg;
            // In an inverted picture the dots would not be green and red, and the shadow would not be dark.
            flaws &= (flaws & (Dots | Shadow | Table)) != 0 ? ~unsigned{Inversion} : ~0U;
            const DrawnMaze maze = mazeOfShape(static_cast<MazeShape>(seed % 3), random);
            const SpoiledPicture spoiled =
                spoil(maze, flaws & ~(seed % 3 == 2 ? Arrows : 0U), random, randomBetween(random, 480, 800));
            const auto reading = readGrid(spoiled.file);
            const QString fault = faultOf(reading, maze, spoiled);
            const bool isSure = reading && reading->isSure() && solve(reading->puzzle());
            right += fault.isEmpty() ? 1 : 0;
            sure += fault.isEmpty() && isSure ? 1 : 0;
            if (!fault.isEmpty() && isSure)
                misread << QStringLiteral("seed %1: %2").arg(seed).arg(fault);
            if (!fault.isEmpty())
                keepForStudy(spoiled, QString::number(seed));
        }
        qInfo("%d of %d right, %d of them sure; %d wrong and sure", right, count, sure,
              static_cast<int>(misread.size()));
        QVERIFY2(misread.isEmpty(), qPrintable(misread.join(u'\n')));
        QVERIFY(right >= count * 9 / 10);
    }

    void aHalfFadedWallOnTheRouteIsReportedAsUnclear()
    {
        std::mt19937 random(3);
        DrawnMaze maze = DrawnMaze::rectangular(random, 10, 10);
        QLineF& faded = *std::ranges::find(maze.walls, maze.wallsBesideRoute.at(0));
        const QPoint cell = (faded.center() * 20).toPoint();
        faded.setP2(faded.pointAt(0.45));
        const auto reading = readGrid(spoil(maze, Tilt, random).file);
        QVERIFY(!reading->isSure());
        QCOMPARE(reading->warnings.at(0).kind, FormatIssue::Kind::UnclearWall);
        QCOMPARE(reading->warnings.at(0).at, (Position{cell.y(), cell.x()}));
    }

    void aRoundMazeWithoutOpeningsGetsNoEndsUntilTheyAreGiven()
    {
        std::mt19937 random(5);
        DrawnMaze maze = DrawnMaze::round(random, 5);
        const QPointF along = QLineF(maze.end, maze.start).normalVector().unitVector().p2() - maze.end;
        maze.walls.emplace_back(maze.start - along * 0.07, maze.start + along * 0.07);
        const SpoiledPicture spoiled = spoil(maze, 0, random);
        QCOMPARE(readGrid(spoiled.file)->board.ends, Ends());

        const QPoint inside = QLineF(spoiled.start, spoiled.end).pointAt(0.08).toPoint();
        const PictureSetup given{.start = inside, .end = spoiled.end.toPoint()};
        QCOMPARE(faultOf(readGrid(spoiled.file, {.setup = {.part = {.picture = given}}}), maze, spoiled), "");
        const PictureSetup beyond{.start = QPoint(560, 0)};
        QCOMPARE(readGrid(spoiled.file, {.setup = {.part = {.picture = beyond}}}).error().kind,
                 FormatIssue::Kind::OutsidePicture);
    }

    void cornersChooseOneOfTwoMazes()
    {
        std::mt19937 random(8);
        const std::array mazes{DrawnMaze::rectangular(random, 12, 12), DrawnMaze::rectangular(random, 7, 7)};
        QImage page(800, 400, QImage::Format_RGB32);
        for (int half = 0; half < 2; ++half)
            QPainter(&page).drawImage(400 * half, 0, QImage::fromData(spoil(mazes[half], 0, random, 400).file));
        QCOMPARE(cellsOf(readGrid(fileOf(page))->board), mazes[0].cells);
        const PictureSetup right{.corners = quadOf("455,60 745,55 740,340 460,345")};
        QCOMPARE(cellsOf(readGrid(fileOf(page), {.setup = {.part = {.picture = right}}})->board), mazes[1].cells);
    }

    void whatIsNoMazeOrIsDamagedIsRefused()
    {
        QImage sky(300, 200, QImage::Format_RGB32);
        sky.fill(Qt::white);
        QCOMPARE(readGrid(fileOf(sky)).error().kind, FormatIssue::Kind::NoMaze);
        QRadialGradient sun(100, 80, 150);
        sun.setStops({{0, Qt::yellow}, {0.2, Qt::white}, {1, Qt::darkBlue}});
        QPainter(&sky).fillRect(sky.rect(), sun);
        QCOMPARE(readGrid(fileOf(sky, "JPEG")).error().kind, FormatIssue::Kind::NoMaze);
        QVERIFY(!readGrid(fileOf(sky, "JPEG"), {.keepBadRows = true})->isSure());

        std::mt19937 random(1);
        const QByteArray jpeg = spoil(DrawnMaze::rectangular(random, 8, 8), Jpeg, random).file;
        QCOMPARE(readGrid(jpeg.left(jpeg.size() * 9 / 10)).error().kind, FormatIssue::Kind::BadPicture);
        std::stop_source stop;
        const Control cancelling{stop.get_token(),
                                 [&stop](double share) { (void)(share > 0.4 && stop.request_stop()); }};
        QCOMPARE(readGrid(jpeg, {}, cancelling).error().kind, FormatIssue::Kind::Cancelled);
    }

    void everyKindOfFileGivesTheSameCells()
    {
        std::mt19937 random(2);
        const DrawnMaze maze = DrawnMaze::rectangular(random, 8, 8);
        const QImage image = QImage::fromData(spoil(maze, 0, random, 256).file);
        for (const char* format : {"BMP", "PGM", "PPM", "TIFF", "WEBP", "XPM", "ICO"}) {
            const auto reading = readGrid(fileOf(image, format));
            QVERIFY2(reading && cellsOf(reading->board) == maze.cells, format);
        }
    }
};

GRIDWRIGHT_TEST(PhotosTest)
#include "tst_photos.moc"

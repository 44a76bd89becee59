#include "core/generator/generate.h"
#include "core/grid/lattice.h"
#include "core/search/solve.h"
#include "render/export/drawing_file.h"
#include "render/scene/theme.h"
#include "render/silhouette.h"
#include "render/vector/wall_shapes.h"
#include "support/boards.h"
#include "support/test.h"

#include <QPainter>
#include <QXmlStreamReader>
#include <QtMath>
#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

using namespace gridwright;
using namespace gridwright::test;

class DrawingsTest : public QObject {
    Q_OBJECT

    /// Qt SVG is the independent reader. Without it, the image is null.
    static QImage rendered([[maybe_unused]] const QByteArray& svg, [[maybe_unused]] int width)
    {
#ifdef QT_SVG_LIB
        QSvgRenderer reader(svg);
        const QSizeF size = reader.viewBoxF().size() * (width > 0 ? width / reader.viewBoxF().width() : 1);
        QImage image(qCeil(size.width()), qCeil(size.height()), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        reader.render(&painter, QRectF({}, size));
        return image;
#else
        return {};
#endif
    }

    /// The attributes of the elements in each group. Those of the root and outside groups are under "".
    static QMultiMap<QString, QXmlStreamAttributes> elementsOf(const QByteArray& svg)
    {
        QMultiMap<QString, QXmlStreamAttributes> elements;
        QString group;
        for (QXmlStreamReader xml(svg); !xml.atEnd(); xml.readNext()) {
            if (xml.name() == u"g")
                group = xml.attributes().value("id").toString();
            else if (xml.isStartElement() && xml.name() != u"title")
                elements.insert(group, xml.attributes());
        }
        return elements;
    }

    static Board mazeOn(const LatticePlan& plan, std::uint64_t seed = 1)
    {
        Recipe recipe{{.seed = seed, .braid = 0.3 * static_cast<double>(seed % 3), .lattice = plan}};
        if (seed % 2 == 0 && infoOf(plan.kind).takesShapes)
            recipe.shape = Silhouette::builtIn("heart");
        return *generate(recipe.at({}));
    }

    /// Counts the areas of dark or of light pixels. Dark ones are joined by their corners too.
    static int areasIn(const QImage& image, bool isDark)
    {
        CellMask left({image.width(), image.height()});
        CellMask::full(left.size()).forEach([&](Position at) {
            if ((qGray(image.pixel(at.column, at.row)) < 128) == isDark)
                left.insert(at);
        });
        int areas = 0;
        CellMask(left).forEach([&](Position seed) {
            // A sharp corner of the floor may end in a few pixels of their own.
            int pixels = 0;
            for (std::vector<Position> waiting{seed}; !waiting.empty();) {
                const Position at = waiting.back();
                waiting.pop_back();
                if (!left.size().contains(at) || !left.contains(at))
                    continue;
                left.remove(at);
                ++pixels;
                for (std::size_t way = 0; way < (isDark ? 8U : 4U); ++way)
                    waiting.push_back(at + directionOffsets[way]);
            }
            areas += pixels > 2 ? 1 : 0;
        });
        return areas;
    }

    /// Whether two lines of the outlines meet, other than neighbours at their common end.
    static bool crossOrTouch(const CurvePaths& outlines)
    {
        struct Segment {
            QLineF line;
            std::size_t next;
        };
        std::vector<Segment> segments;
        for (const CurvePath& outline : outlines) {
            const std::size_t first = segments.size();
            for (const Curve& curve : outline.curves) {
                const int parts = 1 + static_cast<int>(std::abs(curve.sweep) * 3);
                for (int part = 0; part < parts; ++part)
                    segments.push_back(
                        {{toQPoint(curve.pointAt(1.0 * part / parts)), toQPoint(curve.pointAt((part + 1.0) / parts))},
                         segments.size() + 1});
            }
            segments.back().next = first;
        }
        for (std::size_t one = 0; one < segments.size(); ++one) {
            const auto& [line, next] = segments[one];
            const QLineF& following = segments[next].line;
            const bool turnsBack = std::abs(line.angleTo(following) - 180) < 1;
            if (QLineF(line.p2(), following.p1()).length() > 1e-6 || turnsBack)
                return true;
            for (std::size_t other = 0; other < one; ++other) {
                const QLineF& second = segments[other].line;
                const bool areParallel = std::abs(line.dx() * second.dy() - line.dy() * second.dx()) < 1e-9;
                if (next != other && segments[other].next != one && !areParallel &&
                    line.intersects(second) == QLineF::BoundedIntersection)
                    return true;
            }
        }
        return false;
    }

    /// The reference is the picture that the window paints.
    static void compareOutlinesWithPixels(const Board& board, int cell, double wallWidth)
    {
        const PictureOptions options{
            .cellPixels = cell, .style = {.lineWidth = wallWidth, .ends = EndStyle::None, .wallColour = qRgb(0, 0, 0)}};
        const Overlay none;
        const CellLayout layout(cell, {8, 8}, options.style.tilingOf(board, false));
        const CurvePaths outlines = cuttingOutlinesOf({board, none, layout.withWallWidth(wallWidth)}).value();
        const QImage pixels = *pictureOf(board, none, options);
        const auto pieces =
            std::ranges::count_if(outlines, [](const CurvePath& path) { return path.signedArea() > 0; });
        QVERIFY(!crossOrTouch(outlines));
        const Lattice* const lattice = board.tiling.lattice();
        if (lattice && lattice->plan().floors > 1)
            return; // The picture has dark signs.
        QCOMPARE(pieces, areasIn(pixels, true));
        QCOMPARE(std::ssize(outlines) - pieces, areasIn(pixels, false) - 1);

        double area = 0;
        for (const CurvePath& outline : outlines)
            area += outline.signedArea();
        double dark = 0;
        CellMask::full({pixels.width(), pixels.height()}).forEach([&](Position at) {
            dark += qGray(pixels.pixel(at.column, at.row)) < 128 ? 1 : 0;
        });
        QVERIFY2(std::abs(area / dark - 1) < 0.12, qPrintable(QString::number(area / dark)));
    }

private slots:
    void outlinesOfSquaresMatchThePixels()
    {
        std::mt19937 random(4);
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            compareOutlinesWithPixels(randomBoard(random, {12, 9}, randomBetween(random, 25, 70)), 4, 0);
            Recipe recipe{{.seed = seed,
                           .braid = 0.25 * static_cast<double>(seed % 5),
                           .ends = static_cast<EndPlacement>(seed % 2)}};
            if (seed == 3)
                recipe.shape = Silhouette::builtIn("diamond");
            compareOutlinesWithPixels(*generate(recipe.at({15, 15})), 4, 2);
        }
    }

    void outlinesOfLatticesMatchThePixels()
    {
        for (const LatticePlan& plan :
             {LatticePlan{LatticeKind::Hex, {5, 5}}, LatticePlan{LatticeKind::Triangle, {8, 4}},
              LatticePlan::ofRings(3), LatticePlan{LatticeKind::Square, {3, 3}, 2}}) {
            for (std::uint64_t seed = 0; seed < 3; ++seed)
                compareOutlinesWithPixels(mazeOn(plan, seed), 12, seed == 1 ? 11.4 : 5);
        }
    }

    void wallsOfHexagonalCellsAreCutAsPieces()
    {
        Board board = boardFrom("###..\n#.#..\n###.#\n.....\n");
        board.tiling = Tiling::of({.kind = LatticeKind::Hex, .rooms = {5, 4}, .hasPassages = false});
        compareOutlinesWithPixels(board, 30, 0);
    }

    void aDrawingShowsWhatThePictureShows()
    {
        std::vector<Board> boards{*generate({.size = {15, 11}, .braid = 1}),
                                  *generate({.size = {15, 11}, .algorithm = "terrain"}),
                                  boardFrom("#######\n#Sa#A #\n#    E#\n#######\n")};
        boards.push_back(boards.front());
        boards.back().tiling = Tiling::rooms();
        for (const LatticePlan& plan :
             {LatticePlan{LatticeKind::Hex, {5, 4}, 2}, LatticePlan{LatticeKind::Triangle, {8, 4}},
              LatticePlan::ofRings(3), LatticePlan{LatticeKind::Weave, {5, 4}}})
            boards.push_back(mazeOn(plan));
        for (const Board& board : boards) {
            const Overlay route{.route = std::make_shared<const RouteIndex>(solve(board)->route)};
            const PictureOptions options{
                .cellPixels = 16, .style = {.walls = board.tiling.isRooms() ? WallStyle::Thin : WallStyle::Block}};
            const QImage picture = *pictureOf(board, route, options);
            const QByteArray svg = *pictureFile(PictureKind::Svg, board, route, options);
            const QImage drawing = rendered(svg, 0);
            if (drawing.isNull())
                QSKIP("Qt SVG is not installed.");
            int differing = 0;
            const QSize common = picture.size().boundedTo(drawing.size());
            CellMask::full({common.width(), common.height()}).forEach([&](Position at) {
                const int apart = qGray(picture.pixel(at.column, at.row)) - qGray(drawing.pixel(at.column, at.row));
                differing += std::abs(apart) > 70 ? 1 : 0;
            });
            QVERIFY2(differing < picture.width() * picture.height() / 50, QByteArray::number(differing));
            const auto elements = elementsOf(svg);
            QVERIFY(elements.contains("walls") && elements.contains("route") && elements.contains("ends"));
            QCOMPARE(elements.count(""), 2); // The root and the background.
        }
    }

    void aRoundWallIsAnArc()
    {
        const QByteArray svg = *pictureFile(PictureKind::Svg, mazeOn(LatticePlan::ofRings(5)), {});
        const QString walls = elementsOf(svg).value("walls").value("d").toString();
        QVERIFY(walls.contains(u'A') && !walls.contains(u'C'));
        QVERIFY(walls.count(u'M') < 50);
    }

    void blocksAreMergedAndShowNoSeam()
    {
        Board block = boardFrom("#\n");
        block.grid = Grid({200, 200}, block.grid.at({0, 0}));
        for (int row = 0; row < 200; row += 3)
            block.grid.set({row, 199}, *block.legend.add({" "}));
        const QByteArray svg = *pictureFile(PictureKind::Svg, block, {});
        QCOMPARE(elementsOf(svg).value("walls").value("d").count(u'Z'), 1);
        const QImage image = rendered(svg, 333);
        if (image.isNull())
            QSKIP("Qt SVG is not installed.");
        for (int along = 10; along < 320; ++along)
            QCOMPARE(image.pixel(along, along), Theme::light().wall);
    }

    void symbolsStayText()
    {
        Board board = boardFrom("Sabcd E\n");
        const std::array texts{"<", "&", "\x01", "]]>"};
        for (int index = 0; index < std::ssize(texts); ++index)
            board.grid.set({0, 1 + index}, *board.legend.add({texts[index], Role::Object}));
        QStringList found;
        QXmlStreamReader xml(*pictureFile(PictureKind::Svg, board, {}));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                found << xml.readElementText();
        }
        QVERIFY(!xml.hasError());
        QVERIFY2(found.contains("<") && found.contains("&") && found.contains("]]>"), qPrintable(found.join(u' ')));
    }

    void theCutPieceAndItsWallsHaveTheSizesThatWereAskedFor()
    {
        // Both have a wall at the middle of their left edge.
        for (const Board& board : {boardFrom("###\n# #\n###\n"), mazeOn(LatticePlan::ofRings(2))}) {
            const PictureOptions options{.width = Length{90}, .wallThickness = Length{3}, .isForCutting = true};
            const QByteArray svg = *pictureFile(PictureKind::Svg, board, {}, options);
            const auto elements = elementsOf(svg);
            QCOMPARE(elements.uniqueKeys(), (QStringList{"", "walls"}));
            QCOMPARE(elements.count(""), 1);
            QCOMPARE(elements.value("").value("width").toString(), "90mm");
            QCOMPARE(elements.value("walls").value("fill").toString(), "none");

            // With ten pixels to the millimetre, the wall on the left covers thirty.
            const QImage image = rendered(QByteArray(svg).replace("fill=\"none\"", "fill=\"black\""), 900);
            if (image.isNull())
                QSKIP("Qt SVG is not installed.");
            int thickness = 0;
            while (thickness < 100 && qGray(image.pixel(thickness, 440)) < 128)
                ++thickness;
            QVERIFY2(std::abs(thickness - 30) <= 1, QByteArray::number(thickness));
        }
    }

    void whatCannotBeCutIsRefused()
    {
        using enum PictureError::Kind;
        const Board maze = *generate({.size = {21, 21}});
        const auto errorOf = [](PictureKind kind, const Board& board) {
            return pictureFile(kind, board, {}, {.isForCutting = true}).error().kind;
        };
        QCOMPARE(errorOf(PictureKind::Png, maze), CannotCutPixels);
        QCOMPARE(errorOf(PictureKind::Svg, mazeOn({LatticeKind::Weave, {4, 4}})), CannotCutWeave);
        QCOMPARE(errorOf(PictureKind::Pdf, boardFrom("S E\n")), NothingToCut);

        PictureOptions options{.width = Length{50}, .wallThickness = Length{5}, .isForCutting = true};
        const Length most = pictureFile(PictureKind::Svg, maze, {}, options).error().thickestWall;
        options.wallThickness = most;
        QVERIFY(pictureFile(PictureKind::Svg, maze, {}, options));
        options.wallThickness->millimetres += 0.01;
        QCOMPARE(pictureFile(PictureKind::Svg, maze, {}, options).error().kind, WallsTooThick);
    }

    void lengthsAreReadWithTheirUnits()
    {
        for (const char* text : {"25.4mm", "2.54 cm", "2,54cm", "1in", "1\"", " 1 IN ", "72pt"})
            QVERIFY2(std::abs(lengthOfText(text).value_or(Length()).millimetres - 25.4) < 1e-9, text);
        for (const char* text : {"", "150", "mm", "-1mm", "1,500mm", "1e3mm", "3px", "nanmm"})
            QVERIFY2(!lengthOfText(text), text);
    }
};

GRIDWRIGHT_TEST(DrawingsTest)
#include "tst_drawings.moc"

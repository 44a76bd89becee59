#include "core/generator/generate.h"
#include "core/grid/lattice.h"
#include "core/search/solve.h"
#include "io/formats/reading.h"
#include "render/export/picture.h"
#include "render/scene/cell_face.h"
#include "render/scene/overview.h"
#include "render/scene/scene.h"
#include "render/scene/stamps.h"
#include "support/boards.h"
#include "support/test.h"

#include <QPainter>

using namespace gridwright;
using namespace gridwright::test;

class RenderTest : public QObject {
    Q_OBJECT

    static Overlay routeOf(const Board& board)
    {
        const auto solution = solve(board);
        return {.route = solution->found() ? std::make_shared<const RouteIndex>(solution->route) : nullptr};
    }
    static QImage painted(const Scene& scene, QSize size)
    {
        QImage image(size, QImage::Format_RGB32);
        StampCache stamps;
        paintScene(image, scene, stamps);
        return image;
    }

private slots:
    void aLatticeShowsEveryWallAndFloorInEveryBand()
    {
        const Theme theme = Theme::light();
        for (const LatticePlan& plan : {LatticePlan{LatticeKind::Hex, {40, 44}}, LatticePlan::ofRings(24),
                                        LatticePlan{LatticeKind::Triangle, {40, 28}, 2}}) {
            const Board maze = *generate({.lattice = plan});
            const Lattice& lattice = *maze.tiling.lattice();
            const CellLayout layout(7, {20, 20}, maze.tiling);
            const QPoint corner = layout.onSurface(lattice.extent()).toPoint() + QPoint(20, 20);
            const QImage image = painted({maze, {}, layout}, {corner.x(), corner.y()});
            const auto pixelAt = [&](Point point) {
                return image.pixel((layout.onSurface(point) - QPointF(0.5, 0.5)).toPoint());
            };
            int faults = 0;
            lattice.forEachRoom([&](Position room) {
                bool isPlain = maze.roleAt(room) == Role::Floor;
                lattice.forEachExit(room, [&](const Exit& exit) {
                    const bool isClosed = maze.isWall(exit.passage);
                    if (lattice.isStairs(exit.direction))
                        isPlain = isPlain && (isClosed || !exit.leadsToRoom());
                    else if (isClosed && maze.roleAt(room) == Role::Floor)
                        faults += qGray(pixelAt(lattice.edgeOf({room, exit.direction}).pointAt(0.5))) > 170 ? 1 : 0;
                });
                faults += isPlain && pixelAt(lattice.centreOf(room)) != theme.floor ? 1 : 0;
            });
            QCOMPARE(faults, 0);
            QCOMPARE(image.pixel(image.width() - 8, image.height() / 2), theme.canvas);
        }
    }

    void aPngOpensAsTheSameMaze()
    {
        std::mt19937 random(11);
        for (int round = 0; round < 60; ++round) {
            const Board board = randomBoard(random, {randomBetween(random, 2, 30), randomBetween(random, 1, 20)},
                                            randomBetween(random, 0, 90));
            const auto png = pictureFile(PictureKind::Png, board, routeOf(board), {randomBetween(random, 0, 20)});
            const auto reading = readGrid(*png);
            QVERIFY(reading);
            const Board& back = reading->board;
            QCOMPARE(back.grid.size(), board.grid.size());
            QCOMPARE(cellsWithRole(back.grid, back.legend, Role::Wall),
                     cellsWithRole(board.grid, board.legend, Role::Wall));
            QCOMPARE(back.ends.start.cells, board.ends.start.cells);
            QCOMPARE(back.ends.end.cells, board.ends.end.cells);
        }
    }

    void aPrintedStartArrowPointsAlongTheRoute()
    {
        // The start has four open neighbours, and only one of them leads to the end.
        constexpr int cell = 40;
        for (const Direction way : straightDirections) {
            Board board = boardFrom("#######\n### ###\n### ###\n#  S  #\n### ###\n### ###\n#######\n");
            const Position step = offsetOf(way);
            board.ends.end = {{Position{3, 3} + step + step}, EndOrigin::Given};
            const auto picture = pictureOf(board, {}, {.cellPixels = cell, .style = {.ends = EndStyle::Arrows}});
            QVERIFY(picture);
            // The arrow is widest at the base of its head, so most of its ink lies on the side to which it points.
            QPoint inkOffset;
            const QPoint centre(picture->width() / 2, picture->height() / 2);
            for (int y = -cell / 2; y < cell / 2; ++y) {
                for (int x = -cell / 2; x < cell / 2; ++x) {
                    if (picture->pixel(centre + QPoint(x, y)) == Theme::light().start)
                        inkOffset += QPoint(2 * x + 1, 2 * y + 1);
                }
            }
            const int along = QPoint::dotProduct(inkOffset, {step.column, step.row});
            QVERIFY(along > inkOffset.manhattanLength() * 3 / 4);
        }
    }

    void everyHeightHasItsLabelAndHigherOnesAreDarker()
    {
        const Board board = boardFrom("bbbb\nadcb\n");
        const Overlay overlay;
        const Scene scene{.board = board, .overlay = overlay, .layout = {20, {}}};
        QCOMPARE(CellFaces(scene).faceAt({0, 0}).label, "b");
        const auto greyOf = [&](const char* height) {
            return qGray(colourOfSymbol(board.legend, *board.legend.find(height), scene.theme));
        };
        QVERIFY(greyOf("a") > greyOf("b") && greyOf("b") > greyOf("c") && greyOf("c") > greyOf("d"));
    }

    void aRefusalNamesASizeThatWorks()
    {
        Board wide = boardFrom(" \n");
        wide.grid = Grid({9000, 3}, 0);
        const auto refused = pictureOf(wide, {}, {50});
        QVERIFY(!refused);
        QVERIFY(pictureOf(wide, {}, {refused.error().cellPixels}));
        QVERIFY(!pictureOf(wide, {}, {refused.error().cellPixels + 1}));
    }

    void theRouteAndAThinWallShowAtEveryZoom()
    {
        Board board = boardFrom("S #E\n");
        const Board symbols = board;
        board.grid = Grid({2000, 2000}, symbols.grid.at({0, 1}));
        for (int row = 1100; row < 2000; ++row)
            board.grid.set({row, 1001}, symbols.grid.at({0, 2}));
        board.ends = {{{{1001, 0}}, EndOrigin::Given}, {{{1001, 1999}}, EndOrigin::Given}};
        const Overlay overlay = routeOf(board);
        const Overview overview(board);
        for (double scale = 64; scale > 0.1; scale /= 1.7) {
            for (const Look look : {Look::Tiles, Look::Characters}) {
                const auto hasAround = [&](Position at, const std::function<bool(QRgb)>& isSought) {
                    const QPointF origin = QPointF(50, 50) - CellLayout(scale, {}).centreOf(at);
                    const QImage image = painted({.board = board,
                                                  .overlay = overlay,
                                                  .layout = {scale, origin},
                                                  .look = look,
                                                  .overview = &overview},
                                                 {100, 100});
                    bool found = false;
                    for (int pixel = 0; pixel < 25; ++pixel)
                        found = found || isSought(image.pixel(48 + pixel % 5, 48 + pixel / 5));
                    return found;
                };
                QVERIFY2(hasAround({1001, 1000}, [](QRgb colour) { return qRed(colour) > qBlue(colour) + 100; }),
                         QByteArray::number(scale));
                QVERIFY2(hasAround({1600, 1001}, [](QRgb colour) { return colour != Theme::light().floor; }),
                         QByteArray::number(scale));
            }
        }
    }

    void anOverviewThatFollowsEditsEqualsAFreshOne()
    {
        std::mt19937 random(5);
        Board board = randomBoard(random, {700, 450}, 30);
        Overview overview(board);
        for (int round = 0; round < 40; ++round) {
            const Span span{randomBetween(random, 0, 449), randomBetween(random, 0, 600), randomBetween(random, 1, 99)};
            const Edit edit{{{span, *board.legend.find(round % 2 == 0 ? "#" : " ")}}};
            applyEdit(board, edit);
            overview.follow(board, edit);
        }
        const Overview fresh(board);
        QVERIFY(fresh.coarsestShift() >= Overview::finestShift);
        for (int shift = Overview::finestShift; shift <= fresh.coarsestShift(); ++shift)
            QVERIFY(overview.level(shift) == fresh.level(shift));
    }
};

GRIDWRIGHT_TEST(RenderTest)
#include "tst_render.moc"

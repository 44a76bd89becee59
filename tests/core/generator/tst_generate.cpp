#include "core/analysis/check.h"
#include "core/generator/carver.h"
#include "core/generator/generate.h"
#include "core/generator/outline.h"
#include "core/search/solve.h"
#include "support/boards.h"
#include "support/test.h"

#include <QCryptographicHash>

#include <map>

using namespace gridwright;

namespace {

std::int64_t deadEndsOf(const Board& board)
{
    return check(board)->of(ProblemKind::DeadEnd).count;
}

} // namespace

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void everyMazeIsSolvableAndRoomMazesArePerfect()
    {
        std::mt19937 random(1);
        for (std::uint64_t seed = 0; seed < 45; ++seed) {
            const GridSize size{test::randomBetween(random, 4, 40), test::randomBetween(random, 2, 24)};
            for (const std::string& name : generatorNames()) {
                const Board board = *generate({size, name, seed, 0, static_cast<EndPlacement>(seed % 3)});
                const CheckReport report = *check(board);
                const std::string context = name + '\n' + test::textOf(board);
                QVERIFY((board.grid.size() == GridSize{size.width | 1, size.height | 1}));
                QVERIFY2(board.ends == markedEnds(board.grid, board.legend), context.c_str());
                QVERIFY2(report.solvable && (report.simple || !carvesRooms(name)), context.c_str());
                QCOMPARE(report.of(ProblemKind::SealedArea).count, 0);
                QCOMPARE(report.of(ProblemKind::Leak).count, 0);
                // A spanning tree has one passage fewer than it has rooms.
                const std::int64_t rooms = size.width / 2 * (size.height / 2);
                const std::int64_t open = board.grid.size().cells() - countSymbols(board.grid)[*board.legend.find("#")];
                QVERIFY(!carvesRooms(name) || open == 2 * rooms - 1 + (seed % 3 == 1 ? 2 : 0));
            }
        }
    }

    void braidOpensItsShareOfTheDeadEnds()
    {
        for (const char* name : {"backtracker", "kruskal", "prim", "wilson", "division"}) {
            const std::int64_t all = deadEndsOf(*generate({{61, 61}, name, 7}));
            QVERIFY(std::abs(deadEndsOf(*generate({{61, 61}, name, 7, 0.5})) - all / 2) <= 3);
            QCOMPARE(deadEndsOf(*generate({{61, 61}, name, 7, 1})), 0);
        }
    }

    void placesTheEnds()
    {
        const auto made = [](EndPlacement ends) { return *generate({{13, 9}, "kruskal", 3, 0, ends}); };
        QVERIFY((made(EndPlacement::Corners).ends == Ends{{{{1, 1}}}, {{{7, 11}}}}));
        QVERIFY((made(EndPlacement::Openings).ends == Ends{{{{0, 1}}}, {{{8, 11}}}}));
        const Board farthest = made(EndPlacement::Farthest);
        float longest = 0;
        for (int room = 0; room < 24; ++room) {
            Board from = farthest;
            from.ends.start.cells = {{room / 6 * 2 + 1, room % 6 * 2 + 1}};
            longest = std::max(longest, distancesFromStart(from)->farthest());
        }
        QCOMPARE(solve(farthest)->cost, double{longest});
    }

    void cavesAreRoomy()
    {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Board caves = *generate({{61, 31}, "caves", seed});
            const std::int64_t percent = 100 * countSymbols(caves.grid)[*caves.legend.find(" ")] / (61 * 31);
            QVERIFY2(percent > 25 && percent < 75 && deadEndsOf(caves) < 10, test::textOf(caves).c_str());
        }
    }

    void kruskalInBlocksIsThePlainKruskal()
    {
        const Control control;
        std::uint64_t seed = 0;
        for (const GridSize size :
             {GridSize{3, 3}, {3, 401}, {401, 3}, {129, 129}, {131, 127}, {259, 387}, {401, 133}}) {
            Carver plain(size, ++seed, control);
            DisjointSets sets(plain.roomCount());
            std::vector<std::uint32_t> passages(std::size_t{2} * plain.roomCount());
            std::iota(passages.begin(), passages.end(), 0);
            while (!passages.empty()) {
                const std::uint32_t passage = plain.random.take(passages);
                const Position room = plain.room(passage / 2);
                const Position side = Carver::sides[1 + passage % 2];
                plain.open(room);
                if (plain.isInside(room + side) && sets.join(passage / 2, plain.numberOf(room + side + side)))
                    plain.open(room + side);
            }
            Carver carver(size, seed, control);
            carveByKruskal(carver);
            QVERIFY(carver.grid == plain.grid);
            // Braiding uses the next random numbers, so those must match too.
            QCOMPARE(carver.random.below(1 << 30), plain.random.below(1 << 30));
        }
    }

    void aSeedKeepsItsMaze()
    {
        const std::map<std::string, std::string> pinned{
            {"backtracker", "#####################\n"
                            "#S#         #   #   #\n"
                            "# # ####### # # # # #\n"
                            "# #       #   #   # #\n"
                            "# ####### ######### #\n"
                            "#     #   #       # #\n"
                            "# # ### ######### ###\n"
                            "# #                E#\n"
                            "#####################\n"},
            {"kruskal", "#####################\n"
                        "#S        #         #\n"
                        "### # ##### # # #####\n"
                        "#   #     # # #     #\n"
                        "# ####### # ### ### #\n"
                        "#     # #   #   #   #\n"
                        "# # ### ######### # #\n"
                        "# #   #           #E#\n"
                        "#####################\n"},
            {"prim", "#####################\n"
                     "#S      # #   #   # #\n"
                     "##### # # ### # ### #\n"
                     "#     #         # # #\n"
                     "### ##### # # # # # #\n"
                     "#       # # # #     #\n"
                     "# ####### # ##### # #\n"
                     "#   #     # #     #E#\n"
                     "#####################\n"},
            {"wilson", "#####################\n"
                       "#S#       #     #   #\n"
                       "# ### ### ### # # # #\n"
                       "#       #     #   # #\n"
                       "##### ##### ### ### #\n"
                       "# #     # #   #   # #\n"
                       "# # # ### # # # # # #\n"
                       "#   # #     # # # #E#\n"
                       "#####################\n"},
            {"division", "#####################\n"
                         "#S  # # # #         #\n"
                         "### # # # # # ### ###\n"
                         "#   # # #   # #     #\n"
                         "# ### # # ##### # # #\n"
                         "#     #       # # # #\n"
                         "##### # # ### # #####\n"
                         "#       # #   #    E#\n"
                         "#####################\n"},
            {"caves", "#####################\n"
                      "#S###################\n"
                      "#     ###############\n"
                      "####       #####  ###\n"
                      "###      # ####   ###\n"
                      "###      #####    ###\n"
                      "#######             #\n"
                      "#############   ###E#\n"
                      "#####################\n"},
        };
        for (const auto& [name, cells] : pinned)
            QCOMPARE(test::textOf(*generate({{21, 9}, name, 42})), cells);

        // For each generator, the first digits of the SHA-1 of a larger maze, a hard maze and a shaped maze.
        QStringList digests;
        const auto shape = std::make_shared<CellMask>(maskOf(test::boardFrom(
            "#######....\n#######....\n###########\n###########\n###########\n###########\n###########\n")));
        for (const std::string& name : generatorNames()) {
            const std::string cells =
                test::textOf(*generate({{81, 71}, name, 42})) +
                test::textOf(*generate({.size = {13, 11}, .algorithm = name, .difficulty = Difficulty::Hard})) +
                test::textOf(*generate({.algorithm = name, .mask = shape}));
            digests << QCryptographicHash::hash(cells, QCryptographicHash::Sha1).toHex().left(6);
        }
        QCOMPARE(digests.join(u' '),
                 "48b2ac b8ff05 ae1a16 3aa90f c4e271 421371 f75f21 4e762b b7d72a fd0761 d34571 94c035 766c28 0c3753");
    }

    void refusesWhatItCannotMake()
    {
        QCOMPARE(generate({{9, 9}, "spiral"}).error().kind, GenerateError::Kind::UnknownAlgorithm);
        QCOMPARE(generate({{3, 3}}).error().kind, GenerateError::Kind::TooSmall);
        QCOMPARE(generate({{32768, 5}}).error().kind, GenerateError::Kind::TooLarge);
        QCOMPARE(generate({{20000, 20000}}).error().kind, GenerateError::Kind::TooLarge);
        for (const std::string& name : generatorNames()) {
            std::stop_source source;
            const Control control{source.get_token(), [&](double) { source.request_stop(); }};
            QCOMPARE(generate({{3001, 3001}, name}, control).error().kind, GenerateError::Kind::Cancelled);
        }
    }
};

GRIDWRIGHT_TEST(GenerateTest)
#include "tst_generate.moc"

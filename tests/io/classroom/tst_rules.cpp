
#include "core/analysis/blockage.h"
#include "core/rules/walk.h"
#include "core/search/algorithm.h"
#include "io/classroom/grading.h"
#include "io/formats/save/result.h"
#include "io/formats/setup_file.h"
#include "plain_rules.h"
#include "support/boards.h"
#include "support/reference.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QJsonDocument>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// Each rule is there about one time in three.
PlainPuzzle randomPuzzle(std::mt19937& random)
{
    const auto pick = [&random](auto usual, auto... others) {
        const std::array values{static_cast<decltype(usual)>(others)...};
        const int chosen = randomBetween(random, 0, 3 * static_cast<int>(values.size()) - 1);
        return chosen < std::ssize(values) ? values[chosen] : usual;
    };
    PlainPuzzle puzzle{.moves = pick(4, 8, 8, 2),
                       .cellsBesideDiagonal = pick(2, 1, 0),
                       .diagonalCost = pick(std::numbers::sqrt2, 1, 0.5, 3),
                       .waterCost = pick(1.0, 5, 2.5),
                       .mudCost = pick(1.0, 0, 0.25),
                       .countsStart = pick(false, true),
                       .turnCost = pick(0.0, 0.5, 10),
                       .facing = pick(-1, 0, 2, 4, 6),
                       .unit = pick(1, 1, 2),
                       .radius = pick(0.0, 0.5, 0.5, 1, 1.5),
                       .wraps = pick(false, true)};
    const GridSize size{randomBetween(random, 6, 10), randomBetween(random, 5, 8)};
    puzzle.rows = randomField(random, size, puzzle.unit > 1 || puzzle.radius >= 1 ? 4 : 24);
    std::vector<Position> free = allCells(size);
    const std::string symbols = std::string("SE~~~,,,") + pick("", "$", "$$$") + pick("", "aAA", "abAB") +
                                pick("", "@@") + pick("", "><", "^v>");
    for (const char symbol : symbols) {
        const auto place = free.begin() + randomBetween(random, 0, static_cast<int>(free.size()) - 1);
        puzzle.rows[place->row][place->column] = symbol;
        free.erase(place);
    }
    return puzzle;
}

QByteArray fileOf(const PlainPuzzle& puzzle)
{
    QByteArray text;
    for (const std::string& row : puzzle.rows)
        text += QByteArray::fromStdString(row).replace(' ', '.') + '\n';
    return text;
}

Rules rulesFor(const PlainPuzzle& plain)
{
    Rules rules{.corners = static_cast<Corners>(plain.cellsBesideDiagonal),
                .diagonalCost = plain.diagonalCost,
                .countsStart = plain.countsStart,
                .turnCost = plain.turnCost,
                .unit = plain.unit,
                .radius = plain.radius,
                .wraps = plain.wraps,
                .lettersAreKeys = true,
                .hasArrows = true};
    if (plain.moves == 2)
        rules.moves = Moves::RightDown;
    else
        rules.moves = plain.moves == 4 ? Moves::Four : Moves::Eight;
    if (plain.facing >= 0)
        rules.facing = straightDirections[plain.facing / 2];
    return rules;
}

Setup setupFor(const PlainPuzzle& plain)
{
    Setup setup{.format = "text", .rules = rulesFor(plain)};
    setup.symbols = {
        {"#", Role::Wall}, {".", Role::Floor}, {"~", Role::Floor, plain.waterCost}, {",", Role::Floor, plain.mudCost},
        {"$", Role::Item}, {"@", Role::Portal}};
    return setup;
}

/// Calls `use` with seeded puzzles, as they are read from a file under a setup that went through a file too.
void forRandomPuzzles(int count,
                      const std::function<void(const PlainPuzzle&, const Reading&, const char* context)>& use)
{
    std::mt19937 random(count);
    for (int round = 0; round < rounds(count) && !QTest::currentTestFailed(); ++round) {
        const PlainPuzzle plain = randomPuzzle(random);
        const QByteArray setup = setupFile(setupFor(plain));
        const auto reading = readGrid(fileOf(plain), {.setup = *readSetupFile(setup)});
        const QByteArray context = '\n' + fileOf(plain) + QJsonDocument::fromJson(setup).toJson(QJsonDocument::Compact);
        QVERIFY2(reading && reading->board.grid.rows() == std::ssize(plain.rows), context);
        use(plain, *reading, context);
    }
}

bool isCloseTo(double one, double other)
{
    return std::abs(one - other) < 1e-6;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void everyAlgorithmAgreesWithThePlainReference()
    {
        std::array<int, 2> answers{};
        forRandomPuzzles(900, [&answers](const PlainPuzzle& plain, const Reading& reading, const char* context) {
            const std::optional<double> best = plain.cheapestCost();
            ++answers[best ? 1 : 0];
            for (const Algorithm& algorithm : algorithmTable()) {
                const auto solution = solve(reading.puzzle(), algorithm.name);
                if (!solution) {
                    const JobError::Kind kind = solution.error().kind;
                    QVERIFY2(kind == JobError::Kind::UnitDoesNotFit
                                 ? !best
                                 : kind == JobError::Kind::CannotFollow && algorithm.name != usualAlgorithm,
                             context);
                } else if (solution->verdict != Solution::Verdict::GaveUp) {
                    const QByteArray named = algorithm.name.data() + QByteArray(context);
                    QVERIFY2(solution->found() == best.has_value(), named);
                    QVERIFY2(!best ||
                                 (algorithm.isExact ? isCloseTo(solution->cost, *best) : solution->cost > *best - 1e-6),
                             named);
                }
            }
        });
        QVERIFY(answers[0] > rounds(120) && answers[1] > rounds(400));
    }

    void verifyAcceptsWhatSolveGivesInEveryForm()
    {
        const Scratch folder;
        const FilePath answer(folder.filePath("answer.txt"));
        int graded = 0;
        forRandomPuzzles(400, [&](const PlainPuzzle& /*plain*/, const Reading& reading, const char* context) {
            for (const Job& job : jobTable()) {
                const OutcomeOrError outcome = job.run(reading.puzzle(), usualAlgorithm, {});
                if (!outcome || !(*outcome)->isYes())
                    continue;
                const auto grader = Grader::of(job, reading.puzzle());
                for (const RouteForm form : {RouteForm::Grid, RouteForm::Cells, RouteForm::Moves}) {
                    QByteArray text;
                    QVERIFY((*resultText(reading.board, reading.source, *outcome, {form}))(
                        [&text](QByteArrayView piece) { return !text.append(piece).isNull(); }));
                    folder.write("answer.txt", text);
                    QVERIFY2(grader->grade({answer}).judgement.verdict == Judgement::Verdict::Correct,
                             context + ('\n' + text));
                    ++graded;
                }
            }
        });
        QVERIFY(graded > rounds(2000));
    }

    void aNoIsExplainedTruly()
    {
        int opened = 0;
        forRandomPuzzles(700, [&opened](PlainPuzzle plain, const Reading& reading, const char* context) {
            const auto solution = solve(reading.puzzle());
            if (!solution || solution->found())
                return;
            const Blockage blockage = *explainNoPath(reading.puzzle());
            if (blockage.nearest) {
                const std::optional<Route> way = approachTo(reading.puzzle(), *blockage.nearest);
                QVERIFY2(way && walk(Movement(reading.puzzle()), way->start, way->moves).last.at == *blockage.nearest,
                         context);
            }
            for (const Position wall : blockage.walls)
                plain.rows[wall.row][wall.column] = ' ';
            QVERIFY2(plain.cheapestCost().has_value() == !blockage.walls.empty(), context);
            opened += blockage.walls.empty() ? 0 : 1;
        });
        QVERIFY(opened > rounds(32));
    }

    void theSetupInForceReadsTheSamePuzzle()
    {
        forRandomPuzzles(200, [](const PlainPuzzle& plain, const Reading& reading, const char* context) {
            const Setup saved = setupOf(reading.puzzle(), {});
            const auto again = readAgain(reading.board, reading.source, *readSetupFile(setupFile(saved)));
            QVERIFY2(again, context);
            QCOMPARE(QJsonDocument(jsonOfSetup(setupOf(again->puzzle(), {}))), QJsonDocument(jsonOfSetup(saved)));
            const auto solution = solve(again->puzzle());
            QVERIFY2(isCloseTo(solution && solution->found() ? solution->cost : -1, plain.cheapestCost().value_or(-1)),
                     context);
        });
    }

    void aBadSetupNamesItsFault()
    {
        using Kind = SetupError::Kind;
        const auto isRefused = [](const char* json, Kind kind, const char* key) {
            const auto setup = readSetupFile(QByteArray(json).replace('\'', '"'));
            return !setup && setup.error().kind == kind && setup.error().key.toStdString().ends_with(key);
        };
        QVERIFY(isRefused("{", Kind::NotJson, ""));
        QVERIFY(isRefused("{}", Kind::NoSetup, ""));
        QVERIFY(isRefused("{'version': 2}", Kind::NewerRelease, ""));
        QVERIFY(isRefused("{'version': 1, 'rules': {'turncost': 1}}", Kind::UnknownKey, "turncost"));
        QVERIFY(isRefused("{'version': 1, 'rules': {'turn-cost': -1}}", Kind::BadValue, "turn-cost"));
        QVERIFY(isRefused("{'version': 1, 'symbols': {'~': {'cost': -5}}}", Kind::BadValue, "cost"));
    }

    void aPuzzleThatCannotBeSearchedIsRefused()
    {
        const auto errorOf = [](const QByteArray& text, const Setup& setup) {
            return solve(readGrid(text, {.setup = setup})->puzzle()).error();
        };
        QCOMPARE(errorOf("S@.@.@E\n", {.portals = "@"}).kind, JobError::Kind::UnpairedPortal);
        QCOMPARE(errorOf("S#..\n....\n..E.\n....\n", {.rules = {.unit = 2}}).kind, JobError::Kind::UnitDoesNotFit);

        QByteArray keys = "S";
        for (const char key : QByteArray("abcdfghijklmnopqrtuvwxyz"))
            keys += QByteArray(1, key) + QByteArray(1, key).toUpper();
        const QByteArray hall = keys.leftJustified(999, '.') + "E\n" + (QByteArray(1000, '.') + '\n').repeated(999);
        const Puzzle manyKeys = readGrid(hall, {.setup = {.rules = {.lettersAreKeys = true}}})->puzzle();
        QCOMPARE(solve(manyKeys, "astar").error().kind, JobError::Kind::TooManyStates);
        // A search from key to key needs no table of all states.
        QCOMPARE(solve(manyKeys)->cost, 999);
    }

    void noRowIsTakenForATitle()
    {
        QCOMPARE(readGrid("E..aAb.,\nS~,.....\n.B......\n")->board.grid.rows(), 3);
        QCOMPARE(
            readGrid("BSA~a.\n.E.#.v\n#...#.\n", {.setup = {.rules = {.lettersAreKeys = true}}})->board.grid.rows(), 3);
        QCOMPARE(readGrid("10.5,2.25,3\n\n4.5,55.75,6\n7,8.5,9.25\n1.5,2,3\n")->board.grid.rows(), 4);
    }
};

GRIDWRIGHT_TEST(RulesTest)
#include "tst_rules.moc"

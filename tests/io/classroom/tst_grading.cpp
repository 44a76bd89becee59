#include "core/analysis/comparison.h"
#include "core/search/algorithm.h"
#include "io/classroom/grading.h"
#include "io/classroom/scenarios.h"
#include "io/formats/save/result.h"
#include "support/boards.h"
#include "support/test.h"

#include <QDir>
#include <QTemporaryDir>

#include <thread>

using namespace gridwright;
using test::boardFrom;

class GradingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString saved(const QString& name, const QByteArray& bytes)
    {
        QFile file(m_folder->filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write a test file");
        return file.fileName();
    }

    QString verdictOn(const char* job, const QByteArray& puzzle, const QByteArray& answer)
    {
        const auto grader = Grader::of(*findJob(job), readGrid(puzzle, {})->board);
        return verdictName(grader->grade({saved("answer", answer)}).judgement.verdict);
    }

private slots:
    void init() { m_folder.emplace(); }

    void gradesAFolderOfAnswers()
    {
        const QByteArray maze = "#####\n#S  #\n#   #\n#  E#\n#####\n";
        const QString puzzle = saved("puzzle.txt", maze);
        QVERIFY(QDir(m_folder->path()).mkdir("late"));
        saved("a.txt", "#####\n#S..#\n#  .#\n#  E#\n#####\n");
        saved("b.txt", "5 5\r\n#####\r\n#*  #\r\n#** #\r\n# **#\r\n#####");
        saved("c.txt", "#####\n#S..#\n#...#\n#  E#\n#####\n");
        saved("d.txt", "");
        saved("e.txt", "No path\n");
        saved("late/f.txt", "#####\n#S..#\n#  ..\n#  E#\n#####\n");
        saved(".hidden", "");

        const auto grader = Grader::of(*findJob("solve"), readGrid(maze, {})->board);
        const auto answers =
            grader->gradeAll(*answerFiles({m_folder->path(), m_folder->filePath("gone")}, {.puzzlePath = puzzle}));
        QStringList verdicts;
        for (const GradedAnswer& answer : answers)
            verdicts << verdictName(answer.judgement.verdict);
        QCOMPARE(verdicts.join(' '), "correct correct longer wrong wrong wrong wrong");
        QCOMPARE(answers[2].judgement.extra, 2);
        QCOMPARE(answers[3].judgement.fault, Judgement::Fault::NoAnswer);
        QCOMPARE(answers[4].judgement.fault, Judgement::Fault::HasAPath);
        QVERIFY(std::holds_alternative<FileError>(answers[6].file.trouble));
        QCOMPARE(answers[5].judgement.at, (Position{2, 4}));
        QCOMPARE(grader->review(answers[5].file).answer.judgement.cells.count(), 4);
    }

    void gradesEachJob()
    {
        const QByteArray blocked = "#####\n#S#E#\n#####\n";
        QCOMPARE(verdictOn("solve", blocked, "No path found.\n"), "correct");
        QCOMPARE(verdictOn("solve", blocked, blocked), "correct");
        QCOMPARE(verdictOn("join", "#...\n...#\n", "#...\n***#\n"), "correct");
        QCOMPARE(verdictOn("join", "#...\n...#\n", "#***\n...#\n"), "wrong");
        QCOMPARE(verdictOn("flood", "0 0 1\n1 0 1\n1 0 0\n", "221\n121\n122\n"), "correct");
        QCOMPARE(verdictOn("flood", "0 0 1\n1 0 1\n1 0 0\n", "221\n121\n120\n"), "wrong");
        QCOMPARE(verdictOn("flood", "0 0 1\n1 0 1\n1 0 0\n", "Path found\n221\n121\n120\n"), "wrong");
        QCOMPARE(verdictOn("flood", "0 0 1\n1 0 1\n1 0 0\n", "001\n101\n100\n\nPath found\n221\n121\n122\n"),
                 "correct");
        for (const auto& [said, isYes] :
             {std::pair("true", true), std::pair("YES\n", true), std::pair("false", false)}) {
            QCOMPARE(verdictOn("flood", "0 0 1\n1 0 1\n1 0 0\n", said), isYes ? "correct" : "wrong");
            QCOMPARE(verdictOn("flood", "0 0 1\n1 1 1\n1 0 0\n", said), isYes ? "wrong" : "correct");
        }
    }

    void savesAResultAndExplainsANo()
    {
        const auto reading = readGrid("#####\r\n#S E#\r\n#####", {});
        const QString path = m_folder->filePath("solved.txt");
        const Job& job = *findJob("solve");
        QVERIFY(!writeFile(path,
                           *resultText(reading->board, reading->source, *job.run(reading->board, usualAlgorithm, {}))));
        QCOMPARE(*readFile(path, 100), "#####\r\n#S.E#\r\n#####\r\n");

        const Board blocked = boardFrom("S # E\n");
        const auto no = *job.run(blocked, usualAlgorithm, {});
        QVERIFY(!no->isYes());
        QVERIFY((no->highlights(blocked, {}).spots == std::vector<Position>{{0, 2}}));
    }

    void comparesEveryAlgorithm()
    {
        const std::vector<Trial> trials = compareAlgorithms(boardFrom("S9E\n111\n"), {});
        QCOMPARE(trials.size(), algorithmNames().size());
        for (const Trial& trial : trials) {
            QCOMPARE(!trial.solution,
                     trial.algorithm == "bfs" || trial.algorithm == "jps" || trial.algorithm == "iddfs");
            QVERIFY(!trial.solution || !findAlgorithm(trial.algorithm)->isExact ||
                    (trial.solution->cost == 4 && (trial.solution->visited > 0) == (trial.algorithm != "auto")));
        }
    }

    void runsScenarios()
    {
        const Board map = boardFrom("   # \n   # \n");
        const auto scenarios = readScenarios("version 1\r\n"
                                             "0\tmy map.map\t5\t2\t0\t0\t2\t1\t2.41421356\r\n"
                                             "0 m 5 2 0 0 2 1 2.41\n"
                                             "0 m 5 2 1 1 1 1 0\n"
                                             "0 m 5 2 0 0 3 0 3\n"
                                             "0 m 5 2 0 0 2 1 2.42\n"
                                             "0 m 5 2 0 0 4 0 4",
                                             map.grid.size());
        for (const char* name : {"auto", "astar", "jps"}) {
            const auto tally = runScenarios({map, freshSource("text")}, *scenarios, name);
            QCOMPARE(tally->matched, 3);
            QCOMPARE(tally->skipped, 1);
            QCOMPARE(tally->mismatches.size(), 2U);
            QCOMPARE(tally->mismatches[0].scenario.line, 6);
            QVERIFY(tally->mismatches[0].found && !tally->mismatches[1].found);
        }

        using Kind = ScenarioError::Kind;
        const auto errorOf = [](const char* text) { return readScenarios(text, {5, 2}).error(); };
        QCOMPARE(errorOf("version 1\n").kind, Kind::NoProblems);
        QCOMPARE(errorOf("version 1\n\n0 m 5 2 0 0 x 1 2\n").line, 3);
        QCOMPARE(errorOf("0 m 2 5 0 0 1 1 2\n").kind, Kind::OtherMap);
        QCOMPARE(errorOf("0 m 5 2 0 0 1 2 2\n").kind, Kind::OffTheMap);
    }

    void jobsShareASnapshotWhileTheBoardIsEdited()
    {
        std::mt19937 random(1);
        Board board = test::randomBoard(random, {200, 150}, 20);
        const Board expected = board;
        const std::span<const Job> jobs = jobTable();
        const auto resultOf = [](const Job& job, const Board& input) {
            return *(*job.run(input, usualAlgorithm, {}))->drawnOn(input, {}, {});
        };
        std::vector<Board> results(jobs.size());
        {
            std::vector<std::jthread> workers;
            for (std::size_t index = 0; index < jobs.size(); ++index)
                workers.emplace_back(
                    [&, index, snapshot = board] { results[index] = resultOf(jobs[index], snapshot); });
            for (int row = 0; row < 150; ++row)
                board.grid.set({row, 100}, *board.legend.find("#"));
        }
        for (std::size_t index = 0; index < jobs.size(); ++index)
            QVERIFY(results[index] == resultOf(jobs[index], expected));
    }
};

GRIDWRIGHT_TEST(GradingTest)
#include "tst_grading.moc"

#include "open_session.h"
#include "support/scratch.h"
#include "support/test.h"
#include "window/document/grid/grid_edits.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace gridwright;
using namespace gridwright::test;

class LiveActivitiesTest : public QObject {
    Q_OBJECT

    static constexpr auto ring = "#####\n#S E#\n# # #\n#   #\n#####\n";

    static void shutTheShortWay(OpenSession& session)
    {
        paintShape(session.document(), {{1, 2, 1}}, wallSymbol(session.document().board()), OverEnds::Overwrite);
    }

private slots:
    void everyActivityFollowsAnEditAndItsUndo()
    {
        OpenSession session(ring);
        const QAbstractItemModelTester problems(&session.check().model());
        const QAbstractItemModelTester trials(&session.compare().model());
        session.run(*findJob("solve"));
        session.showHeatMap();
        session.check().run();
        session.compare().run();
        const auto expect = [&session](int steps, int floatingWalls) {
            session.settle();
            QCOMPARE(std::ssize(session.result().outcome()->solution()->route.moves), steps);
            QCOMPARE(session.distanceAt({1, 3}), std::optional<double>(steps));
            QCOMPARE(session.compare().model().index(0, TrialModel::StepsColumn).data().toInt(), steps);
            QCOMPARE(session.check().report()->of(ProblemKind::FloatingWall).count, floatingWalls);
        };
        expect(2, 1);
        shutTheShortWay(session);
        expect(6, 0);
        session.document().undo();
        expect(2, 1);
    }

    void aValueForAnOlderBoardIsNeverFresh()
    {
        OpenSession session(ring);
        session.run(*findJob("solve"));
        std::ptrdiff_t steps = 0;
        session.result().whenFresh([&] { steps = std::ssize(session.result().outcome()->solution()->route.moves); });
        shutTheShortWay(session);
        QVERIFY(!session.result().isFresh());
        QTRY_COMPARE(steps, 6);
    }

    void clearingTakesOffOneActivityAtATime()
    {
        OpenSession session(ring);
        session.run(*findJob("solve"));
        session.check().run();
        session.settle();
        QVERIFY(session.clearTopmost());
        QVERIFY(session.check().isOn() && !session.result().isOn());
        QVERIFY(session.clearTopmost());
        QVERIFY(!session.check().isOn() && !session.overlay().route);
        QVERIFY(!session.clearTopmost());
    }

    void aFolderOfAnswersIsGradedAgainWhenAFileChanges()
    {
        const Scratch folder;
        folder.write("1.txt", "DDRRUU");
        OpenSession session(ring);
        session.verify().run(*findJob("solve"), folder.path());
        session.settle();
        const auto verdict = [&session] { return session.verify().value()->answers.at(0).judgement.verdict; };
        QCOMPARE(verdict(), Judgement::Verdict::Longer);
        folder.write("1.txt", "RR");
        QTRY_COMPARE_WITH_TIMEOUT(verdict(), Judgement::Verdict::Correct, 60'000);
        folder.write("2.txt", "RR");
        QTRY_COMPARE_WITH_TIMEOUT(session.verify().model().rowCount(), 2, 60'000);
    }
};

GRIDWRIGHT_TEST(LiveActivitiesTest)
#include "tst_live_activities.moc"

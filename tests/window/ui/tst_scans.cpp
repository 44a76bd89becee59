#include "core/analysis/jobs/solving.h"
#include "core/generator/generate.h"
#include "core/search/solve.h"
#include "io/formats/picture/picture.h"
#include "support/maze_scan.h"
#include "support/test.h"
#include "window_rig.h"

#include <QClipboard>
#include <QSlider>

using namespace gridwright;
using namespace gridwright::test;

class ScansTest : public QObject {
    Q_OBJECT

    const Board m_maze = *generate({{17, 13}, "backtracker", 2, 0, EndPlacement::Openings});
    const QString m_verdict =
        QStringLiteral("Path found: %1 steps").arg(roomStepsOf(solve(m_maze)->route, Tiling::rooms()));

private slots:
    void aScanIsSolvedAtOnceAndItsAnswerDrawnOnACopy()
    {
        const QByteArray scan = scanOf(m_maze);
        WindowRig rig;
        rig.open("scan.png", scan);
        QCOMPARE(rig.headline(), m_verdict);
        rig.expectFileDialog("scan.png");
        rig.press("Ctrl+E");
        QVERIFY(rig.page().banner().text().contains("never written over"));
        QCOMPARE(rig.folder.read("scan.png"), scan);

        rig.expectFileDialog("answer.png");
        rig.press("Ctrl+E");
        const QImage answer = QImage::fromData(rig.folder.read("answer.png"));
        QCOMPARE(answer.size(), QImage::fromData(scan).size());
        const QPoint room = rig.page().document().source().picture->pixelOf({1, 1}).toPoint();
        QVERIFY(answer.pixelColor(room).saturation() > 100);
    }

    void whatThePenMendsOutlastsANewThreshold()
    {
        WindowRig rig;
        QGuiApplication::clipboard()->setImage(QImage::fromData(scanOf(m_maze)));
        rig.press("Ctrl+V");
        QCOMPARE(rig.headline(), m_verdict);
        const bool wasWall = rig.page().board().isWall({5, 6});
        rig.drag({5, 6}, {5, 6});
        QCOMPARE(rig.sideTabs(), "[Result] Legend Rules Picture");
        rig.showPanel("Picture");
        auto& threshold = *rig.find<QSlider>("threshold");
        QTest::keyClick(&threshold, Qt::Key_PageUp);
        const int grey = threshold.value();
        QTRY_COMPARE_WITH_TIMEOUT(rig.page().document().source().part.picture.threshold, grey, 60'000);
        QCOMPARE(rig.page().board().isWall({5, 6}), !wasWall);
    }

    void aRobotsMapAsksForTwoClicksAndAnswersInMetres()
    {
        WindowRig rig;
        rig.folder.write("m.pgm", "P2 5 2 255\n254 254 254 254 254\n0 205 205 205 0\n");
        rig.open("m.yaml", "image: m.pgm\nresolution: 0.5\n");
        QCOMPARE(rig.find<Banner>("prompt")->text(), "Click where the route should start.");
        rig.drag({0, 0}, {0, 0});
        rig.drag({0, 4}, {0, 4});
        QVERIFY(rig.labelText("details", "resultPanel").contains("2.00 m long"));
        QVERIFY(rig.labelText("cell").contains("x 2.25 m, y 0.75 m"));
    }
};

GRIDWRIGHT_TEST(ScansTest)
#include "tst_scans.moc"

#include "core/generator/generate.h"
#include "support/boards.h"
#include "support/test.h"
#include "window_rig.h"

#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>

using namespace gridwright;
using namespace gridwright::test;

class OutputTest : public QObject {
    Q_OBJECT

    static constexpr char corridor[] = "5x4\n#####\n#S E#\n#   #\n#####\n";

    static QString outputOf(const WindowRig& rig) { return rig.find<QPlainTextEdit>("output")->toPlainText(); }

private slots:
    void theTextIsWhatSaveOutputWrites_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QString>("text");
        QTest::newRow("a maze") << QByteArray(corridor) << QByteArray("F5") << "#####\n#S.E#\n#   #\n#####";
        QTest::newRow("hashes") << QByteArray("#..\n...\n..#\n") << QByteArray("F6") << "#..\n*..\n**#";
        QTest::newRow("a grid world") << QByteArray("0 1 0\n0 1 1\n0 0 0\n") << QByteArray("F7") << "210\n211\n222";
        QTest::newRow("thin walls") << QByteArray("+--+--+\n|S   E|\n+--+--+\n") << QByteArray("F5") << QString();
    }

    void theTextIsWhatSaveOutputWrites()
    {
        QFETCH(const QByteArray, content);
        QFETCH(const QByteArray, key);
        QFETCH(const QString, text);
        WindowRig rig(content);
        QCOMPARE(outputOf(rig), QString());
        rig.press(key.constData());
        rig.expectFileDialog("out.txt");
        rig.click("Save");
        QTRY_COMPARE(outputOf(rig) + u'\n', QString::fromUtf8(rig.folder.read("out.txt")));
        if (!text.isEmpty())
            QCOMPARE(outputOf(rig), text);
    }

    void theTextFollowsThePenAndTheChosenForm()
    {
        WindowRig rig(corridor);
        rig.press("F5");
        rig.hold({1, 2});
        QTRY_COMPARE(outputOf(rig), "#####\n#S#E#\n#...#\n#####");
        rig.letGo({1, 2});
        rig.pick(*rig.find<QComboBox>("form", "resultPanel"), "Moves");
        QTRY_COMPARE(outputOf(rig), "S E E N");
        rig.click("Copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), "S E E N\n");
        rig.expectFileDialog("moves.txt");
        rig.click("Save");
        QCOMPARE(rig.folder.read("moves.txt"), "S E E N\n");

        rig.drag({2, 2}, {2, 2});
        QCOMPARE(outputOf(rig), QString());
        rig.press("Ctrl+Z");
        rig.open("other.txt", "S E\n");
        QCOMPARE(outputOf(rig), QString());
        rig.press("Ctrl+PgUp");
        QTRY_COMPARE(outputOf(rig), "S E E N");
    }

    void aLargeGridShowsThePartInView()
    {
        WindowRig rig(QByteArray::fromStdString(textOf(*generate({{301, 241}, "backtracker", 4}))));
        rig.press("F5");
        rig.expectFileDialog("out.txt");
        rig.press("Ctrl+E");
        const QByteArrayList saved = rig.folder.read("out.txt").split('\n');
        rig.page().view().showCell({200, 250});
        const ResultOutput& output = rig.page().session().output();
        QTRY_VERIFY(output.text().part == rig.page().view().visibleArea());

        const Area part = *output.text().part;
        QStringList expected;
        for (int row = part.top; row < part.bottom; ++row)
            expected << QString::fromLatin1(saved[row].mid(part.left, part.size().width));
        QCOMPARE(outputOf(rig), expected.join(u'\n'));
        QVERIFY(rig.labelText("outputNote")
                    .startsWith(QStringLiteral("Rows %1 to %2 ").arg(part.top).arg(part.bottom - 1)));

        rig.pick(*rig.find<QComboBox>("form", "resultPanel"), "Cells");
        QTRY_VERIFY(rig.labelText("outputNote").startsWith("This is the beginning."));
        QVERIFY(outputOf(rig).startsWith("1,1\n"));
    }

    void showCharactersDrawsThoseOfTheResult()
    {
        // The flooded cell at (1, 0) must come to look like the 2 that a file has at that place.
        WindowRig rig("000\n000\n000\n");
        rig.showPanel("Legend");
        rig.press("Ctrl+T");
        const auto inkOfCell = [&rig] {
            const QImage shown = rig.window.grab().toImage();
            const int reach = static_cast<int>(rig.page().view().camera().scale() / 3);
            QList<QPoint> dark;
            for (QPoint offset(-reach, -reach); offset.y() <= reach; ++offset.ry()) {
                for (offset.rx() = -reach; offset.x() <= reach; ++offset.rx()) {
                    if (shown.pixel(rig.pointOf({1, 0}) + offset) == qRgb(0x3d, 0x45, 0x53))
                        dark << offset;
                }
            }
            return dark;
        };
        const QList<QPoint> zero = inkOfCell();
        rig.press("F7");
        QTRY_VERIFY(!rig.page().session().overlay().annotations.empty());
        const QList<QPoint> flooded = inkOfCell();
        rig.choose("actionApply");
        QVERIFY(!flooded.isEmpty() && flooded != zero);
        QCOMPARE(rig.grid(), "222\n222\n222\n");
        QCOMPARE(inkOfCell(), flooded);
    }
};

GRIDWRIGHT_TEST(OutputTest)
#include "tst_output.moc"

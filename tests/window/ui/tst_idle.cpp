#include "core/generator/generate.h"
#include "support/maze_scan.h"
#include "support/test.h"
#include "window/ui/book/book_tab.h"
#include "window/ui/book/page_list.h"
#include "window/ui/notes/notes_panel.h"
#include "window_rig.h"

#include <QAbstractEventDispatcher>
#include <QMetaEnum>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// Counts the events that reach any object of the program while nobody touches it.
class EventCounter : public QObject {
public:
    /// Waits until a stretch of time passes in which the program rests. Returns nothing then, and otherwise the events
    /// of the last stretch. The first stretches may still hold the end of earlier work, such as a fading scroll bar.
    static QString eventsWithoutEnd(const WindowRig& rig)
    {
        constexpr int stretchMs = 400;
        constexpr int mostStretches = 25;
        // Each open file is looked at twice a second, and a text cursor blinks.
        constexpr int mostTimerEvents = 3;
        QString events;
        for (int stretch = 0; stretch < mostStretches; ++stretch) {
            EventCounter counter(rig);
            qApp->installEventFilter(&counter);
            QTest::qWait(stretchMs);
            if (counter.m_counts.value(QEvent::Timer) <= mostTimerEvents && !counter.sawWork())
                return {};
            events = counter.summary();
        }
        return events;
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        // On Windows the event of a short timer passes through the dispatcher, and would be counted twice.
        if (!m_rig.isOwnTimer(watched) && watched != QAbstractEventDispatcher::instance())
            ++m_counts[event->type()];
        return false;
    }

private:
    explicit EventCounter(const WindowRig& rig) : m_rig(rig) {}

    bool sawWork() const
    {
        constexpr int mostOfAKind = 8;
        return m_counts.contains(QEvent::LayoutRequest) || m_counts.contains(QEvent::Resize) ||
               std::any_of(m_counts.begin(), m_counts.end(), [](int count) { return count > mostOfAKind; });
    }

    QString summary() const
    {
        QStringList parts;
        for (auto each = m_counts.begin(); each != m_counts.end(); ++each)
            parts << QStringLiteral("%1 %2").arg(*each).arg(QMetaEnum::fromType<QEvent::Type>().valueToKey(each.key()));
        return parts.join(", ");
    }

    const WindowRig& m_rig;
    QMap<QEvent::Type, int> m_counts;
};

} // namespace

class IdleTest : public QObject {
    Q_OBJECT

    static constexpr auto maze = "#######\n#S  # #\n# # # #\n# #   #\n#   #E#\n#######\n";

private slots:
    void theWindowRestsWithEachPanelOpen()
    {
        WindowRig rig(maze);
        rig.press("F5");
        rig.expectDialog([](QDialog& /*folderChooser*/) {});
        for (const char* action :
             {"actionShowResult", "actionShowLegend", "actionRules", "actionCheck", "actionCompare",
              "actionCheckAnswer", "actionVerify", "actionManual", "centreAction"}) {
            rig.choose(action);
            const QString events = EventCounter::eventsWithoutEnd(rig);
            QVERIFY2(events.isEmpty(), qPrintable(action + (": " + events)));
        }
        rig.window.showMinimized();
        QCOMPARE(EventCounter::eventsWithoutEnd(rig), QString());
    }

    void theWindowRestsWithEachActivityOn_data()
    {
        QTest::addColumn<QStringList>("keys");
        QTest::newRow("a flood and a check") << QStringList{"F7", "F8"};
        QTest::newRow("a paused search") << QStringList{"F9", "Home"};
        QTest::newRow("a search that has ended") << QStringList{"F9", "End"};
        QTest::newRow("the heat map") << QStringList{"Shift+F9"};
        QTest::newRow("play") << QStringList{"F4", "Right"};
        QTest::newRow("an answer") << QStringList{"Ctrl+K"};
        QTest::newRow("unsaved edits") << QStringList{"Down", "Right", "Right", "Shift+Down", "Del", "Ctrl+R"};
        QTest::newRow("the minimap") << QStringList{"Ctrl++", "Ctrl++", "Ctrl++", "Ctrl++"};
    }

    void theWindowRestsWithEachActivityOn()
    {
        QFETCH(const QStringList, keys);
        WindowRig rig(maze);
        for (const QString& key : keys)
            rig.press(qPrintable(key));
        QCOMPARE(EventCounter::eventsWithoutEnd(rig), QString());
    }

    void theWindowRestsWithAPictureAndANote()
    {
        WindowRig rig(scanOf(*generate({{13, 11}, "prim", 1, 0, EndPlacement::Openings})));
        rig.window.notes().openFile(rig.folder.write("note.txt", "See (1, 1).\n"));
        rig.press("F5");
        QCOMPARE(EventCounter::eventsWithoutEnd(rig), QString());
    }

    void theWindowRestsWhileASaveAsksAQuestion()
    {
        WindowRig rig("#######\n#S a E#\n#######\n");
        rig.expectFileDialog("level.map", "Moving AI");
        rig.expectDialog([&rig](QDialog& /*question*/) { QCOMPARE(EventCounter::eventsWithoutEnd(rig), QString()); });
        rig.choose("actionSaveAs");
    }

    void aBookRests()
    {
        WindowRig rig(maze);
        rig.openSmallBook();
        const PageList& pages = rig.window.tabs().currentBook()->pages();
        QTRY_VERIFY(!pages.isDrawing());
        QCOMPARE(EventCounter::eventsWithoutEnd(rig), QString());
    }

    void aDialogRests_data()
    {
        QTest::addColumn<QByteArray>("action");
        for (const char* action : {"actionNew", "actionGenerate", "actionExportPicture", "actionAssign"})
            QTest::newRow(action) << QByteArray(action);
    }

    void aDialogRests()
    {
        QFETCH(const QByteArray, action);
        WindowRig rig(maze);
        rig.expectDialog([&rig](QDialog& /*dialog*/) {
            // A preview may take long on a slow machine, and its progress is shown meanwhile.
            QTest::qWait(500);
            Worker::waitForAll();
            QCOMPARE(EventCounter::eventsWithoutEnd(rig), QString());
        });
        rig.choose(action.constData());
    }
};

GRIDWRIGHT_TEST(IdleTest)
#include "tst_idle.moc"

#include "core/generator/generate.h"
#include "io/formats/save/writing.h"
#include "support/boards.h"
#include "support/test.h"
#include "window/ui/notes/notes_panel.h"
#include "window_rig.h"

#include <QAction>
#include <QComboBox>
#include <QDockWidget>
#include <QSettings>
#include <QStandardPaths>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// The released files, in the working folder for as long as this lives.
struct ReleasedFolder : Scratch {
    ReleasedFolder()
    {
        copyFromSource("tests/release/1.0.0/files");
        QDir::setCurrent(path());
    }
    ~ReleasedFolder() { QDir::setCurrent(before); }
    Q_DISABLE_COPY_MOVE(ReleasedFolder)

    QString before = QDir::currentPath();
};

} // namespace

class ReleasedDataTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        if (!QFileInfo::exists("/proc/self/cwd"))
            QSKIP("The recorded data names its files under /proc/self/cwd.");
    }

    void draftsComeBackWhole()
    {
        const ReleasedFolder folder;
        QByteArray large = QByteArray::fromStdString(textOf(*generate({.size = {1101, 1101}, .seed = 5})));
        QFile file(folder.write("large.txt", large));
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::fromSecsSinceEpoch(1'700'000'000), QFile::FileModificationTime));
        folder.copyFromSource("tests/release/1.0.0/drafts",
                              QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/drafts");

        WindowRig rig;
        QMap<QString, QByteArray> recovered;
        for (GridPage* page : rig.window.tabs().pages()) {
            QVERIFY(page->document().isModified());
            recovered[page->document().title()] = saveGrid(page->board(), page->document().source())->bytes;
        }
        QCOMPARE(recovered.keys(), (QStringList{"edited.txt", "large.txt", "untitled.txt"}));
        QCOMPARE(recovered["edited.txt"],
                 "Week 3\r\n\r\n7 5\r\n#######\r\n#S #~ #\r\n# ### #\r\n#    E#\r\n#######\r\n");
        QVERIFY(recovered["large.txt"] == large.replace(1, 3, "  x"));
        QCOMPARE(recovered["untitled.txt"], "0 1 1 0 0\n0 0 0 1 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n");
        QCOMPARE(rig.window.notes().document().note().bytes(), "first line typed twice\r\nsecond line\r\n");
        QVERIFY(rig.window.notes().document().isModified());
    }

    void settingsBringBackFilesOptionsAndTheLegend()
    {
        const ReleasedFolder folder;
        const QSettings released(GRIDWRIGHT_SOURCE_DIR "/tests/release/1.0.0/Gridwright.conf", QSettings::IniFormat);
        QSettings().clear();
        for (const QString& key : released.allKeys())
            QSettings().setValue(key, released.value(key));

        // The second start reads what the first one has stored.
        for (int start = 0; start < 2; ++start) {
            WindowRig rig({}, WindowRig::Settings::Kept);
            QCOMPARE(rig.page().document().title(), "legend.txt");
            QTRY_COMPARE(rig.window.notes().document().title(), "note.txt");
            QVERIFY(rig.find<QAction>("actionCharacters")->isChecked());
            QVERIFY(rig.page().board().isWall({1, 3}));
            rig.press("F5");
            QCOMPARE(rig.headline(), "Path found: 8 steps");
            QCOMPARE(rig.find<QComboBox>("algorithm")->currentText(), "A* search");
            rig.showDock("rulesDock");
            QVERIFY(rig.window.tabifiedDockWidgets(rig.find<QDockWidget>("legendDock"))
                        .contains(rig.find<QDockWidget>("rulesDock")));
            QCOMPARE(RememberedSetup::defaultRules().moves, Moves::Eight);
            QCOMPARE(QSettings().value("version").toInt(), 2);
            QVERIFY(rig.find<QComboBox>("moves")->currentText().startsWith("Eight"));
            QVERIFY(rig.window.close());
        }
    }
};

GRIDWRIGHT_TEST(ReleasedDataTest)
#include "tst_released_data.moc"

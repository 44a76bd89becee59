#include "support/test.h"
#include "window/document/grid/setup_edits.h"
#include "window_rig.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QTableView>

using namespace gridwright;
using namespace gridwright::test;

namespace {

constexpr char lake[] = "#######\n#S ~ E#\n#  ~  #\n#     #\n#######\n";

QString statusVerdict(const WindowRig& rig)
{
    return rig.labelText("remark");
}

void reopen(WindowRig& rig)
{
    rig.press("Ctrl+W");
    rig.window.tabs().open(rig.folder.filePath("maze.txt"));
    rig.settle();
    rig.press("F5");
}

} // namespace

class SetupsTest : public QObject {
    Q_OBJECT

private slots:
    void waterGetsACostAndAColourAndTheFileStaysAsItIs()
    {
        WindowRig rig(lake);
        {
            const QAbstractItemModelTester tester(&rig.page().session().legendModel());
            rig.press("F5");
            rig.setCost("~", "2,5");
            QCOMPARE(statusVerdict(rig), "Path found: cost 5.5");
            rig.setCost("~", "-3");
            QVERIFY(rig.page().banner().text().contains("-3"));
            rig.setCost("~", "9");
            QCOMPARE(statusVerdict(rig), "Path found: cost 8");
        }
        rig.expectDialog([](QDialog& dialog) {
            dynamic_cast<QColorDialog&>(dialog).setCurrentColor(QColor(0x3388ff));
            dialog.accept();
        });
        rig.clickRow(*rig.find<QTableView>("symbols"), rig.legendCell("~", LegendModel::ColourColumn));
        const auto waterColour = [&rig] {
            return rig.window.grab().toImage().pixel(rig.pointOf({1, 3}) + QPoint(20, 20));
        };
        QCOMPARE(waterColour(), 0xff3388ff);
        QVERIFY(!rig.page().document().isModified());

        reopen(rig);
        QCOMPARE(rig.headline(), "Path found: cost 8");
        QCOMPARE(rig.page().document().setup().format, "");
        QCOMPARE(waterColour(), 0xff3388ff);
        // Costs and colours outlast another program's change to the cells.
        rig.folder.write("maze.txt", "#####\n#S~E#\n#####\n");
        QTRY_COMPARE(rig.headline(), "Path found: cost 10");
    }

    void aKeyAndADoorAreAddedAndTheRouteFollows()
    {
        WindowRig rig("#######\n#  S E#\n#######\n");
        rig.press("F5");
        rig.page().view().select({1, 1}, {1, 1});
        rig.type("k");
        rig.page().view().select({1, 4}, {1, 4});
        rig.type("+");
        rig.setRole("+", "Door");
        QCOMPARE(statusVerdict(rig), "No path");
        rig.setRole("k", "Key");
        QCOMPARE(rig.legendCell("+", LegendModel::RoleColumn).data(), "Door for k");
        QCOMPARE(statusVerdict(rig), "Path found: 6 steps");
        rig.page().setFocus();
        rig.press("Ctrl+Z");
        QCOMPARE(statusVerdict(rig), "No path");
    }

    void rulesAreUndoneRememberedAndGiveTypedLettersTheirRoles()
    {
        WindowRig rig("#####\n#S  #\n#   #\n#  E#\n#####\n");
        rig.press("F5");
        rig.press("Ctrl+Shift+R");
        rig.pick(*rig.find<QComboBox>("moves"), "Eight");
        QCOMPARE(statusVerdict(rig), "Path found: 2 steps");
        rig.press("Ctrl+Z");
        QVERIFY(rig.find<QComboBox>("moves")->currentText().startsWith("Four"));
        rig.find("turnCost")->setFocus();
        rig.find<QDoubleSpinBox>("turnCost")->selectAll();
        rig.type("10");
        rig.press("Return");
        QCOMPARE(statusVerdict(rig), "Path found: cost 14");
        rig.click("Letters are keys and doors");

        reopen(rig);
        QCOMPARE(rig.headline(), "Path found: cost 14");
        rig.page().view().select({2, 1}, {2, 1});
        rig.type("aA");
        QCOMPARE(rig.page().board().roleAt({2, 1}), Role::Key);
        QCOMPARE(rig.page().board().roleAt({2, 2}), Role::Door);
        rig.choose("actionResetSetup");
        QCOMPARE(rig.headline(), "Path found: 4 steps");
    }

    void aSetupIsSavedLoadedAndAppliedToAnotherTab()
    {
        WindowRig rig(lake);
        rig.setCost("~", "9");
        setRules(rig.page().document(), {.countsStart = true});
        rig.expectFileDialog("lake");
        rig.choose("actionSaveSetup");
        QVERIFY(rig.folder.read("lake.json").contains("count-start"));

        rig.open("ford.txt", "S~E\n");
        rig.press("F5");
        rig.folder.write("newer.json", "{\"version\": 7}");
        for (const char* name : {"newer.json", "lake.json"}) {
            rig.expectFileDialog(name);
            rig.choose("actionLoadSetup");
            QCOMPARE(rig.page().banner().text().contains("newer"), name == std::string("newer.json"));
        }
        QCOMPARE(rig.headline(), "Path found: cost 11");

        rig.open("wide.txt", "S~~E\n");
        rig.press("F5");
        rig.press("Ctrl+PgUp");
        emit rig.find<QMenu>("menuSetup")->aboutToShow();
        rig.find<QMenu>("menuApplySetup")->actions().constLast()->trigger();
        rig.settle();
        QCOMPARE(rig.headline(), "Path found: cost 20");

        rig.choose("actionDefaultRules");
        rig.open("plain.txt", "S E\n");
        QVERIFY(rig.page().document().rules().countsStart);
    }

    void aRouteIsSavedAndCopiedInThreeForms()
    {
        WindowRig rig("S #\n# E\n");
        rig.press("F5");
        const std::array<std::array<const char*, 3>, 3> forms{{{"The marked", "actionCopyGrid", "S.#\n#.E\n"},
                                                               {"A list", "actionCopyCells", "0,0\n0,1\n1,1\n1,2\n"},
                                                               {"Compass", "actionCopyMoves", "E S E\n"}}};
        for (const auto& [filter, action, text] : forms) {
            rig.expectFileDialog(action, filter);
            rig.press("Ctrl+E");
            QCOMPARE(rig.folder.read(action), text);
            rig.choose(action);
            QCOMPARE(QGuiApplication::clipboard()->text(), text);
        }
    }

    void aTableOfManyCostsIsEditedUndoneAndSaved()
    {
        QByteArray table;
        for (int index = 0; index < 30 * 30; ++index)
            table += QByteArray::number(1000 + index) + (index % 30 == 29 ? '\n' : ',');
        WindowRig rig(table);
        rig.press("F5");
        QCOMPARE(rig.headline().remove(u','), "Path found: cost 72326");
        rig.page().view().select({29, 29}, {29, 29});
        rig.press("F2");
        rig.type("0.50");
        rig.press("Return");
        QCOMPARE(rig.headline().remove(u','), "Path found: cost 70427.5");
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), QByteArray(table).replace("1899", "0.5"));
        rig.press("Ctrl+Z");
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), table);
    }

    void theExamplesComeWithTheirSetups()
    {
        WindowRig rig;
        for (const auto& [action, rule] : {std::pair("actionExampleTerrain", Rule::Costs),
                                           {"actionExampleKeys", Rule::Keys},
                                           {"actionExampleItems", Rule::Visit}}) {
            rig.choose(action);
            rig.press("F5");
            QVERIFY(Movement(rig.page().document().puzzle()).inForce().has(rule));
            QVERIFY(rig.headline().startsWith("Path found"));
            QCOMPARE(rig.page().banner().text(), "");
        }
    }

    void theModelTellsWhatTheViewPaints()
    {
        WindowRig rig("#######\n#S ~ E#\n#######\n");
        rig.setCost("~", "5");
        rig.press("F5");
        const GridModel& model = rig.page().session().model();
        const QModelIndex water = model.index(1, 3);
        QCOMPARE(water.data(GridModel::CostRole), 5);
        QCOMPARE(model.index(0, 0).data(GridModel::SymbolRole).value<Role>(), Role::Wall);
        QVERIFY(water.data(GridModel::OnRouteRole).toBool() &&
                !model.index(0, 3).data(GridModel::OnRouteRole).toBool());
        QCOMPARE(rig.window.grab().toImage().pixelColor(rig.pointOf({1, 3}) + QPoint(25, 25)),
                 water.data(Qt::BackgroundRole).value<QColor>());
    }
};

GRIDWRIGHT_TEST(SetupsTest)
#include "tst_setups.moc"

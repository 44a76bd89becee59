#include "window_rig.h"

#include "render/book/book_file.h"
#include "support/boards.h"
#include "window/ui/book/book_tab.h"
#include "window/ui/look/appearance.h"
#include "window/ui/notes/notes_panel.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QSettings>
#include <QTabBar>
#include <QTableView>
#include <QTest>

namespace gridwright::test {

bool WindowRig::prepare(Settings settings)
{
    // Qt logs these messages when a view is misused.
    QTest::failOnWarning(QRegularExpression("editor|editing failed|QAbstractItemView|QObject::|QPainter"));
    if (settings == Settings::Fresh)
        QSettings().clear();
    applyStoredAppearance();
    return true;
}

WindowRig::WindowRig(const QByteArray& content, Settings settings) : m_prepared(prepare(settings))
{
    QObject::connect(&m_dialogWatch, &QTimer::timeout, &window, [this] { serveDialog(); });
    m_dialogWatch.start(5);
    window.resize(1100, 700);
    QList<FilePath> files;
    if (!content.isEmpty())
        files << folder.write("maze.txt", content);
    window.start(files);
    settle();
}

WindowRig::~WindowRig()
{
    QTest::qVerify(m_handlers.empty(), "every expected dialog came", "", __FILE__, __LINE__);
}

std::string WindowRig::grid() const
{
    return textOf(page().board());
}

QString WindowRig::labelText(const char* name, const char* within) const
{
    return find<QLabel>(name, within)->text();
}

QString WindowRig::headline() const
{
    return find("resultPanel")->isVisible() ? labelText("headline", "resultPanel") : labelText("remark");
}

void WindowRig::settle()
{
    QVERIFY(QTest::qWaitFor(
        [this] {
            QCoreApplication::processEvents();
            const std::vector<GridPage*> pages = window.tabs().pages();
            return !window.isStarting() && std::ranges::none_of(window.tabs().books(), &BookTab::isBusy) &&
                   window.notes().document().isSettled() &&
                   std::none_of(pages.begin(), pages.end(), [](GridPage* each) { return each->session().isBusy(); });
        },
        120'000));
    QCoreApplication::processEvents();
    if (window.isVisible() && QApplication::activeWindow() != &window) {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }
}

void WindowRig::open(const QString& name, const QByteArray& content)
{
    window.tabs().open(folder.write(name, content));
    settle();
}

void WindowRig::openSmallBook()
{
    const Book book{.mazes = {{.solved = SolvedMaze::ofFitting(boardFrom("#####\n#S E#\n#####\n"))}}};
    window.tabs().openDocument(folder.write("small.gridbook", bookFile(book)));
    settle();
}

void WindowRig::hit(const char* keys)
{
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(window.windowHandle(), key.key(), key.keyboardModifiers());
}

void WindowRig::press(const char* keys)
{
    hit(keys);
    settle();
}

void WindowRig::type(const QString& text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
    settle();
}

QPoint WindowRig::pointOf(Position at) const
{
    return page().view().viewport()->mapTo(&window, page().view().camera().layout().centreOf(at).toPoint());
}

void WindowRig::hold(Position at, Qt::MouseButton button)
{
    moveTo(at);
    QTest::mousePress(window.windowHandle(), button, {}, pointOf(at));
}

void WindowRig::moveTo(Position at)
{
    QTest::mouseMove(window.windowHandle(), pointOf(at));
}

void WindowRig::letGo(Position at, Qt::MouseButton button)
{
    moveTo(at);
    QTest::mouseRelease(window.windowHandle(), button, {}, pointOf(at));
}

void WindowRig::drag(Position from, Position to, Qt::MouseButton button)
{
    hold(from, button);
    letGo(to, button);
    settle();
}

void WindowRig::stroke(const QList<QPoint>& points, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseMove(window.windowHandle(), points.front());
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, modifiers, points.front());
    for (const QPoint place : points)
        QTest::mouseMove(window.windowHandle(), place);
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, modifiers, points.back());
    settle();
}

void WindowRig::click(const QString& text)
{
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (!button->visibleRegion().isEmpty() && button->text().remove(u'&') == text) {
            QTest::mouseClick(button, Qt::LeftButton, {},
                              {std::min(button->width(), button->height()) / 2, button->height() / 2});
            return settle();
        }
    }
    QFAIL(qPrintable("No button says " + text));
}

void WindowRig::clickRow(QAbstractItemView& list, const QModelIndex& index)
{
    list.scrollTo(index);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
    settle();
}

void WindowRig::pick(QComboBox& list, const QString& textStart)
{
    const int index = list.findText(textStart, Qt::MatchStartsWith);
    QVERIFY2(index >= 0, qPrintable(textStart));
    list.showPopup();
    list.view()->setCurrentIndex(list.model()->index(index, 0));
    QTest::keyClick(list.view(), Qt::Key_Return);
    if (list.window() == &window)
        settle();
}

void WindowRig::pick(QListWidget& list, const QString& textStart)
{
    const QListWidgetItem* const item = list.findItems(textStart, Qt::MatchStartsWith).value(0);
    QVERIFY2(item, qPrintable(textStart));
    list.scrollToItem(item);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
    QCOMPARE(list.currentItem(), item);
}

void WindowRig::showPanel(const QString& title)
{
    auto& tabs = *find<QTabBar>("sideTabs");
    for (int tab = 0; tab < tabs.count(); ++tab) {
        if (tabs.tabText(tab) == title) {
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).topLeft() + QPoint(12, 12));
            return settle();
        }
    }
    QFAIL(qPrintable("No tab says " + title));
}

QString WindowRig::sideTabs() const
{
    const auto& tabs = *find<QTabBar>("sideTabs");
    QStringList titles;
    for (int tab = 0; tab < tabs.count(); ++tab) {
        titles << (tab == tabs.currentIndex() ? u'[' + tabs.tabText(tab) + u']' : tabs.tabText(tab));
    }
    return titles.join(u' ');
}

QModelIndex WindowRig::legendCell(const QString& symbol, LegendModel::Column column)
{
    showPanel("Legend");
    const QAbstractItemModel& model = *find<QTableView>("symbols")->model();
    return model.match(model.index(0, 0), Qt::DisplayRole, symbol, 1, Qt::MatchExactly)
        .value(0)
        .siblingAtColumn(column);
}

void WindowRig::setRole(const QString& symbol, const QString& role)
{
    const QModelIndex cell = legendCell(symbol, LegendModel::RoleColumn);
    auto& table = *find<QTableView>("symbols");
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell).center());
    auto* list = qobject_cast<QComboBox*>(table.indexWidget(cell));
    QVERIFY(list);
    QTRY_VERIFY(list->view()->isVisible());
    pick(*list, role);
}

void WindowRig::setCost(const QString& symbol, const QString& cost)
{
    const QModelIndex cell = legendCell(symbol, LegendModel::CostColumn);
    clickRow(*find<QTableView>("symbols"), cell);
    type(cost);
    press("Return");
}

void WindowRig::choose(const char* action)
{
    QVERIFY2(find<QAction>(action)->isEnabled(), action);
    find<QAction>(action)->trigger();
    settle();
}

void WindowRig::expectDialog(std::function<void(QDialog&)> handle)
{
    m_handlers.push_back(std::move(handle));
}

void WindowRig::expectFileDialog(const QString& name, const QString& filterStart)
{
    expectDialog([this, name, filterStart](QDialog& dialog) {
        auto* chooser = qobject_cast<QFileDialog*>(&dialog);
        QVERIFY(chooser);
        chooser->setOption(QFileDialog::DontConfirmOverwrite);
        if (!filterStart.isEmpty())
            pick(*chooser->findChild<QComboBox*>("fileTypeCombo"), filterStart);
        chooser->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath(name));
        dialog.accept();
    });
}

void WindowRig::expectQuestion(QMessageBox::StandardButton answer)
{
    expectDialog([answer](QDialog& dialog) {
        QVERIFY(qobject_cast<QMessageBox*>(&dialog));
        QTest::mouseClick(static_cast<QMessageBox&>(dialog).button(answer), Qt::LeftButton);
    });
}

void WindowRig::serveDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->property("served").toBool())
        return;
    dialog->setProperty("served", true);
    if (m_handlers.empty()) {
        dialog->reject();
        QFAIL(qPrintable("An unexpected dialog: " + dialog->windowTitle()));
    }
    // The handler is not called from this timer, which must go on firing if the handler opens another dialog.
    QTimer::singleShot(0, dialog, [dialog, handle = m_handlers.front()] {
        handle(*dialog);
        if (dialog->isVisible())
            dialog->reject();
    });
    m_handlers.pop_front();
}

} // namespace gridwright::test

#pragma once

#include "support/scratch.h"
#include "window/ui/document_tabs.h"
#include "window/ui/main_window.h"

#include <QMessageBox>

#include <deque>

class QAbstractItemView;
class QComboBox;
class QListWidget;

namespace gridwright::test {

/// Holds the real main window and a folder for its files, and operates the window with the mouse and the keys.
class WindowRig {
public:
    enum class Settings { Fresh, Kept };

    /// Opens `content` as maze.txt, or, if it is empty, starts as the program does without arguments.
    explicit WindowRig(const QByteArray& content = {}, Settings settings = Settings::Fresh);
    /// Fails the test if a dialog that was expected never came.
    ~WindowRig();

    GridPage& page() const { return *window.tabs().current(); }
    std::string grid() const;
    template <typename Widget = QWidget>
    Widget* find(const char* name, const char* within = nullptr) const
    {
        const QObject* const parent = within ? window.findChild<QObject*>(within) : &window;
        return parent->findChild<Widget*>(name);
    }
    QString labelText(const char* name, const char* within = nullptr) const;
    /// Returns the verdict from the Result panel, or from the status bar while that panel is out of sight.
    QString headline() const;

    /// Waits until no tab has work under way, and the window has the focus.
    void settle();
    /// Opens the file in another tab.
    void open(const QString& name, const QByteArray& content);
    /// Opens a book of one maze in another tab.
    void openSmallBook();
    /// hit() sends keys such as "Ctrl+Z" to the widget with the focus. It and hold() do not wait for the work.
    void hit(const char* keys);
    void hold(Position at, Qt::MouseButton button = Qt::LeftButton);
    void press(const char* keys);
    void type(const QString& text);
    void moveTo(Position at);
    void letGo(Position at, Qt::MouseButton button = Qt::LeftButton);
    void drag(Position from, Position to, Qt::MouseButton button = Qt::LeftButton);
    /// Drags with the left button through these points, which are in the window's pixels.
    void stroke(const QList<QPoint>& points, Qt::KeyboardModifiers modifiers = {});
    QPoint pointOf(Position at) const;
    /// Clicks the visible button with this text.
    void click(const QString& text);
    void clickRow(QAbstractItemView& list, const QModelIndex& index);
    void pick(QComboBox& list, const QString& textStart);
    /// Like pick(), for a list that is always open, such as one of thumbnails.
    static void pick(QListWidget& list, const QString& textStart);
    /// Clicks the tab of the side that has this title.
    void showPanel(const QString& title);
    /// Returns the titles of the side's tabs. The one in front is in brackets.
    QString sideTabs() const;
    /// These three bring the Legend panel forward, and work in its table.
    QModelIndex legendCell(const QString& symbol, LegendModel::Column column);
    void setRole(const QString& symbol, const QString& role);
    void setCost(const QString& symbol, const QString& cost);
    /// Use this for an action that has neither a key nor a button.
    void choose(const char* action);

    /// The next dialogs that open are handed to these, in order. Any other dialog fails the test.
    void expectDialog(std::function<void(QDialog&)> handle);
    void expectFileDialog(const QString& name, const QString& filterStart = {});
    void expectQuestion(QMessageBox::StandardButton answer);
    /// Whether this is the timer with which the rig looks for dialogs.
    bool isOwnTimer(const QObject* object) const { return object == &m_dialogWatch; }

    Scratch folder;

private:
    static bool prepare(Settings settings);
    void serveDialog();

    bool m_prepared;
    std::deque<std::function<void(QDialog&)>> m_handlers;
    QTimer m_dialogWatch;

public:
    MainWindow window;
};

} // namespace gridwright::test

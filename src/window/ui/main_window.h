#pragma once

#include "io/files/file_path.h"

#include <QMainWindow>
#include <QVariant>

#include <memory>

class QSessionManager;

namespace gridwright {

namespace Ui {
class MainWindow;
}
class Actions;
class Docks;
class GridTabs;
class LastRun;
class NotesPanel;
struct Workbench;

/// Puts the tabs, the docks and the actions together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Shows the window, with what a crash left unsaved, and with the files, or else those of the last run.
    void start(const QList<FilePath>& files);
    /// Whether drafts may still come back.
    bool isStarting() const;

    GridTabs& tabs() const;
    NotesPanel& notes() const { return *m_notes; }

protected:
    void closeEvent(QCloseEvent* event) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void setUpIconsAndToolbar();
    void arrangeDocks();
    void connectNotes();
    /// An empty pane of notes is as small as it can be, and grows once there is a note.
    void sizeNotes();
    void preventElidedDockTabs();
    void retranslate();
    void refresh();
    /// Asks about all unsaved work. False if the program must go on.
    bool confirmLeaving();
    void answerLogout(QSessionManager& manager);
    void activateUnderX11();

    std::unique_ptr<Ui::MainWindow> m_ui;
    NotesPanel* m_notes;
    std::unique_ptr<Docks> m_docks;
    std::unique_ptr<Workbench> m_bench;
    std::unique_ptr<LastRun> m_lastRun;
    std::vector<std::unique_ptr<Actions>> m_actions;
    bool m_hasNote = false;
    bool m_hasConfirmedLogout = false; ///< About all unsaved work, at a logout that has yet to close the window.
};

} // namespace gridwright

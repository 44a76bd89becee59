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
    /// The notes dock is as small as possible while it is empty, and grows once it holds a note.
    void sizeNotes();
    void preventElidedDockTabs();
    void retranslate();
    void refresh();
    /// Asks about all unsaved work. Returns false if the program must keep running.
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
    bool m_hasConfirmedLogout =
        false; ///< The user has answered all questions of a logout that has not yet closed the window.
};

} // namespace gridwright

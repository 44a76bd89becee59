#pragma once

#include <QMainWindow>
#include <QVariant>

#include <memory>

namespace gridwright {

namespace Ui {
class MainWindow;
}
class Actions;
class Drafts;
class FileActions;
class GridTabs;
class NotesPanel;
class Panel;
struct Workbench;

/// Puts the tabs, the docks and the actions together, and carries them from one run to the next.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Shows the window, with what a crash left unsaved, and with the files, or else those of the last run.
    void start(const QStringList& files);

    GridTabs& tabs() const;
    NotesPanel& notes() const { return *m_notes; }

protected:
    void closeEvent(QCloseEvent* event) override;
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void dressActions();
    void arrangeDocks();
    void connectNotes();
    void addPanel(QDockWidget* dock, Panel* panel);
    void retranslate();
    void refresh();
    void recoverDrafts();
    void reopenFiles();
    void takeKeyboard();
    void storeFiles();

    std::unique_ptr<Ui::MainWindow> m_ui;
    NotesPanel* m_notes;
    std::unique_ptr<Workbench> m_bench;
    std::unique_ptr<Drafts> m_drafts;
    std::vector<std::unique_ptr<Actions>> m_actions;
    FileActions* m_fileActions = nullptr;
    QVariantMap m_storedFiles;
};

} // namespace gridwright

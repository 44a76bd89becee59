#pragma once

#include <QObject>
#include <QPointer>

class QMainWindow;

namespace gridwright {

namespace Ui {
class MainWindow;
}
class NotesPanel;

/// Decides where the parts of the main window are and which are visible, and keeps their sizes in the settings. The
/// tools and the side belong to grids, so any other tab gets the whole width.
class Arrangement : public QObject {
    Q_OBJECT

public:
    Arrangement(QMainWindow& window, Ui::MainWindow& ui, NotesPanel& notes);

    /// Gives the window and its parts the stored sizes, or sizes that suit the screen.
    void restore();
    void store() const;
    void showNotes();
    bool areNotesTheCurrentTab() const;

protected:
    /// Closing the notes' tab sends them back to the side.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void moveNotesToCentre();
    void moveNotesToSide();
    void titleNotesTab();
    void updateVisibility();

    QMainWindow& m_window;
    Ui::MainWindow& m_ui;
    NotesPanel& m_notes;
    QPointer<QWidget> m_notesTab;     ///< This holds the notes while they are in the centre.
    QList<int> m_sideHeights;         ///< These are the heights of the side's two parts before the notes left it.
    bool m_areNotesCalledFor = false; ///< The side is shown beside the current tab although that is no grid.
};

} // namespace gridwright

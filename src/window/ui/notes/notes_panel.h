#pragma once

#include "io/notes/note_search.h"
#include "window/document/note/note_document.h"

#include <QWidget>

#include <memory>

class QAction;
class QMenu;

namespace gridwright {

namespace Ui {
class NotesPanel;
}
class NoteFiling;
class NoteOptions;

/// The notes pane: a file name, the actions A to D, and the note. It follows the note's file by itself.
class NotesPanel : public QWidget {
    Q_OBJECT

public:
    explicit NotesPanel(QWidget* parent = nullptr);
    ~NotesPanel() override;

    /// The document is the same object for the panel's whole life.
    NoteDocument& document() { return *m_document; }
    void populateMenu(QMenu& menu);
    /// This action is checked while the pane should be a tab in the centre.
    QAction& centreAction();

    /// Asks about unsaved changes first. A name that does not exist starts a note that will be saved under it.
    void openFile(const FilePath& path);
    bool canUndo() const;
    bool canRedo() const;
    /// Sets the text that Insert Result inserts. An empty text disables that action.
    void setResultText(const QString& text);
    /// Asks about unsaved changes and waits until they are saved. Returns false if the note must stay open.
    bool confirmClose();

public slots:
    void newNote();
    void chooseFile();
    void save();
    void saveAs();
    void undo();
    void redo();
    void cut();
    void copy();
    void paste();
    void selectAll();
    void zoomIn();
    void zoomOut();
    void focusEditor();

signals:
    /// The user followed a link such as (3, 7).
    void linkActivated(const gridwright::CellLink& link);
    /// The document's state, canUndo() or canRedo() may have changed.
    void stateChanged();
    /// The panel has something to show, so it should be visible.
    void attentionNeeded();

protected:
    void changeEvent(QEvent* event) override;

private:
    void connectName();
    void connectActions();
    void connectLook();
    void connectTools();
    void placeOptionButtons(bool inOneRow);
    void retranslate();
    /// Returns the path in the name field, or an empty path unless the user has typed one that differs from the note's.
    FilePath typedName() const;
    void takeName();
    void showName();
    void showState();
    /// Calls the slot of the text field that has the focus, or else of the note's view.
    void editFocused(const char* slot);

    std::unique_ptr<Ui::NotesPanel> m_ui;
    NoteDocument* m_document;
    NoteFiling* m_filing = nullptr;
    NoteOptions* m_options = nullptr;
    QMenu* m_recentMenu;
    QMenu* m_lookMenu;
    QMenu* m_toolsMenu;
    QString m_result;
};

} // namespace gridwright

#pragma once

#include "window/document/note/note_document.h"
#include "window/ui/notes/note_view.h"

namespace gridwright {

/// The editor for typing in a note. The document holds the bytes and the undo history, and this widget mirrors its
/// rows. Each edit is passed to the document as the smallest possible change, so all other bytes stay as they are. A
/// large note is loaded in batches from the top, and can be edited meanwhile. A note that is too large for typing is
/// shown as empty.
class NoteEditor : public NoteView {
    Q_OBJECT

public:
    explicit NoteEditor(QWidget* parent = nullptr);

    void setNote(NoteDocument& note);
    /// Like select(), but waits for rows that have not been loaded yet.
    void reveal(TextPlace from, TextPlace to);
    /// Replaces the selection with the text.
    void insert(const QString& text);

protected:
    QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* source) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    int batchRows(int first) const;
    void startLoading();
    void loadBatch();
    void follow(const NoteHistory::Effect& effect);
    void passEditToDocument(int start, int end);
    TextPlace placeBeforeEdit(int position) const;

    NoteDocument* m_note = nullptr;
    int m_shownRows = 0; ///< This many of the note's rows are loaded. If it is 0, loading starts from the top.
    bool m_isMirroring = false;
    bool m_isPassingEdit = false;
    std::optional<std::pair<int, int>> m_edited; ///< These positions enclose what the user has just changed.
    std::optional<std::pair<TextPlace, TextPlace>> m_awaited;
    QTimer m_loader;
};

} // namespace gridwright

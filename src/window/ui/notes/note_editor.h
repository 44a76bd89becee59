#pragma once

#include "window/document/note/note_document.h"
#include "window/ui/notes/note_view.h"

namespace gridwright {

/// Free typing on a note. The document holds the bytes and the undo history, and this widget mirrors its rows: each
/// edit goes there as the smallest change, so the rest keeps its bytes. A large note comes in batch by batch, from the
/// top, and takes typing meanwhile. A note that is past the limits for typing shows as empty.
class NoteEditor : public NoteView {
    Q_OBJECT

public:
    explicit NoteEditor(QWidget* parent = nullptr);

    void setNote(NoteDocument& note);
    /// As select(), but it waits for rows that have not come in yet.
    void reveal(TextPlace from, TextPlace to);
    /// In place of the selection.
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
    int m_shownRows = 0; ///< The note's first rows, which the blocks mirror. With none, loading starts afresh.
    bool m_isMirroring = false;
    bool m_isPassingEdit = false;
    std::optional<std::pair<int, int>> m_edited; ///< The positions around what the user just changed.
    std::optional<std::pair<TextPlace, TextPlace>> m_awaited;
    QTimer m_loader;
};

} // namespace gridwright

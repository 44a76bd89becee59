#pragma once

#include "io/notes/note_search.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace gridwright {

/// Shows rows of a note, one in each text block, with line numbers and with links to cells. This base class is
/// read-only.
class NoteView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit NoteView(QWidget* parent = nullptr);

    /// `rows` are joined by LF, and start at `origin` in the note. The line numbers get enough space for `rowsToCome`
    /// at once, because each widening lays the whole text out again.
    void showRows(const QString& rows, TextPlace origin, int rowsToCome = 0);
    /// Places outside the rows that are shown count as the nearest inside.
    void select(TextPlace from, TextPlace to);
    TextPlace selectionStart() const { return placeAt(textCursor().selectionStart()); }
    TextPlace selectionEnd() const { return placeAt(textCursor().selectionEnd()); }
    void setWraps(bool wraps);
    /// Each step makes the text a tenth larger than the window's font. Steps below 0 make it smaller.
    void setZoom(int steps);

signals:
    void linkActivated(const gridwright::CellLink& link);
    /// The wheel was turned with Ctrl. `steps` is 1 or -1.
    void zoomRequested(int steps);

protected:
    /// Replaces each character that would end a text block with a stand-in, so that all positions stay the same.
    static QString displayed(QString rows);
    TextPlace placeAt(int position) const;
    int positionOf(TextPlace place) const;
    QTextCursor cursorOver(int from, int to) const;

    QMimeData* createMimeDataFromSelection() const override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::optional<CellLink> linkUnder(QPoint point) const;
    void applyWrapping();
    void placeGutter();
    void paintGutter();
    void decorate();

    QWidget* m_gutter;
    TextPlace m_origin;
    int m_rowsToCome = 0;
    bool m_wraps = true;
    int m_wheelAngle = 0; ///< A touchpad sends many small angles, which add up to one step.
    QTimer m_decorator;
};

} // namespace gridwright

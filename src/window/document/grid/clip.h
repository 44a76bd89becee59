#pragma once

#include "window/document/grid/grid_files.h"

#include <QImage>
#include <QMimeData>

namespace gridwright {

/// What the clipboard holds of a grid: plain text for other programs, and the cells themselves for Gridwright, which
/// then has nothing to guess. Making it takes no time; each form is spelled out when it is asked for.
std::unique_ptr<QMimeData> mimeDataOf(const Board& board, Area area);

/// Cells to be pasted. A value that another thread may read.
class Clip {
public:
    /// `mime` may be null.
    explicit Clip(const QMimeData* mime);
    Clip(const Board& board, Area area) : m_copied({board, area}) {}
    /// A JSON list of rows.
    static Clip ofList(const QByteArray& list);

    bool isEmpty() const { return !m_copied && m_list.isEmpty() && m_text.isEmpty() && !isPicture(); }
    /// It can then only become a new grid.
    bool isPicture() const { return !m_picture.isNull(); }
    /// Roughly, as is the number of cells that reading it works on.
    int rows() const;
    std::int64_t effort() const;

    /// For a grid of that tiling: among rooms, a drawing with thin walls gives rooms and not its characters.
    Expected<Board, FormatIssue> cells(Tiling tiling, const Control& control) const;
    /// What ofList() takes. Empty unless Gridwright copied the cells.
    QByteArray list() const;
    Expected<OpenedGrid, QString> asNewGrid(const Control& control) const;

private:
    std::optional<std::pair<Board, Area>> m_copied; ///< In this process.
    QByteArray m_list;                              ///< By another copy of the program.
    QString m_text;
    QImage m_picture;
};

} // namespace gridwright

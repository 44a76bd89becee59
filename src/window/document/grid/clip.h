#pragma once

#include "window/document/grid/grid_files.h"

#include <QImage>
#include <QMimeData>

namespace gridwright {

/// Returns the clipboard data for an area. It offers plain text for other programs, and the exact cells for Gridwright.
/// The call is quick, because each form is produced only when it is asked for.
std::unique_ptr<QMimeData> mimeDataOf(const Board& board, Area area);

/// Cells or a picture to be pasted. This is a value, which another thread may read.
class Clip {
public:
    /// `mime` may be null.
    explicit Clip(const QMimeData* mime);
    Clip(const Board& board, Area area) : m_copied({board, area}) {}
    /// `list` is a JSON list of rows.
    static Clip ofList(const QByteArray& list);

    bool isEmpty() const { return !m_copied && m_list.isEmpty() && m_text.isEmpty() && !isPicture(); }
    /// A picture cannot be pasted into a grid. It can only become a new one.
    bool isPicture() const { return !m_picture.isNull(); }
    /// These two are estimates. The effort is the number of cells that reading the clip works on.
    int rows() const;
    std::int64_t effort() const;

    /// Returns the cells for a grid of that tiling. For a grid of rooms, a drawing with thin walls is read as rooms.
    Expected<Board, FormatIssue> cells(const Tiling& tiling, const Control& control) const;
    /// Returns the JSON list that ofList() takes. It is empty unless Gridwright copied the cells.
    QByteArray list() const;
    Expected<OpenedGrid, QString> asNewGrid(const Control& control) const;

private:
    std::optional<std::pair<Board, Area>> m_copied; ///< This is set if the cells were copied in this process.
    QByteArray m_list;                              ///< This is set if another Gridwright process copied them.
    QString m_text;
    QImage m_picture;
};

} // namespace gridwright

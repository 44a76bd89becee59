#pragma once

#include "document/grid/grid_state.h"
#include "document/grid/remembered_legends.h"
#include "files/file_io.h"

namespace gridwright {

// The slow halves of opening and saving a grid, for a worker thread. A failure comes back in the user's words.

/// A grid with what there is to say about how it was read.
struct OpenedGrid {
    Reading reading;
    QByteArray bytes; ///< As read, for reading them again as another format.
    FileStamp stamp;
    bool legendWasRemembered = false;
    FilePath realPath;
    /// After a save in the same format: the source that the grid keeps, so that undoing all edits gives the first
    /// bytes.
    std::shared_ptr<const Style> savedFrom;

    struct Draft {
        Board board;
        FileStamp stamp; ///< As Document::stamp() was.
    };
    std::optional<Draft> draft; ///< Unsaved edits from before a crash.
};

/// An empty `format` lets the content decide. Bad rows are kept, so that the user can mend them.
Expected<OpenedGrid, QString> openGridBytes(const QByteArray& bytes, const QString& format, const Control& control);
Expected<OpenedGrid, QString> openGridFile(const FilePath& path, const QString& format,
                                           const RememberedLegend& remembered, const Control& control);

struct WrittenGrid {
    OpenedGrid file; ///< After a change of format, as it opens; else with the board that was saved.
    std::optional<RememberedLegend> toRemember; ///< Where the file alone would open with other walls, costs or ends.
};

/// `target` is as for saveGrid(), and `expected` as for writeDocumentFile().
Expected<WrittenGrid, QString> writeGridFile(const FilePath& path, const Board& board, const Source& source,
                                             const QString& target, std::optional<FileStamp> expected,
                                             const Control& control);

/// The entry of formatTable() for a source.
FormatInfo formatOf(const Source& source);

} // namespace gridwright

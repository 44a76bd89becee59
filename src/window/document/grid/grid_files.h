#pragma once

#include "io/files/file_io.h"
#include "window/document/grid/grid_state.h"
#include "window/document/grid/remembered_setup.h"

namespace gridwright {

// The slow halves of opening and saving a grid, for a worker thread. A failure comes back in the user's words.

/// A grid with what there is to say about how it was read.
struct OpenedGrid {
    Reading reading;
    QByteArray bytes; ///< As read, for reading them again as another format.
    FileStamp stamp;
    bool needsSetup = false; ///< The file alone would give other walls, costs or ends.
    FilePath realPath;
    /// After a save in the same format: the source that the grid keeps, so that undoing all edits gives the first
    /// bytes.
    std::shared_ptr<const Style> savedFrom;

    struct Draft {
        Puzzle puzzle;
        FileStamp stamp; ///< As Document::stamp() was.
    };
    std::optional<Draft> draft; ///< Unsaved edits from before a crash.
};

/// Bad rows are kept, so that the user can mend them. `folder` and `mapImage` are as in ReadOptions.
Expected<OpenedGrid, QString> openGridBytes(const QByteArray& bytes, const Setup& setup, const Control& control,
                                            const FilePath& folder = {}, const QByteArray& mapImage = {});

/// Of `chosen`, the format and the part count. Without a format, the remembered setup or the content decides.
Expected<OpenedGrid, QString> openGridFile(const FilePath& path, const Setup& chosen, const RememberedSetup& remembered,
                                           const Control& control);

struct GridSaveRequest {
    FilePath path;
    QString target;                    ///< As for saveGrid().
    FilePath sourcePath;               ///< The file that the grid's source describes, if there is one.
    std::optional<FileStamp> expected; ///< As for writeDocumentFile().
    bool acceptsLosses = false;        ///< The user has agreed to leave out what the format cannot hold.
};

struct GridSaveFailure {
    QString text;
    bool needsConsent = false; ///< The text says what would be lost. Nothing was written.
};

/// Gives the file as it opens after a change of format, and else with the board that was saved.
Expected<OpenedGrid, GridSaveFailure> writeGridFile(const GridSaveRequest& request, const Reading& grid,
                                                    const Control& control);

/// The entry of formatTable() for a source.
FormatInfo formatOf(const Source& source);

/// What a grid that has no file yet is made of. This decides the format in which it is first saved.
enum class NewGridKind { Characters, Numbers, ThinWalls };
Source newGridSource(NewGridKind kind);

} // namespace gridwright

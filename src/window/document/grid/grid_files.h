#pragma once

#include "io/files/file_io.h"
#include "window/document/grid/grid_state.h"
#include "window/document/grid/remembered_setup.h"

namespace gridwright {

// These functions do the slow part of opening and saving a grid, and are meant for a worker thread. A failure is
// returned as a message for the user.

/// A grid together with the facts about how it was read.
struct OpenedGrid {
    Reading reading;
    QByteArray bytes; ///< These are kept so that they can be read again as another format.
    FileStamp stamp;
    bool needsSetup = false; ///< The file alone would give other walls, costs or ends.
    FilePath realPath;
    /// After a save in the same format, this is the style that the grid keeps, so that undoing all edits gives the
    /// original bytes.
    std::shared_ptr<const Style> savedFrom;
    QByteArray imageChecksum; ///< See SavePlace::ownImage.

    struct Draft {
        Puzzle puzzle;
        FileStamp stamp; ///< This was Document::stamp() when the draft was written.
    };
    std::optional<Draft> draft; ///< This holds the unsaved edits from before a crash.
};

/// Bad rows are kept, so that the user can mend them. `folder` and `mapImage` are as in ReadOptions.
Expected<OpenedGrid, QString> openGridBytes(const QByteArray& bytes, const Setup& setup, const Control& control,
                                            const FilePath& folder = {}, const QByteArray& mapImage = {});

/// Only the format and the part of `chosen` are used. If it has no format, the remembered setup or the content decides.
Expected<OpenedGrid, QString> openGridFile(const FilePath& path, const Setup& chosen, const RememberedSetup& remembered,
                                           const Control& control);

struct GridSaveRequest {
    FilePath path;
    QString target;                     ///< See saveGrid().
    FilePath sourcePath;                ///< This is the file that the grid's source describes, if there is one.
    std::optional<FileStamp> expected;  ///< See writeDocumentFile().
    std::optional<QByteArray> ownImage; ///< See SavePlace.
    bool acceptsLosses = false;         ///< The user has agreed to leave out what the format cannot hold.
};

struct GridSaveFailure {
    QString text;
    bool needsConsent = false; ///< The text says what would be lost. Nothing was written.
};

/// After a change of format, returns the grid as the new file opens. Otherwise the result has the board that was saved.
Expected<OpenedGrid, GridSaveFailure> writeGridFile(const GridSaveRequest& request, const Reading& grid,
                                                    const Control& control);

/// Returns the entry of formatTable() for a source.
FormatInfo formatOf(const Source& source);

/// What a grid that has no file yet is made of. This decides the format in which it is first saved.
enum class NewGridKind { Characters, Numbers, ThinWalls, Lattice };
Source newGridSource(NewGridKind kind);

} // namespace gridwright

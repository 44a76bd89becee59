#pragma once

#include "window/document/drafts/draft_records.h"
#include "window/document/grid/grid_files.h"

namespace gridwright {

/// A grid at one moment. Its draft is the head, a base that gives the file's style, and then the changes to the board.
/// The base is a copy of the file's bytes, or for a large file only its stamp, so that a draft costs what the edits do.
struct GridDraft {
    DraftHead head;
    Puzzle puzzle;
    Source source;
    OpenedGrid onFile;
    bool refersToFile = false;

    /// Leaves the base to the file if that is large, and still as it was read. It asks the disk.
    void chooseBase();

    QByteArrayList records() const;
    /// Whether a draft of `earlier` can be continued to this one.
    bool continues(const GridDraft& earlier) const;
    QByteArrayList recordsSince(const GridDraft& earlier) const;

    /// Whether the records refer to a file that has changed or gone since.
    static bool hasLostBase(const DraftHead& head, const QByteArrayList& records);
    /// The base, with the edited board as its draft. Nothing if the records do not fit together, or on Cancel.
    static std::optional<OpenedGrid> restore(const DraftHead& head, const DraftJournal::Content& content,
                                             const Control& control);
};

} // namespace gridwright

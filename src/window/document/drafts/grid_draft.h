#pragma once

#include "window/document/drafts/draft_records.h"
#include "window/document/grid/grid_files.h"

namespace gridwright {

/// A grid at one moment. Its draft is the head, a base that gives the file's style, and then the changes to the board.
/// The base is a copy of the file's bytes, and of the image that a robot's map names, so a draft needs no other file.
struct GridDraft {
    DraftHead head;
    Puzzle puzzle;
    Source source;
    OpenedGrid onFile;

    QByteArrayList records() const;
    /// Whether a draft of `earlier` can be continued to this one.
    bool continues(const GridDraft& earlier) const;
    QByteArrayList recordsSince(const GridDraft& earlier) const;

    /// Up to version 2, the draft of a large file held no copy of it. This tells whether that file is gone, or has
    /// another size by now.
    static bool hasLostBase(const DraftHead& head, const QByteArrayList& records);
    /// The base, with the edited board as its draft. Nothing if the records do not fit together, or on Cancel.
    static std::optional<OpenedGrid> restore(const DraftHead& head, const DraftJournal::Content& content,
                                             const Control& control);
};

} // namespace gridwright

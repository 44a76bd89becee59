#pragma once

#include "window/document/drafts/draft_records.h"
#include "window/document/grid/grid_files.h"

namespace gridwright {

/// A snapshot of a grid. Its records are the head, a base that gives the file's style, and then the changes to the
/// board. The base is a copy of the file's bytes, and of the image that a robot's map names, so a draft needs no other
/// file.
struct GridDraft {
    DraftHead head;
    Puzzle puzzle;
    Source source;
    OpenedGrid onFile;

    QByteArrayList records() const;
    /// Whether this draft can be stored by appending to the records of `earlier`.
    bool continues(const GridDraft& earlier) const;
    QByteArrayList recordsSince(const GridDraft& earlier) const;

    /// Up to version 2, the draft of a large file held no copy of the file. Returns true if such a file has since been
    /// removed or has changed its size.
    static bool hasLostBase(const DraftHead& head, const QByteArrayList& records);
    /// Returns the base, with the edited board in OpenedGrid::draft. Returns nothing if the records do not fit
    /// together, or if the work is cancelled.
    static std::optional<OpenedGrid> restore(const DraftHead& head, const DraftJournal::Content& content,
                                             const Control& control);
};

} // namespace gridwright

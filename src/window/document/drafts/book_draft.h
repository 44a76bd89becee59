#pragma once

#include "render/book/book_file.h"
#include "window/document/drafts/draft_records.h"

namespace gridwright {

/// A snapshot of a book. Its records are the head and the bytes of the book's file. A book is small, so each draft is
/// written whole.
struct BookDraft {
    DraftHead head;
    Book book;

    QByteArrayList records() const { return {head.record(), bookFile(book)}; }
    /// Whether this draft can be stored by appending to the records of `earlier`.
    bool continues(const BookDraft& earlier) const { return head == earlier.head && book == earlier.book; }
    static QByteArrayList recordsSince(const BookDraft& /*earlier*/) { return {}; }

    static std::optional<Book> restore(const QByteArrayList& records)
    {
        const auto read = readBookFile(records.value(1));
        return read ? std::optional(*read) : std::nullopt;
    }
};

} // namespace gridwright

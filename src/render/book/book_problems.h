#pragma once

#include "render/book/book_layout.h"

namespace gridwright {

/// Something that the user should know before a book is printed.
struct BookProblem {
    int page = 0; ///< It counts from 0.
    QString text;
    bool stopsPrinting = false;

    /// The text with the number of its page.
    QString sentence() const;
};

/// Puts the number of a page, which counts from 0, in front of a message.
QString onPage(int page, const QString& text);

std::optional<BookProblem> whyNoRoom(const BookLayout& layout);

/// Those that stop the printing come first, and otherwise they are in the order of the pages. It needs a
/// QGuiApplication, for its fonts.
std::vector<BookProblem> problemsOf(const Book& book);

} // namespace gridwright

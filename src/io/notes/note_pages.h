#pragma once

#include "io/notes/note.h"

#include <vector>

namespace gridwright {

/// Splits a note's text into pages that a text widget can show quickly, however long the note or its lines are.
class NotePages {
public:
    /// The limit is in UTF-16 code units. A page ends at a line ending, unless that would leave it more than half
    /// empty.
    static constexpr qsizetype mostPageLength = 16'000;

    explicit NotePages(const Note& note = {});

    int count() const { return static_cast<int>(m_pages.size()); }
    /// Returns the page's rows, joined by LF.
    QString text(int page) const;
    TextPlace origin(int page) const { return m_pages[page].origin; }
    int pageAt(TextPlace place) const;

private:
    struct Page {
        qsizetype start;
        TextPlace origin;
    };

    QString m_text;
    std::vector<Page> m_pages;
};

} // namespace gridwright

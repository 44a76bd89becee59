#pragma once

#include "io/notes/note.h"

#include <vector>

namespace gridwright {

/// A note's text in pieces that a text widget shows at once, however long the note or its lines are.
class NotePages {
public:
    /// In UTF-16 units. A page ends with a line unless that would leave it half empty.
    static constexpr qsizetype mostPageLength = 16'000;

    explicit NotePages(const Note& note = {});

    int count() const { return static_cast<int>(m_pages.size()); }
    /// Rows joined by LF.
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

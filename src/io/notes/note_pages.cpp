#include "io/notes/note_pages.h"

#include <QTextBoundaryFinder>

namespace gridwright {

namespace {

/// Returns the length of the first page of a text that is longer than one page.
qsizetype firstPageLength(QStringView text)
{
    constexpr qsizetype half = NotePages::mostPageLength / 2;
    if (const qsizetype lineFeed = text.sliced(half, half).lastIndexOf(u'\n'); lineFeed >= 0)
        return half + lineFeed + 1;
    constexpr qsizetype lookBack = 64;
    constexpr qsizetype from = NotePages::mostPageLength - lookBack;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text.sliced(from, lookBack));
    characters.setPosition(lookBack - (text[from + lookBack].isLowSurrogate() ? 1 : 0));
    return from + characters.toPreviousBoundary();
}

} // namespace

NotePages::NotePages(const Note& note) : m_text(note.rows(0, note.rowCount())), m_pages{{0, {}}}
{
    for (QStringView rest = m_text; rest.size() > mostPageLength;) {
        const QStringView page = rest.first(firstPageLength(rest));
        m_pages.push_back({m_pages.back().start + page.size(), m_pages.back().origin.after(page)});
        rest = rest.sliced(page.size());
    }
}

QString NotePages::text(int page) const
{
    const qsizetype start = m_pages[page].start;
    if (page + 1 == count())
        return m_text.sliced(start);
    const Page& next = m_pages[page + 1];
    return m_text.sliced(start, next.start - start - (next.origin.column == 0 ? 1 : 0));
}

int NotePages::pageAt(TextPlace place) const
{
    return static_cast<int>(std::ranges::upper_bound(m_pages, place, {}, &Page::origin) - m_pages.begin()) - 1;
}

} // namespace gridwright

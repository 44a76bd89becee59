#include "window/ui/help/manual.h"

#include "window/ui/help/translated_pages.h"

#include <QFile>
#include <QRegularExpression>

namespace gridwright {

namespace {

QStringList userPages()
{
    return {firstStepsPage, "window.md",  "drawing.md",      "notes.md",   "rules.md",     "pictures.md",
            "robots.md",    "tiled.md",   "puzzles.md",      "books.md",   "lattices.md",  "students.md",
            "teachers.md",  "formats.md", "command-line.md", "windows.md", "changelog.md", keysPage};
}

struct ManualSection {
    QString heading;
    QString text;
};

/// The first section has the page's title as its heading.
QList<ManualSection> sectionsOf(const QString& markdown)
{
    QList<ManualSection> sections;
    bool isInCode = false;
    for (const QString& line : markdown.split(u'\n')) {
        if (line.startsWith("```"))
            isInCode = !isInCode;
        if (!isInCode && line.startsWith(u'#'))
            sections.append({line.section(u' ', 1).remove(u'`').remove(u'\\'), {}});
        else if (!sections.isEmpty())
            sections.back().text += line + u' ';
    }
    return sections;
}

} // namespace

Manual::Manual(const QMenuBar* menus) : m_keys(keysMarkdown(menus)) {}

QString Manual::markdownOf(const QString& page) const
{
    if (page == QLatin1String(firstStepsPage))
        return firstStepsMarkdown();
    if (page == QLatin1String(keysPage))
        return m_keys;
    QFile file(":/manual/" + page);
    return page.endsWith(".md") && file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QList<Manual::Entry> Manual::contents() const
{
    QList<Entry> entries;
    for (const QString& page : userPages())
        entries.append({sectionsOf(markdownOf(page)).value(0).heading, page});
    return entries;
}

QList<Manual::Entry> Manual::search(const QStringList& words) const
{
    const auto hasAllWords = [&words](const QString& text) {
        return std::ranges::all_of(words,
                                   [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QList<Entry> byHeading;
    QList<Entry> byText;
    for (const QString& page : userPages()) {
        const QList<ManualSection> sections = sectionsOf(markdownOf(page));
        for (const ManualSection& section : sections) {
            const QString pageTitle = sections.front().heading;
            const Entry entry{section.heading == pageTitle ? pageTitle
                                                           : pageTitle + QStringLiteral(" › ") + section.heading,
                              page + u'#' + anchorOf(section.heading)};
            if (hasAllWords(section.heading))
                byHeading << entry;
            else if (hasAllWords(section.heading + u' ' + section.text))
                byText << entry;
        }
    }
    return byHeading + byText;
}

QString Manual::anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(QStringLiteral("[^\\w -]"),
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

} // namespace gridwright

#pragma once

#include <QList>
#include <QString>

class QMenuBar;

namespace gridwright {

// These two pages are made in the window's language. The others are the files in docs/.
inline constexpr char firstStepsPage[] = "first-steps.md";
inline constexpr char keysPage[] = "keys.md";

/// The pages of the manual, in Markdown. An address is a page's name, and may have "#" and a heading's anchor after it.
class Manual {
public:
    struct Entry {
        QString title;
        QString address;
    };

    /// The page of keys lists the shortcuts of these menus. It may be null.
    explicit Manual(const QMenuBar* menus);

    /// Returns an empty text if there is no such page.
    QString markdownOf(const QString& page) const;
    /// Returns an entry for each page that is meant for users.
    QList<Entry> contents() const;
    /// Returns the sections of those pages that hold all the words, ignoring case. Those with the words in their
    /// heading come first.
    QList<Entry> search(const QStringList& words) const;

    /// Returns the part of an address that leads to this heading, as GitHub makes it.
    static QString anchorOf(const QString& heading);

private:
    QString m_keys;
};

} // namespace gridwright

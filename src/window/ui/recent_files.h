#pragma once

#include "io/files/file_path.h"

#include <QList>

#include <functional>

class QMenu;

namespace gridwright {

/// A list of the files that were used last, which the settings keep.
class RecentFiles {
public:
    static RecentFiles grids() { return RecentFiles("files/recent"); }
    static RecentFiles notes() { return RecentFiles("files/recentNotes"); }

    /// The newest comes first.
    QList<FilePath> paths() const;
    void add(const FilePath& path) const;
    /// Replaces the items of the menu by the files. Choosing one calls `open`.
    void listIn(QMenu& menu, const std::function<void(const FilePath&)>& open) const;

private:
    explicit RecentFiles(const char* key) : m_key(key) {}

    const char* m_key;
};

} // namespace gridwright

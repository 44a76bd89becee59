#pragma once

#include "core/base/expected.h"

#include <QStringList>

#include <vector>

namespace gridwright {

struct Student {
    QString id;
    QString name; ///< May be empty.

    /// Returns the ID as a safe name for one file or folder. It cannot refer to another folder.
    QString fileName() const;
    bool operator==(const Student&) const = default;
};

inline constexpr int mostStudents = 5000;
inline constexpr qint64 mostRosterBytes = qint64{4} << 20;

struct RosterError {
    enum class Kind { NotText, Empty, NoId, BadId, SameId, TooMany };

    Kind kind;
    int line = 0;
    QString id;
};

/// Reads a roster: one ID on each line, or a table with a column of IDs and perhaps columns of names. Headings are
/// optional.
Expected<std::vector<Student>, RosterError> readRoster(const QByteArray& bytes);

/// Returns the runs of letters and digits in the text, in lower case and without accents.
QStringList wordsIn(const QString& text);

} // namespace gridwright

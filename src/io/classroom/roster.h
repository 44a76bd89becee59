#pragma once

#include "core/base/expected.h"

#include <QStringList>

#include <vector>

namespace gridwright {

struct Student {
    QString id;
    QString name; ///< May be empty.

    /// The ID as the name of one file or folder, which leads nowhere else.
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

/// One ID a line, or a table with a column of IDs and maybe of names, under headings or not.
Expected<std::vector<Student>, RosterError> readRoster(const QByteArray& bytes);

/// The runs of letters and digits, in lower case and without accents.
QStringList wordsIn(const QString& text);

} // namespace gridwright

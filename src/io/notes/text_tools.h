#pragma once

#include "io/files/file_io.h"

#include <QStringList>

namespace gridwright {

/// What making the letter files does, or did.
struct LetterFiles {
    FilePath folder;
    QStringList created; ///< File names, such as "A.txt".
    QStringList kept;    ///< Those that exist, and are left as they are.
};

/// Looks, and changes nothing.
LetterFiles planLetterFiles(const FilePath& parent);
/// Makes the folder `letters` in an existing folder, and the empty files A.txt to Z.txt in it.
Expected<LetterFiles, FileError> makeLetterFiles(const FilePath& parent);

inline constexpr int alphabetLength = 26;
/// A to Z, with at least one letter a line.
QByteArray alphabetLines(int lettersPerLine);

/// The text with `#` after every character as a reader sees one. Line endings get none.
QString hashDisplay(const QString& text);

} // namespace gridwright

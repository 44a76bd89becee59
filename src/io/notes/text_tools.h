#pragma once

#include "io/files/file_io.h"

#include <QStringList>

namespace gridwright {

/// Says which letter files will be made, or were made.
struct LetterFiles {
    FilePath folder;
    QStringList created; ///< File names, such as "A.txt".
    QStringList kept;    ///< The files that already exist. They are left as they are.
};

/// Finds out what makeLetterFiles() would do, without changing anything.
LetterFiles planLetterFiles(const FilePath& parent);
/// Makes the folder `letters` in an existing folder, and the empty files A.txt to Z.txt in it.
Expected<LetterFiles, FileError> makeLetterFiles(const FilePath& parent);

inline constexpr int alphabetLength = 26;
/// Returns the letters A to Z as lines of text. `lettersPerLine` must be at least 1.
QByteArray alphabetLines(int lettersPerLine);

/// Returns the text with `#` after every character (grapheme cluster), but not after line endings.
QString hashDisplay(const QString& text);

} // namespace gridwright

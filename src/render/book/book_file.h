#pragma once

#include "io/files/file_path.h"
#include "render/book/book.h"

// Reads and writes a book as JSON with a version. docs/books.md describes it.

namespace gridwright {

inline constexpr int bookVersion = 1;
inline constexpr char bookExtension[] = ".gridbook";
inline constexpr qint64 mostBookBytes = qint64{256} << 20;

inline bool hasBookName(const FilePath& path)
{
    return path.extension() == QLatin1String(bookExtension);
}
/// Whether the bytes claim to be a book, even a damaged one.
bool looksLikeBook(const QByteArray& bytes);

QByteArray bookFile(const Book& book);
/// The error is a translated sentence, without the file's name.
Expected<Book, QString> readBookFile(const QByteArray& bytes, const Control& control = {});

} // namespace gridwright

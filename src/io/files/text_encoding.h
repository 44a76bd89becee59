#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace gridwright {

/// The encoding of a text file. Every conversion is strict: it returns nothing instead of guessing or substituting a
/// character.
struct TextEncoding {
    QByteArray name = "UTF-8"; ///< The name that QStringConverter uses.
    QByteArray mark;           ///< The byte-order mark that the file starts with, or empty.

    /// Returns the encoding that the file's byte-order mark indicates, or UTF-8 if it has none.
    static TextEncoding of(QByteArrayView file);
    /// Returns the encoding with a name such as "windows-1252", without a byte-order mark, if Qt knows it.
    static std::optional<TextEncoding> named(const QString& name);

    bool isUtf8() const { return name == "UTF-8"; }
    /// The bytes must not include the file's mark.
    std::optional<QString> decode(QByteArrayView bytes) const;
    /// Adds no byte-order mark. Returns nothing if the encoding cannot represent the text.
    std::optional<QByteArray> encode(QStringView text) const;
    /// Converts a whole file to UTF-8 without a byte-order mark. A file that is already in that form is validated, but
    /// not copied.
    std::optional<QByteArray> fileToUtf8(QByteArray file) const;
    /// Converts UTF-8 to a whole file in this encoding, starting with its byte-order mark.
    std::optional<QByteArray> fileFromUtf8(QByteArray utf8) const;

    bool operator==(const TextEncoding&) const = default;
};

} // namespace gridwright

#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace gridwright {

/// How a file spells its text. Every conversion is strict: it gives nothing in place of a guess or a replacement.
struct TextEncoding {
    QByteArray name = "UTF-8"; ///< As QStringConverter knows it.
    QByteArray mark;           ///< The byte-order mark that the file starts with, or empty.

    /// What the file's byte-order mark says, and UTF-8 without one.
    static TextEncoding of(QByteArrayView file);
    /// An encoding without a mark, such as "windows-1252", if Qt knows the name.
    static std::optional<TextEncoding> named(const QString& name);

    bool isUtf8() const { return name == "UTF-8"; }
    /// The bytes must not include the file's mark.
    std::optional<QString> decode(QByteArrayView bytes) const;
    /// Without a mark. Nothing if the encoding cannot hold the text.
    std::optional<QByteArray> encode(QStringView text) const;
    /// A whole file's text as UTF-8 without a mark. Unmarked UTF-8 is checked and handed back, not copied.
    std::optional<QByteArray> fileToUtf8(QByteArray file) const;
    /// The reverse: the mark, then the text in this encoding.
    std::optional<QByteArray> fileFromUtf8(QByteArray utf8) const;

    bool operator==(const TextEncoding&) const = default;
};

} // namespace gridwright

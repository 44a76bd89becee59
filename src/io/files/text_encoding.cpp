#include "io/files/text_encoding.h"

#include "core/base/system.h"

#include <QStringConverter>

namespace gridwright {

namespace {

/// Stateless reports an incomplete last character. ConvertInitialBom keeps a U+FEFF that follows the file's byte-order
/// mark, as text.
constexpr QStringConverter::Flags strictFlags =
    QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom;

#ifdef Q_OS_WIN
/// Returns Windows' code page for an encoding that Qt does not know.
std::optional<os::CodePage> codePageFor(const QByteArray& name)
{
    return QStringDecoder(name.constData()).isValid() ? std::nullopt : os::codePageNamed(name.toStdString());
}
#endif

} // namespace

TextEncoding TextEncoding::of(QByteArrayView file)
{
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(file);
    if (!marked)
        return {};
    TextEncoding encoding{QStringConverter::nameForEncoding(*marked)};
    encoding.mark = encoding.encode(u"\uFEFF").value_or(QByteArray());
    return encoding;
}

std::optional<TextEncoding> TextEncoding::named(const QString& name)
{
    const QByteArray spelling = name.trimmed().toLatin1();
#ifdef Q_OS_WIN
    if (codePageFor(spelling))
        return TextEncoding{spelling};
#endif
    const QStringDecoder decoder(spelling.constData());
    if (spelling.isEmpty() || !decoder.isValid())
        return std::nullopt;
    const std::optional<QStringConverter::Encoding> builtIn = QStringConverter::encodingForName(spelling.constData());
    return TextEncoding{builtIn ? QByteArray(QStringConverter::nameForEncoding(*builtIn)) : spelling};
}

std::optional<QString> TextEncoding::decode(QByteArrayView bytes) const
{
    if (bytes.isEmpty())
        return QString();
#ifdef Q_OS_WIN
    if (const std::optional<os::CodePage> page = codePageFor(name)) {
        const std::optional<std::wstring> wide = os::decodeFrom(*page, std::string_view(bytes.data(), bytes.size()));
        return wide ? std::optional(QString::fromStdWString(*wide)) : std::nullopt;
    }
#endif
    QStringDecoder decoder(name.constData(), strictFlags);
    QString text = decoder.decode(bytes);
    if (!decoder.isValid() || decoder.hasError() || !text.isValidUtf16())
        return std::nullopt;
    // Only the UTF-8 decoder notices every unfinished last character, such as an odd byte after UTF-16.
    if (!isUtf8() && QByteArray(QStringEncoder(name.constData(), strictFlags).encode(text)).size() != bytes.size())
        return std::nullopt;
    return text;
}

std::optional<QByteArray> TextEncoding::encode(QStringView text) const
{
    if (text.isEmpty())
        return QByteArray();
#ifdef Q_OS_WIN
    if (const std::optional<os::CodePage> page = codePageFor(name)) {
        const auto encoded = QByteArray::fromStdString(os::encodeIn(*page, text.toString().toStdWString()));
        return decode(encoded) == text ? std::optional(encoded) : std::nullopt;
    }
#endif
    QStringEncoder encoder(name.constData(), strictFlags);
    QByteArray bytes = encoder.encode(text);
    // Some encoders silently drop or approximate a character, so the result is checked by decoding it again.
    if (!encoder.isValid() || encoder.hasError() || (!isUtf8() && decode(bytes) != text))
        return std::nullopt;
    return bytes;
}

std::optional<QByteArray> TextEncoding::fileToUtf8(QByteArray file) const
{
    if (!isUtf8()) {
        const std::optional<QString> text = decode(QByteArrayView(file).sliced(mark.size()));
        return text ? std::optional(text->toUtf8()) : std::nullopt;
    }
    if (!file.isValidUtf8())
        return std::nullopt;
    if (!mark.isEmpty())
        file.remove(0, mark.size());
    return file;
}

std::optional<QByteArray> TextEncoding::fileFromUtf8(QByteArray utf8) const
{
    if (isUtf8())
        return mark.isEmpty() ? std::move(utf8) : mark + utf8;
    const std::optional<QString> text = TextEncoding().decode(utf8);
    const std::optional<QByteArray> bytes = text ? encode(*text) : std::nullopt;
    return bytes ? std::optional<QByteArray>(mark + *bytes) : std::nullopt;
}

} // namespace gridwright

#include "core/grid/grid_limits.h"
#include "io/formats/codecs/value_spelling.h"
#include "io/formats/codecs/values.h"

#include <QFloat16>
#include <QRegularExpression>

#include <bit>
#include <charconv>

// The `npy` format is the file that numpy.save writes: a signature, a version, the length of a header, the header as a
// Python dictionary, and then the elements. They are turned into rows of text, and read like any other matrix.

namespace gridwright {

namespace {

constexpr std::string_view npySignature = "\x93NUMPY";

struct NumpyArray {
    std::int64_t rows = 0;
    std::int64_t columns = 0;
    char type = 0; ///< NumPy's letter: b truth value, i signed, u unsigned, f float, S bytes, U text.
    std::size_t elementBytes = 0;
    bool isBigEndian = false;
    bool isColumnByColumn = false;
    std::string_view data;
};

std::uint64_t unsignedOf(std::string_view bytes, bool isBigEndian)
{
    std::uint64_t value = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index)
        value = value << 8 | static_cast<unsigned char>(bytes[isBigEndian ? index : bytes.size() - 1 - index]);
    return value;
}

/// Returns nothing unless the file has a header for two dimensions, with a type that can be read.
std::optional<NumpyArray> arrayOf(std::string_view file)
{
    const std::size_t lengthAt = npySignature.size() + 2;
    if (!file.starts_with(npySignature) || file.size() < lengthAt + sizeof(std::uint32_t))
        return std::nullopt;
    const std::size_t lengthBytes = file[npySignature.size()] == 1 ? sizeof(std::uint16_t) : sizeof(std::uint32_t);
    const std::uint64_t length = unsignedOf(file.substr(lengthAt, lengthBytes), false);
    file.remove_prefix(lengthAt + lengthBytes);
    constexpr std::size_t longestHeader = 10'000; // NumPy has the same limit.
    if (length > std::min(file.size(), longestHeader))
        return std::nullopt;

    static const QRegularExpression typePattern(
        QStringLiteral(R"('descr': *'([<>|=])(b1|[iu][1248]|f[248]|[SU][1-9]\d?)')"));
    // A further dimension of length 1, such as the one channel of an image, changes nothing.
    static const QRegularExpression shapePattern(
        QStringLiteral(R"('shape': *\((?:1, *)?(\d{1,12})L?, *(\d{1,12})L?(?:, *1)?,? *\))"));
    const QString header = QString::fromLatin1(file.data(), static_cast<qsizetype>(length));
    const QRegularExpressionMatch type = typePattern.match(header);
    const QRegularExpressionMatch shape = shapePattern.match(header);
    if (!type.hasMatch() || !shape.hasMatch())
        return std::nullopt;
    const char letter = type.captured(2).front().toLatin1();
    return NumpyArray{.rows = shape.captured(1).toLongLong(),
                      .columns = shape.captured(2).toLongLong(),
                      .type = letter,
                      .elementBytes = type.captured(2).mid(1).toUInt() * (letter == 'U' ? sizeof(char32_t) : 1),
                      .isBigEndian = type.captured(1) == u">",
                      .isColumnByColumn = header.contains(u"'fortran_order': True"),
                      .data = file.substr(length)};
}

template <typename Number>
std::string shortestTextOf(Number number)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

/// Spells a string element as a quoted field. NumPy pads strings with zeros.
std::string fieldOfString(std::string_view bytes, const NumpyArray& array)
{
    const std::size_t step = array.type == 'U' ? sizeof(char32_t) : 1;
    std::u32string codes;
    for (std::size_t at = 0; at < bytes.size(); at += step) {
        const auto code = static_cast<char32_t>(unsignedOf(bytes.substr(at, step), array.isBigEndian));
        if (code != 0)
            codes += code < U' ' ? U'\uFFFD' : code;
    }
    return '"' + QString::fromStdU32String(codes).toStdString() + '"';
}

std::string fieldOfElement(std::string_view bytes, const NumpyArray& array)
{
    if (array.type == 'S' || array.type == 'U')
        return fieldOfString(bytes, array);
    const std::uint64_t bits = unsignedOf(bytes, array.isBigEndian);
    if (array.type == 'i') {
        // Shifting up and down again copies the sign into the unused bits.
        const std::size_t unusedBits = 8 * (sizeof bits - bytes.size());
        return shortestTextOf(static_cast<std::int64_t>(bits << unusedBits) >> unusedBits);
    }
    if (array.type != 'f')
        return shortestTextOf(bits);
    if (bytes.size() == sizeof(qfloat16))
        return shortestTextOf(static_cast<float>(std::bit_cast<qfloat16>(static_cast<std::uint16_t>(bits))));
    if (bytes.size() == sizeof(float))
        return shortestTextOf(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
    return shortestTextOf(std::bit_cast<double>(bits));
}

std::string rowOfArray(const NumpyArray& array, std::int64_t row)
{
    std::string text;
    for (std::int64_t column = 0; column < array.columns; ++column) {
        const std::int64_t index = array.isColumnByColumn ? column * array.rows + row : row * array.columns + column;
        text += column > 0 ? "\t" : "";
        text += fieldOfElement(array.data.substr(index * array.elementBytes, array.elementBytes), array);
    }
    return text;
}

CellsOrIssue readNpy(const Input& input)
{
    const std::string_view file(input.bytes.constData(), input.bytes.size());
    if (!file.starts_with(npySignature))
        return wrongFormat("npy");
    const std::optional<NumpyArray> array = arrayOf(file);
    if (!array || array->rows == 0 || array->columns == 0)
        return FormatIssue{FormatIssue::Kind::BadArray};
    if (!limits::allowsGrid(array->columns, array->rows))
        return FormatIssue{FormatIssue::Kind::TooLarge};
    if (array->data.size() < array->rows * array->columns * array->elementBytes)
        return FormatIssue{FormatIssue::Kind::BadArray};

    std::vector<std::string> rows;
    for (std::int64_t row = 0; row < array->rows; ++row) {
        if (input.control.cancelled())
            return FormatIssue{FormatIssue::Kind::Cancelled};
        rows.push_back(rowOfArray(*array, row));
    }
    Cells cells{.layout = {.lineOfRow = std::vector<int>(rows.size())}, .spelling = valueSpelling({.separator = " "})};
    ValueStyle style{.isList = true};
    if (std::optional<FormatIssue> issue = readValueRows(input, {rows.begin(), rows.end()}, '\t', cells, style))
        return std::move(*issue);
    return cells;
}

} // namespace

Format npyFormat()
{
    return {.info = {.name = "npy", .holdsNumbers = true, .holdsBlocks = true},
            .isText = false,
            .isUnmistakable = true,
            .recognises = [](const Input& input) { return input.bytes.startsWith(QByteArrayView(npySignature)); },
            .read = readNpy};
}

} // namespace gridwright

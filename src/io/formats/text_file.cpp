#include "io/formats/text_file.h"

#include "core/grid/grid_limits.h"
#include "io/formats/detect/program_strings.h"

namespace gridwright {

namespace {

void cutIntoLines(TextFile& file)
{
    constexpr std::size_t mostLines = 16 * limits::gridSide;
    file.lines.clear();
    LineReader reader(file.text());
    while (!reader.atEnd() && file.lines.size() < mostLines) {
        file.lines.push_back(reader.next());
        file.isAscii = file.isAscii && isAscii(file.lines.back());
        if (file.lines.size() == 1 && !reader.ending().empty())
            file.newline = reader.ending().size() > 2 ? "\r\n" : reader.ending();
    }
    if (!reader.atEnd()) {
        const std::string_view rest = file.text().substr(spanning(file.text(), file.lines.back()).size());
        file.hasMoreLines = rest.find_first_not_of(" \r\n") != std::string_view::npos;
        file.isAscii = file.isAscii && isAscii(rest);
    }
}

/// UTF-16 has a zero in every other byte of Latin text and of line breaks. Other binary files have theirs anywhere, or
/// consist of small numbers.
bool mayBeUtf16(std::string_view start)
{
    std::array<std::size_t, 2> zeros{};
    for (std::size_t index = 0; index < start.size(); ++index)
        zeros[index % 2] += start[index] == '\0' ? 1 : 0;
    const auto isPrintable = [](char byte) { return static_cast<unsigned char>(byte) >= ' '; };
    return std::min(zeros[0], zeros[1]) == 0 && std::ranges::any_of(start, isPrintable);
}

} // namespace

std::string_view LineReader::next()
{
    if (m_nextFeed < m_position)
        m_nextFeed = m_text.find('\n', m_position);
    std::string_view line = m_text.substr(m_position, m_nextFeed - m_position);
    line = line.substr(0, line.find('\r'));
    const std::string_view rest = m_text.substr(m_position + line.size());
    // Python's csv module ends its rows in CR CR LF on Windows.
    if (rest.starts_with("\r\r\n"))
        m_ending = rest.substr(0, 3);
    else
        m_ending = rest.substr(0, rest.starts_with("\r\n") ? 2 : 1);
    m_position += line.size() + m_ending.size();
    return line;
}

Expected<TextFile, FormatIssue> TextFile::decode(QByteArray bytes)
{
    TextFile file{.encoding = TextEncoding::of(bytes)};
    if (file.encoding.mark.isEmpty()) {
        file.utf8 = std::move(bytes);
    } else if (std::optional<QByteArray> utf8 = file.encoding.fileToUtf8(std::move(bytes))) {
        file.utf8 = std::move(*utf8);
    } else {
        return FormatIssue{FormatIssue::Kind::NotText};
    }
    constexpr std::size_t binaryShowsWithin = 4096;
    if (const std::string_view start = file.text().substr(0, binaryShowsWithin); isOneOf('\0', start))
        return FormatIssue{mayBeUtf16(start) ? FormatIssue::Kind::NotText : FormatIssue::Kind::OtherBinary};

    cutIntoLines(file);
    if (!file.isAscii && !file.utf8.isValidUtf8()) {
        const auto bad = std::find_if(file.lines.begin(), file.lines.end(),
                                      [](std::string_view line) { return !QByteArrayView(line).isValidUtf8(); });
        return FormatIssue{FormatIssue::Kind::NotText,
                           bad == file.lines.end() ? 0 : static_cast<int>(bad - file.lines.begin()) + 1};
    }
    constexpr qsizetype largestProgram = 1 << 18;
    if (file.utf8.size() <= largestProgram)
        cutQuotesFromRows(file.lines);
    return file;
}

} // namespace gridwright

#pragma once

#include "core/base/expected.h"
#include "io/files/text_encoding.h"
#include "io/formats/characters.h"
#include "io/formats/format_issue.h"

#include <vector>

namespace gridwright {

/// Returns the lines of a text one by one, without their endings. The text may mix different endings.
class LineReader {
public:
    explicit LineReader(std::string_view text) : m_text(text), m_nextFeed(text.find('\n')) {}

    bool atEnd() const { return m_position >= m_text.size(); }
    std::string_view next();
    /// The ending of the line that next() gave last.
    std::string_view ending() const { return m_ending; }

private:
    std::string_view m_text;
    std::string_view m_ending;
    std::size_t m_position = 0;
    std::size_t m_nextFeed;
};

/// A file's text as UTF-8, cut into lines. Copies share the text, so views into it last as long as any copy.
struct TextFile {
    QByteArray utf8;
    TextEncoding encoding;
    std::string newline = "\n"; ///< The first line's ending.
    /// A row that shares its line with the quotes of a program's string is listed without them.
    std::vector<std::string_view> lines;
    /// The text has far too many lines for a grid, so `lines` has only the first ones.
    bool hasMoreLines = false;
    bool isAscii = true;

    static Expected<TextFile, FormatIssue> decode(QByteArray bytes);

    std::string_view text() const { return {utf8.constData(), static_cast<std::size_t>(utf8.size())}; }
    int lineCount() const { return static_cast<int>(lines.size()); }
    /// The number of symbols in a part of the text.
    std::size_t widthOf(std::string_view part) const { return isAscii ? part.size() : symbolCount(part); }
};

} // namespace gridwright

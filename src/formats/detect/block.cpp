#include "formats/detect/block.h"

#include "formats/detect/foreign_lines.h"

#include <numeric>

namespace gridwright {

namespace {

std::vector<int> linesFrom(int first, int last)
{
    std::vector<int> lines(last - first + 1);
    std::iota(lines.begin(), lines.end(), first);
    return lines;
}

/// Starts from the largest run of lines that look like rows, takes in the neighbours that are of a kind with it, and
/// then gives back the lines at its top and bottom that are not.
class BlockFinder : private LineSurvey {
public:
    BlockFinder(const TextFile& text, bool lettersAreCells) : LineSurvey(text), m_lettersAreCells(lettersAreCells) {}

    Block find()
    {
        if (findPinned() || !chooseLargestRun())
            return std::move(m_block);
        dropForeignEdges();
        grow(m_last, +1);
        grow(m_first, -1);
        dropForeignEdges();
        readLinesAbove();
        warnOfLinesBelow();
        m_block.lines = linesFrom(m_first, m_last);
        if (isDoubleSpaced())
            std::erase_if(m_block.lines, [this](int line) { return is(line, LineKind::Blank); });
        else
            skipStrayBlanks();
        return std::move(m_block);
    }

private:
    void skip(int line) { m_block.warnings.push_back({FormatIssue::Kind::SkippedLine, line + 1}); }

    /// With a wall along its top and its bottom, the grid is whole.
    bool isClosed() const { return isBetweenWalls(m_first, m_last); }

    /// Whether a line reaches from the left side of a closed grid to its right.
    bool isWalledRow(int line) const
    {
        return width(line) == width(m_first) && indentLength(line) == indentLength(m_first);
    }

    bool findPinned()
    {
        constexpr int searched = 200;
        for (int line = 0; line < std::min(file().lineCount(), searched); ++line) {
            const SizeHeader header{numbersOfLine(content(line)), line, line};
            if (header.numbers.size() != 2 || between(header.numbers[0], header.numbers[1]) != "x" ||
                header.numbers[0].starts_with('0') || header.numbers[1].starts_with('0'))
                continue;
            const GridSize size = header.size(false);
            if (size.height >= file().lineCount() - line || is(line + size.height + 1, LineKind::Row))
                continue;
            const std::string_view indent = indentOf(file().lines[line]);
            const auto rows = file().lines.begin() + line + 1;
            const bool countsCharacters = std::all_of(rows, rows + size.height, [&](std::string_view row) {
                return row.starts_with(indent) && std::cmp_equal(file().widthOf(row.substr(indent.size())), size.width);
            });
            // Rows of two numbers would each pass for a header themselves.
            const auto holdsTwo = [](std::string_view row) { return wordCount(row) == 2; };
            if (countsCharacters || (size.width == 2 && std::all_of(rows, rows + size.height, holdsTwo))) {
                m_block = {linesFrom(line + 1, line + size.height), header, countsCharacters};
                return true;
            }
        }
        return false;
    }

    bool chooseLargestRun()
    {
        // A single line, such as a rule or a header, wins only where there is nothing taller.
        std::tuple<bool, bool, std::size_t> best;
        for (int first = 0; first < file().lineCount(); ++first) {
            int last = first;
            std::size_t size = 0;
            for (; is(last, LineKind::Row); ++last)
                size += content(last).size();
            // A fence or a wall round it speaks for a run, as against a table or a list near it.
            constexpr std::size_t favour = 8;
            size *= is(first - 1, LineKind::Fence) && is(last, LineKind::Fence) ? favour : 1;
            size *= isBetweenWalls(first, last - 1) ? favour : 1;
            const bool isNoHeader = size > 0 && (last - first > 1 || numbersOfLine(content(first)).empty());
            if (const std::tuple score(last - first > 1, isNoHeader, size); score > best) {
                best = score;
                m_first = first;
                m_last = last - 1;
            }
            first = last;
        }
        return std::get<std::size_t>(best) > 0;
    }

    /// For a line beside the grid that reads as words, such as a row with a label or a bad cell in it.
    bool isRowAfterAll(int line, int neighbour, int step, const Alphabet& alphabet) const
    {
        const std::string_view text = content(line);
        const bool isFramed = alphabet.has(text.front()) && alphabet.has(text.back());
        const double share = alphabet.shareOf(text);
        const bool isBetweenRows = is(line + step, LineKind::Row) && !isClosed();
        if (hasValuesLike(text, content(neighbour), alphabet))
            return true;
        const bool leadsOn = is(line + step, LineKind::Words) && width(line + step) == width(line) &&
                             alphabet.shareOf(content(line + step)) > 0 && !isSolid(content(neighbour));
        // Keys and doors may spell anything, but a title has no stretches of floor in it.
        const bool isOnFloor =
            !containsAnyOf(text, " \t") && ((m_lettersAreCells && !isSolid(content(neighbour))) ||
                                            (alphabet.has('.') && std::ranges::count(text, '.') >= 2));
        if (width(line) == width(neighbour))
            return share >= 0.5 || isOnFloor || (isFramed && (step > 0 || !isSolid(content(neighbour)))) || leadsOn ||
                   (isBetweenRows && (isFramed || width(line + step) == width(line)));
        return isBetweenRows && share > 0 && alphabet.shareOf(content(line + step)) >= 0.5;
    }

    static bool isOnSpaces(const Alphabet& alphabet)
    {
        return !alphabet.hasAnyOf("0123456789,;") && (alphabet.has(' ') || !alphabet.has('.'));
    }

    /// For rows on the far side of blank lines.
    bool continuesAt(int line, int edge, Alphabet alphabet) const
    {
        alphabet.add("SE");
        const bool isKin = alphabet.shareOf(content(line)) >= 0.5;
        // Another maze would begin with a wall of its own.
        if (isClosed())
            return isKin && isWalledRow(line) && !isSolid(content(line));
        const bool hasAsManyValues = alphabet.hasAnyOf("0123456789") && wordCount(content(edge)) > 2 &&
                                     wordCount(content(line)) == wordCount(content(edge));
        if (isKin && (width(line) == width(edge) || hasAsManyValues))
            return true;
        const bool isMarks = content(line).find_first_not_of(" #") == std::string_view::npos;
        return isOnSpaces(alphabet) && (isKin || isMarks);
    }

    void grow(int& edge, int step)
    {
        Alphabet alphabet = alphabetOf(m_first, m_last);
        for (;;) {
            const int next = pastBlanks(edge + step, step);
            const bool isBeside = next == edge + step;
            const bool joins = is(next, LineKind::Row)
                                   ? isBeside || continuesAt(next, edge, alphabet)
                                   : isBeside && is(next, LineKind::Words) && isRowAfterAll(next, edge, step, alphabet);
            if (!joins)
                return;
            edge = next;
            if (is(next, LineKind::Row))
                alphabet.add(content(next));
        }
    }

    /// Between a header that fits and its grid, some files give the ends as a line of two numbers each.
    void dropHeaderWithEnds()
    {
        constexpr int lines = 3;
        const auto holdsTwo = [this](int line) { return numbersOfLine(content(line)).size() == 2; };
        if (m_last - m_first <= lines || !holdsTwo(m_first) || !holdsTwo(m_first + 1) || !holdsTwo(m_first + 2) ||
            holdsTwo(m_last))
            return;
        const std::size_t cells = wordCount(content(m_last));
        const GridSize below{static_cast<int>(cells > 1 ? cells : width(m_last)), m_last - m_first + 1 - lines};
        m_first += SizeHeader{numbersOfLine(content(m_first))}.fitTo(below) ? lines : 0;
    }

    void dropForeignEdges()
    {
        dropHeaderWithEnds();
        for (int dropped = 0;
             dropped < mostEdgeLines && m_first < m_last && isForeignEdge(*this, m_first, m_first, m_last); ++dropped)
            m_first = pastBlanks(m_first + 1, 1);
        for (int dropped = 0;
             dropped < mostEdgeLines && m_first < m_last && isForeignEdge(*this, m_last, m_first, m_last); ++dropped)
            m_last = pastBlanks(m_last - 1, -1);
    }

    void readLinesAbove()
    {
        const int last = pastBlanks(m_first - 1, -1);
        int first = last + 1;
        while (is(first - 1, LineKind::Row) && last - first < mostEdgeLines &&
               !numbersOfLine(content(first - 1)).empty())
            --first;
        if (first > last)
            return warnOfOtherGrid(last, -1);
        SizeHeader header{numbersOfLine(content(first)), first, first};
        if (header.numbers.size() == 1 && first < last && numbersOfLine(content(first + 1)).size() == 1)
            header.numbers.push_back(numbersOfLine(content(++header.lastLine)).front());
        if (header.numbers.size() > 2)
            return skip(first);
        if (header.lastLine < last)
            skip(header.lastLine + 1);
        m_block.header = std::move(header);
    }

    void warnOfLinesBelow()
    {
        if (is(m_last + 1, LineKind::Row) || is(m_last + 1, LineKind::Words))
            skip(m_last + 1);
        else
            warnOfOtherGrid(m_last + 1, +1);
    }

    void warnOfOtherGrid(int from, int step)
    {
        const Alphabet alphabet = alphabetOf(m_first, m_last);
        const auto isKin = [&](int line) { return is(line, LineKind::Row) && alphabet.shareOf(content(line)) > 0.7; };
        for (int line = from; line >= 0 && line < file().lineCount(); line += step) {
            if (isKin(line) && (isKin(line + step) || line == pastBlanks(from, step)))
                return skip(line);
        }
    }

    bool isDoubleSpaced() const
    {
        for (int line = m_first + 1; line < m_last; line += 2) {
            if (!file().lines[line].empty() || is(line + 1, LineKind::Blank))
                return false;
        }
        const bool areAlike = width(m_first) == width(m_last) && width(m_first) > 1;
        return (m_last - m_first) % 2 == 0 && m_last - m_first >= 4 && areAlike;
    }

    /// A blank line among rows is a row of floor only where the floor is spaces, and no side walls would be cut by it.
    /// One that a header counts, or that parts two grids of one size, stays for the reader to refuse.
    void skipStrayBlanks()
    {
        std::vector<int>& lines = m_block.lines;
        if (std::none_of(lines.begin(), lines.end(), [this](int line) { return is(line, LineKind::Blank); }))
            return;
        const Alphabet alphabet = alphabetOf(m_first, m_last);
        const bool isSpacedOut = alphabet.has('.') && wordCount(content(m_first)) * 2 > content(m_first).size();
        const bool mayBeFloor = isOnSpaces(alphabet) && !isSpacedOut;
        const auto isInner = [this](int line) {
            return line != m_first && line != m_last && !is(line, LineKind::Blank);
        };
        std::vector<int> inner;
        std::copy_if(lines.begin(), lines.end(), std::back_inserter(inner), isInner);
        const auto walled = std::count_if(inner.begin(), inner.end(), [this](int line) { return isWalledRow(line); });
        const bool hasSideWalls = isClosed() && walled * 2 > std::ssize(inner);
        const auto isStray = [&](int line) {
            if (!is(line, LineKind::Blank))
                return false;

            const bool isSpelledOut = file().widthOf(file().lines[line]) >= width(m_first);
            return !mayBeFloor || (hasSideWalls && !isSpelledOut);
        };
        const auto stray = std::find_if(lines.begin(), lines.end(), isStray);
        if (stray == lines.end())
            return;
        const auto height = static_cast<int>(lines.size() - std::count_if(stray, lines.end(), isStray));
        const auto isCounted = [this](int rows) {
            return m_block.header &&
                   (m_block.header->size(false).height == rows || m_block.header->size(true).height == rows);
        };
        const bool partsTwins = !hasSideWalls && height >= 4 && height == 2 * (*stray - m_first) &&
                                m_last + 1 - pastBlanks(*stray, 1) == height / 2;
        if (!isCounted(height) && (partsTwins || isCounted(static_cast<int>(lines.size()))))
            return;
        m_block.warnings.push_back({FormatIssue::Kind::SkippedBlank, *stray + 1});
        std::erase_if(lines, isStray);
    }

    bool m_lettersAreCells;
    int m_first = 0;
    int m_last = 0;
    Block m_block;
};

} // namespace

GridSize SizeHeader::size(bool takeHeightFirst) const
{
    const int first = valueOfDigits(numbers.front());
    const int second = valueOfDigits(numbers.back());
    return takeHeightFirst ? GridSize{second, first} : GridSize{first, second};
}

bool SizeHeader::fitTo(GridSize measured)
{
    const GridSize given = size(false);
    if (numbers.size() == 1) {
        heightFirst = given.height == measured.height;
        return fits = heightFirst || given.width == measured.width;
    }
    heightFirst = given != measured;
    return fits = numbers.size() == 2 && size(heightFirst) == measured;
}

Block findBlock(const TextFile& file, bool lettersAreCells)
{
    return BlockFinder(file, lettersAreCells).find();
}

Block wholeBlock(const TextFile& file)
{
    int first = 0;
    int last = file.lineCount() - 1;
    while (first <= last && trimmed(file.lines[first]).empty())
        ++first;
    while (first <= last && trimmed(file.lines[last]).empty())
        --last;
    return {linesFrom(first, last)};
}

std::string_view withoutIndent(std::string_view line, std::string_view indent)
{
    for (; !indent.empty() && !line.empty(); takeSymbol(indent))
        takeSymbol(line);
    return line;
}

std::string_view commonIndent(const TextFile& file, const Block& block)
{
    std::string_view least = "";
    std::size_t leastWidth = SIZE_MAX;
    for (const int line : block.lines) {
        const std::string_view indent = indentOf(file.lines[line]);
        if (indent.size() < file.lines[line].size() && file.widthOf(indent) < leastWidth) {
            least = indent;
            leastWidth = file.widthOf(indent);
        }
    }
    return least;
}

std::vector<std::string_view> sampleOf(const TextFile& file, const Block& block)
{
    constexpr std::size_t most = 32;
    std::vector<std::string_view> sample;
    for (std::size_t row = 0; row < block.lines.size(); row += 1 + block.lines.size() / most) {
        if (const std::string_view line = trimmed(file.lines[block.lines[row]]); !line.empty())
            sample.push_back(line);
    }
    return sample;
}

} // namespace gridwright

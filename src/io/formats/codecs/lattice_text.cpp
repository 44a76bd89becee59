// The format `lattice` is the grid of a Lattice, block by block. A change to one wall changes one character.
//
//   gridwright lattice 1
//   kind triangle
//   rooms 3x1
//
//   rooms:
//   S.E
//
//   west walls:
//   #..#
//
//   north walls:
//   ~#
//   #~#

#include "core/grid/lattice_board.h"
#include "io/formats/format.h"

#include <QRegularExpression>

namespace gridwright {

namespace {

constexpr std::string_view latticeSignature = "gridwright lattice";
constexpr int latticeVersion = 1;

bool beginsLattice(std::string_view line)
{
    const std::string_view start = trimmedLeft(line).substr(0, latticeSignature.size());
    return QLatin1String(start.data(), std::ssize(start))
               .compare(QLatin1String(latticeSignature.data(), std::ssize(latticeSignature)), Qt::CaseInsensitive) == 0;
}

std::string headingOf(const Lattice& lattice, const Lattice::Block& block)
{
    const std::string floor = lattice.plan().floors > 1 ? "floor " + std::to_string(block.floor + 1) + ", " : "";
    return floor + std::string(block.name) + ':';
}

/// A row is written up to its last room or passage. A row that has neither is one `~`.
int writtenLengthOf(const Board& closed, int row)
{
    int length = closed.grid.columns();
    while (length > 1 && closed.isOutside({row, length - 1}))
        --length;
    return length;
}

class LatticeReader {
public:
    LatticeReader(const Input& input, int firstLine) : m_input(input), m_next(firstLine) {}

    CellsOrIssue read()
    {
        const Expected<LatticePlan, FormatIssue> plan = readHeader();
        if (!plan)
            return plan.error();
        m_cells.tiling = Tiling::of(*plan);
        std::optional<FormatIssue> issue = findRows();
        if (!issue)
            issue = readPackedRows(m_input, m_rows, m_closed.grid.columns(), m_cells);
        if (issue)
            return std::move(*issue);
        padRows(m_cells, m_lengths, outsideText);
        if (m_cells.symbols.overflowed())
            return FormatIssue{Kind::TooManySymbols};
        issue = firstBadCell();
        if (!issue)
            issue = firstBlockedTunnel();
        if (issue)
            return std::move(*issue);
        m_cells.fixedLegend = {.walls = {std::string(latticeWall)}, .floors = {std::string(latticeFloor)}};
        return std::move(m_cells);
    }

private:
    using Kind = FormatIssue::Kind;

    const TextFile& file() const { return m_input.file; }

    /// Returns the next line that is not blank, without its blanks. At the end of the file it is empty.
    std::string_view takeLine()
    {
        while (m_next < file().lineCount()) {
            if (const std::string_view line = trimmed(file().lines[m_next++]); !line.empty())
                return line;
        }
        return {};
    }

    /// Takes the next line if it matches, and returns what the pattern captures. Otherwise the list is empty.
    QStringList takeIf(const QString& pattern)
    {
        constexpr std::size_t longestHeaderLine = 200;
        const int before = m_next;
        const QString line = toQString(takeLine().substr(0, longestHeaderLine)).simplified().toLower();
        QStringList captured =
            QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(line).capturedTexts();
        m_lastTried = m_next;
        if (captured.isEmpty())
            m_next = before;
        return captured;
    }

    Expected<LatticePlan, FormatIssue> readHeader()
    {
        // A number too long for an int is still a size, and is refused for being past the limit.
        const auto numberIn = [](const QString& digits) { return static_cast<int>(std::min(digits.toDouble(), 1e9)); };
        const auto badHeader = [this] { return FormatIssue{Kind::BadLatticeHeader, m_lastTried}; };
        const QStringList version = takeIf(toQString(latticeSignature) + " ([1-9][0-9]*)");
        if (version.isEmpty())
            return badHeader();
        if (numberIn(version[1]) > latticeVersion)
            return FormatIssue{Kind::NewerLattice, m_next, {}, {version[1]}};
        const std::optional<LatticeKind> kind = latticeKindNamed(takeIf("kind ([a-z]+)").value(1).toStdString());
        if (!kind)
            return badHeader();
        const bool hasRings = infoOf(*kind).isSizedByRings;
        const QStringList size = takeIf(hasRings ? "rings ([1-9][0-9]*)" : "rooms ([1-9][0-9]*) ?[x×] ?([1-9][0-9]*)");
        if (size.isEmpty())
            return badHeader();
        LatticePlan plan = hasRings ? LatticePlan::ofRings(numberIn(size[1]))
                                    : LatticePlan{.rooms = {numberIn(size[1]), numberIn(size[2])}};
        plan.kind = *kind;
        plan.floors = numberIn(takeIf("floors ([1-9][0-9]*)").value(1, "1"));
        if (plan.floors > 1 && !infoOf(*kind).takesFloors)
            return badHeader();
        if (!Lattice::isAllowed(plan))
            return FormatIssue{Kind::LatticeTooLarge, m_next};
        return plan;
    }

    std::optional<FormatIssue> findRows()
    {
        const Lattice& lattice = *m_cells.tiling.lattice();
        for (const Lattice::Block& block : lattice.blocks()) {
            const QString heading = toQString(headingOf(lattice, block));
            if (takeIf(QRegularExpression::escape(heading)).isEmpty())
                return FormatIssue{Kind::BadLatticeLine, m_lastTried, {}, {heading}};
            // The board is made only once all rooms were found, so that a short file with a large size is refused
            // quickly.
            if (block.firstRow == lattice.roomsSize().height)
                m_closed = closedLatticeBoard(m_cells.tiling);
            for (int row = block.firstRow; row < block.firstRow + block.rows; ++row) {
                const std::string_view line = takeLine();
                const int length =
                    row < lattice.roomsSize().height ? lattice.roomsInRow(row) : writtenLengthOf(m_closed, row);
                if (std::cmp_not_equal(file().widthOf(line), length))
                    return FormatIssue{Kind::ShortLatticeRow,
                                       m_next,
                                       {},
                                       {QString::number(file().widthOf(line)), QString::number(length)}};
                m_rows.push_back(line);
                m_lengths.push_back(length);
                m_cells.layout.rows.push_back(line);
                m_cells.layout.lineOfRow.push_back(m_next);
            }
        }
        const std::string_view after = takeLine();
        if (!after.empty() && after.find_first_not_of("#.~") == std::string_view::npos)
            return FormatIssue{Kind::SpareLatticeRow, m_next};
        return std::nullopt;
    }

    std::optional<FormatIssue> firstBadCell() const
    {
        // For each symbol of the file, and each symbol of the closed board: whether the one may stand for the other.
        std::vector<std::array<bool, 3>> fits;
        for (const Tally& symbol : m_cells.symbols.tallies()) {
            std::array<bool, 3>& row = fits.emplace_back();
            const bool isOutside = symbol.text == outsideText;
            row[*m_closed.legend.preferred(Role::Floor)] = symbol.text != latticeWall && symbol.text != missingText;
            row[*m_closed.legend.preferred(Role::Wall)] =
                isOutside || symbol.text == latticeWall || symbol.text == latticeFloor;
            row[*m_closed.legend.preferred(Role::Outside)] = isOutside;
        }
        for (Position at; at.row < m_closed.grid.rows(); ++at.row) {
            const std::span<const Cell> cells = m_cells.grid.row(at.row);
            const std::span<const Cell> closed = m_closed.grid.row(at.row);
            for (at.column = 0; at.column < m_lengths[at.row]; ++at.column) {
                if (!fits[cells[at.column]][closed[at.column]])
                    return FormatIssue{
                        Kind::BadLatticeCell,
                        m_cells.layout.lineOfRow[at.row],
                        {},
                        {toQString(m_cells.symbols.tallies()[cells[at.column]].text), QString::number(at.column + 1)}};
            }
        }
        return std::nullopt;
    }

    std::optional<FormatIssue> firstBlockedTunnel() const
    {
        const Lattice& lattice = *m_cells.tiling.lattice();
        const auto isOpen = [this, floor = m_cells.symbols.find(latticeFloor)](Position passage) {
            return m_cells.grid.at(passage) == floor;
        };
        std::optional<FormatIssue> issue;
        lattice.forEachRoom([&](Position room) {
            lattice.forEachExit(room, [&](const Exit& exit) {
                if (lattice.isTunnel(exit.direction) && !issue && isOpen(exit.passage) &&
                    std::ranges::any_of(lattice.rivalsOf({room, exit.direction}), isOpen))
                    issue = {Kind::BlockedTunnel,
                             m_cells.layout.lineOfRow[exit.passage.row],
                             {},
                             {QString::number(exit.passage.column + 1)}};
            });
        });
        return issue;
    }

    const Input& m_input;
    int m_next;          ///< The index of the next line. That is also the number, from 1, of the line taken last.
    int m_lastTried = 0; ///< The number of the line that takeIf() looked at last.
    Cells m_cells;
    Board m_closed;
    std::vector<std::string_view> m_rows;
    std::vector<int> m_lengths;
};

RowWriter latticeRowWriter(const Board& board, const std::string& lineBreak)
{
    return [closed = closedLatticeBoard(board.tiling), writeRow = packedSpelling().rowWriter(board, lineBreak)](
               std::string& text, std::span<const Cell> cells, int row) {
        writeRow(text, cells.first(writtenLengthOf(closed, row)), row);
    };
}

std::string linesAboveLatticeRow(const Board& board, int row, const std::string& lineBreak)
{
    const Lattice& lattice = *board.tiling.lattice();
    const LatticePlan& plan = lattice.plan();
    std::string text;
    if (row == 0) {
        text = std::string(latticeSignature) + ' ' + std::to_string(latticeVersion) + lineBreak;
        text += "kind " + std::string(infoOf(plan.kind).name) + lineBreak;
        if (infoOf(plan.kind).isSizedByRings)
            text += "rings " + std::to_string(plan.rings()) + lineBreak;
        else
            text += "rooms " + sizeDetail(plan.rooms).toStdString() + lineBreak;
        if (plan.floors > 1)
            text += "floors " + std::to_string(plan.floors) + lineBreak;
    }
    const auto block = std::ranges::find(lattice.blocks(), row, &Lattice::Block::firstRow);
    if (block != lattice.blocks().end())
        text += lineBreak + headingOf(lattice, *block) + lineBreak;
    return text;
}

Spelling latticeSpelling()
{
    return {.rowWriter = latticeRowWriter, .linesAboveRow = linesAboveLatticeRow};
}

/// A file that has lost its first line is still known by the next, and must not be read as several plain mazes.
bool namesKind(std::string_view line)
{
    constexpr std::string_view key = "kind ";
    line = trimmed(line);
    return line.starts_with(key) && latticeKindNamed(std::string(line.substr(key.size())));
}

bool isLatticeFile(const Input& input)
{
    const auto headsRooms = [](std::string_view line) { return trimmedRight(line).ends_with("rooms:"); };
    const std::vector<std::string_view>& lines = input.file.lines;
    return std::ranges::any_of(lines, beginsLattice) ||
           std::any_of(std::ranges::find_if(lines, namesKind), lines.end(), headsRooms);
}

CellsOrIssue readLattice(const Input& input)
{
    std::vector<int> beginnings;
    for (int line = 0; line < input.file.lineCount(); ++line) {
        if (beginsLattice(input.file.lines[line]))
            beginnings.push_back(line);
    }
    if (beginnings.empty()) {
        const std::vector<std::string_view>& lines = input.file.lines;
        const auto kind = std::ranges::find_if(lines, namesKind);
        return kind == lines.end()
                   ? wrongFormat("lattice")
                   : FormatIssue{FormatIssue::Kind::BadLatticeHeader, static_cast<int>(kind - lines.begin()) + 1};
    }
    const auto mazes = static_cast<int>(beginnings.size());
    const int maze = std::clamp(input.part.maze, 1, mazes);
    CellsOrIssue cells = LatticeReader(input, beginnings[maze - 1]).read();
    if (cells) {
        cells->spelling = latticeSpelling();
        cells->mazes = mazes;
        cells->maze = maze;
        cells->others = otherMazes(mazes, maze);
    }
    return cells;
}

} // namespace

Format latticeFormat()
{
    return {.info = {.name = "lattice", .isWritable = true, .holdsMarks = true},
            .isUnmistakable = true,
            .recognises = isLatticeFile,
            .read = readLattice,
            .targets = {{.name = "lattice", .spelling = latticeSpelling(), .isForLattices = true}}};
}

} // namespace gridwright

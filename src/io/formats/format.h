#pragma once

#include "io/formats/detect/block.h"
#include "io/formats/reading.h"
#include "io/formats/symbol_table.h"

// The types that all formats share. A file is read in three steps:
//
//   bytes --(detect/)--> a Block of lines --(codecs/)--> Cells --(legend/)--> a Board
//
// A format's reader only finds the cells. It says what they mean only if the format itself defines that.

namespace gridwright {

/// Appends one row of a grid to a text, without a line ending after it.
using RowWriter = std::function<void(std::string& text, std::span<const Cell> cells, int row)>;

/// How a file writes its rows.
struct Spelling {
    /// `lineBreak` is for a format that writes one row as several lines.
    std::function<RowWriter(const Board& board, const std::string& lineBreak)> rowWriter;
    /// Converts a grid's size into the size that its header gives. It is set only if the header does not count cells.
    std::function<GridSize(GridSize)> headerSize;
    /// This and the next two are the text around the rows of a list. They are empty if each row is a line.
    std::string beforeRows;
    std::string betweenRows;
    std::string afterRows;
    /// Returns the lines above a row, such as headings, for a file that is written afresh. Such a file has no size
    /// header.
    std::string (*linesAboveRow)(const Board& board, int row, const std::string& lineBreak) = nullptr;
    /// Returns the whole text of the file: the text in `style`, changed to hold the board. It is set for formats that
    /// do not store the grid row by row. Such a format needs no `rowWriter`, and the results of its jobs are written as
    /// plain text.
    std::function<Expected<std::string, FormatIssue>(const Board& board, const Style& style)> wholeText;
    /// This is ".csv" or ".tsv" if the rows alone are a valid file of that kind.
    QString extension;
};

/// Where a grid lies in its file's text.
struct Layout {
    std::vector<std::string_view> rows; ///< Each includes its indent. The list is empty for a read-only format.
    std::vector<int> lineOfRow;         ///< The line numbers count from 1.
    std::string indent;
    std::optional<SizeHeader> header;
};

/// What a format says about its own symbols.
struct FixedLegend {
    std::vector<std::string> walls;  ///< The editor draws with the first.
    std::vector<std::string> floors; ///< The editor erases with the first.
    /// Walls that become the only floor if the start and the end both lie on them, such as water.
    std::vector<std::string> separateFloors;
    bool hasEnds = true;                          ///< If false, no symbol is a mark and no ends are guessed.
    std::map<std::string, std::uint32_t> colours; ///< For walls that should look different from the others.
    /// Gives the ends that the format's own programs use at any size. If it is null, the usual guess holds.
    Ends (*usualEnds)(const Board&) = nullptr;
};

/// What a reader found.
struct Cells {
    Grid grid;
    NumberPlane numbers;
    SymbolTable symbols;
    Tiling tiling;
    std::optional<FixedLegend> fixedLegend;
    std::optional<Ends> ends; ///< Set if the format stores the ends separately from the cells.
    Layout layout;
    Spelling spelling;
    std::optional<FormatIssue> badRow; ///< The first row that has Missing cells.
    std::vector<FormatIssue> warnings;
    Hints hints;
    bool isBlock = false;         ///< The cells come from the lines of Input::block.
    bool hasBlankEdges = false;   ///< Spaces around the drawing were taken for floor.
    int mazes = 1;                ///< The number of mazes in the file, if the reader finds them itself.
    int maze = 1;                 ///< The number of this maze, from 1.
    std::vector<Proposal> others; ///< Other ways to read the same lines.
    std::shared_ptr<const Picture> picture;
    std::shared_ptr<const TiledLevel> level;
    std::optional<Proposal> weighed; ///< This reading and its evidence, if the reader has weighed it against `others`.

    /// Records each line of the block as a row, and copies the block's header, warnings and hints.
    void placeAt(const TextFile& file, const Block& block, std::string_view indent);
    /// Adds a warning if there is a header that does not give the grid's size. The header may count the cells, the
    /// rooms of a lattice, or the cells inside a border. Set `spelling` first, because this records there what it
    /// counts.
    void checkHeader();
    /// Sets `badRow` to the first row that does not have the most common length, unless an earlier row is bad.
    void checkLengths(const std::vector<int>& lengths);
    /// Makes all rows equally long. A row whose right wall is one cell too short or too long is repaired. Other short
    /// rows are filled with `floor`. If `floor` is empty, they are filled with Missing cells and `badRow` is set.
    void equaliseRows(const std::vector<int>& lengths, std::string_view floor = {});
    void noteBadCell(Position at, std::string_view text);
};

using CellsOrIssue = Expected<Cells, FormatIssue>;

/// Everything that a format's reader gets.
struct Input {
    const QByteArray& bytes; ///< Only the binary formats use this.
    const TextFile& file;    ///< The text formats use this and `block`.
    const Block& block;
    const Control& control;
    bool isForced = false; ///< The user named the format.
    FilePart part;
    FilePath folder;
    bool isForWindow = false; ///< The user can see a bad reading there, and correct it.
    QByteArray mapImage;      ///< As in ReadOptions.

    /// Reports progress now and then, and returns false once the reader should stop.
    bool proceed(int row, int rows) const { return row % 64 != 0 || control.proceed(static_cast<double>(row) / rows); }
};

/// A format in one fixed spelling, for a grid that is new or is converted.
struct Target {
    QString name;
    std::string wall;
    std::string floor;
    Spelling spelling;
    Tiling tiling;
    Ends (*usualEnds)(const Board&) = nullptr; ///< As in FixedLegend.
    QString extension;                         ///< A file name with this extension selects this target.
    bool isForLattices = false;                ///< It holds the lattices with passages, and nothing else.
    bool closesBorder = false;                 ///< Its programs cannot load a maze with an opening in the outer wall.
};

struct Format {
    /// How the format's lines are cut into cells.
    enum class Rows { AnyWay, Characters, SeparatedValues };

    FormatInfo info;
    Rows rows = Rows::AnyWay;
    bool isText = true;
    bool isPlain = false; ///< Any text could be in this format, so it needs evidence of being a grid.
    /// Its files have a signature. If such a file is read in a plain format instead, it is never overwritten.
    bool isUnmistakable = false;
    bool (*recognises)(const Input&) = nullptr;
    CellsOrIssue (*read)(const Input&) = nullptr;
    std::vector<Target> targets;
    /// Returns the lines that the format needs above its rows. A format that has them gets no size header.
    std::string (*preamble)(GridSize) = nullptr;
    /// Writes the file of FormatInfo::binaryTarget.
    QByteArray (*writeBinary)(const Board&, const Source&) = nullptr;
};

/// All formats, in the order in which they are asked whether they recognise a file.
const std::vector<Format>& allFormats();
const Format* findFormat(const QString& name);
/// Returns the plain format whose rows are cut in that way.
const Format& plainFormat(Format::Rows rows);

/// Writes one symbol for each cell, without separators.
Spelling packedSpelling();

/// Reads each symbol of `rows` as a cell of a grid with that width. The cells after the end of a short row are left
/// unset.
std::optional<FormatIssue> readPackedRows(const Input& input, const std::vector<std::string_view>& rows, int width,
                                          Cells& cells);

/// Fills each row from its length to the grid's width.
void padRows(Cells& cells, const std::vector<int>& lengths, std::string_view symbol);

inline constexpr int mostMazesOffered = 4;

/// Proposes the first few mazes of a file, except number `taken`.
std::vector<Proposal> otherMazes(int mazes, int taken);

/// The cell of a room, in a grid where walls and rooms alternate.
constexpr Position cellOfRoom(Position room)
{
    return {2 * room.row + 1, 2 * room.column + 1};
}

/// The error for a file that is not in the named format.
FormatIssue wrongFormat(const QString& name, int line = 0);

/// These give the texts for FormatIssue::details.
QString sizeDetail(GridSize size);
QString cellDetail(Position at);

/// Remembers how a file was written, so that it can be saved in the same way.
class Style {
public:
    Spelling spelling;
    TextFile file; ///< Its list of lines is empty. So is its text, if the grid is new or will not be saved.
    Layout layout;
    std::optional<FixedLegend> fixedLegend;
    Hints hints;
    bool hasClearLayout = true; ///< The cells were found without a close call and without blank edges.
    Board board;                ///< The board as it is in the text. Only the texts of its cells are meaningful.
};

/// The result of the first half of readGrid(). The legend and the ends are not known yet.
struct CellReading {
    Cells cells;
    Source source;
    Proposal layout; ///< How the cells were found. The other ways are in `cells`.
    /// Set if the cells were found, but are probably not a grid. The file is then refused unless its format is named.
    std::optional<FormatIssue> refusal;
    std::optional<int> floors; ///< Set if the file parts its rows into floors.
};
Expected<CellReading, FormatIssue> readCells(QByteArray bytes, const ReadOptions& options, const Control& control);

} // namespace gridwright

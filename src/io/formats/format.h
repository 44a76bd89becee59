#pragma once

#include "io/formats/detect/block.h"
#include "io/formats/reading.h"
#include "io/formats/symbol_table.h"

// What the formats have in common. A reader finds cells and says nothing of what they mean, unless its format does.

namespace gridwright {

/// Appends one row of a grid to a text, without a line ending after it.
using RowWriter = std::function<void(std::string& text, std::span<const Cell> cells, int row)>;

/// How a file writes its rows.
struct Spelling {
    /// `lineBreak` is for a format that needs several lines for a row.
    std::function<RowWriter(const Board& board, const std::string& lineBreak)> rowWriter;
    /// The size that a header gives for a grid, where it counts something other than cells.
    std::function<GridSize(GridSize)> headerSize;
    std::string beforeRows; ///< With the next two, what goes around the rows of a list. Empty where a row is a line.
    std::string betweenRows;
    std::string afterRows;
    /// For a format whose rows are not the grid's: all of the file's text, which is the style's with the board in it.
    /// Such a format needs no `rowWriter`, and its results are then written as `text`.
    std::function<Expected<std::string, FormatIssue>(const Board& board, const Style& style)> wholeText;
    /// ".csv" or ".tsv" where the rows by themselves make such a file.
    QString extension;
};

/// Where a grid lies in its file's text.
struct Layout {
    std::vector<std::string_view> rows; ///< Each with its indent. Empty for a read-only format.
    std::vector<int> lineOfRow;         ///< From 1.
    std::string indent;
    std::optional<SizeHeader> header;
};

/// What a format says about its own symbols.
struct FixedLegend {
    std::vector<std::string> walls;  ///< The first is the one to draw with.
    std::vector<std::string> floors; ///< Likewise.
    /// Walls that a traveller who starts and ends on one moves in, and cannot leave.
    std::vector<std::string> separateFloors;
    bool hasEnds = true;                          ///< False where nothing is a mark, and no guess is made.
    std::map<std::string, std::uint32_t> colours; ///< Of walls that should look unlike the others.
    bool isForContests = false; ///< At any size, a route leads from the bottom left room to the centre.
};

/// What a reader found.
struct Cells {
    Grid grid;
    NumberPlane numbers;
    SymbolTable symbols;
    Tiling tiling;
    std::optional<FixedLegend> fixedLegend;
    std::optional<Ends> ends; ///< Where the format keeps them apart from the cells.
    Layout layout;
    Spelling spelling;
    std::optional<FormatIssue> badRow; ///< The first row that has Missing cells.
    std::vector<FormatIssue> warnings;
    Hints hints;
    bool isBlock = false;         ///< They come from the lines of the Input's block.
    bool hasBlankEdges = false;   ///< Spaces around the drawing were taken for floor.
    int mazes = 1;                ///< Where the reader, and not the block, tells them apart.
    int maze = 1;                 ///< Which of those these are.
    std::vector<Proposal> others; ///< Other ways to read the same lines.
    std::shared_ptr<const Picture> picture;

    /// Takes the block's warnings and hints, and each of its lines as a row.
    void placeAt(const TextFile& file, const Block& block, std::string_view indent);
    /// Warns unless the header, if there is one, has been fitted or gives the grid's size.
    void checkHeader();
    /// Notes the first row whose length is not the commonest, unless an earlier row is bad.
    void checkLengths(const std::vector<int>& lengths);
    /// Mends rows that have one cell of the right-hand wall too few or too many. Other short rows get `floor`, or else
    /// Missing cells and a note.
    void equaliseRows(const std::vector<int>& lengths, std::string_view floor = {});
    void noteBadCell(Position at, std::string_view text);
};

using CellsOrIssue = Expected<Cells, FormatIssue>;

struct Input {
    const QByteArray& bytes; ///< For a picture.
    const TextFile& file;    ///< For every other format, as is `block`.
    const Block& block;
    const Control& control;
    bool isForced = false; ///< The user named the format.
    FilePart part;
    FilePath folder;
    bool isForWindow = false; ///< Where a bad reading can be seen and mended.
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
    bool isForContests = false; ///< As in FixedLegend.
    QString extension;          ///< A file's name that ends in this asks for this target.
};

struct Format {
    /// How the format's lines are cut into cells.
    enum class Rows { AnyWay, Characters, SeparatedValues };

    FormatInfo info;
    Rows rows = Rows::AnyWay;
    bool isText = true;
    bool isPlain = false; ///< Any lines may be in it, so they need the evidence of being a grid.
    /// Its files have a signature. One that is read as plain cells instead is never written over.
    bool isUnmistakable = false;
    bool (*recognises)(const Input&) = nullptr;
    CellsOrIssue (*read)(const Input&) = nullptr;
    std::vector<Target> targets;
    /// What the format needs above its rows, if anything. It then takes no other header.
    std::string (*preamble)(GridSize) = nullptr;
    /// Writes the file of FormatInfo::binaryTarget.
    QByteArray (*writeBinary)(const Board&, const Source&) = nullptr;
};

/// In the order in which they are asked whether they recognise a file.
const std::vector<Format>& allFormats();
const Format* findFormat(const QString& name);
/// The format that takes any lines whose rows are cut in that way.
const Format& plainFormat(Format::Rows rows);

/// One symbol a cell, as `text` is written.
Spelling packedSpelling();

/// Reads lines as they are, a symbol a cell, into a grid of that size. The cells past a line's end are left unset.
std::optional<FormatIssue> readPackedRows(const Input& input, const std::vector<std::string_view>& rows, int width,
                                          Cells& cells);

/// Fills each row from its length to the grid's width.
void padRows(Cells& cells, const std::vector<int>& lengths, std::string_view symbol);

inline constexpr int mostMazesOffered = 4;

/// The mazes of a file other than the one at `taken`, as proposals.
std::vector<Proposal> otherMazes(int mazes, int taken);

/// The cell of a room, in a grid where walls and rooms alternate.
constexpr Position cellOfRoom(Position room)
{
    return {2 * room.row + 1, 2 * room.column + 1};
}

/// The error for a file that is not in the named format.
FormatIssue wrongFormat(const QString& name, int line = 0);

/// For the details of a FormatIssue.
QString sizeDetail(GridSize size);
QString cellDetail(Position at);

/// A file as it was read, for saving it in the same way.
class Style {
public:
    Spelling spelling;
    TextFile file; ///< Without its lines; without its text for a grid that is new, or not to be saved.
    Layout layout;
    std::optional<FixedLegend> fixedLegend;
    Hints hints;
    bool hasClearLayout = true; ///< Its cells were found without a close call or a blank edge.
    Board board;                ///< As the text has it. Only the cells' texts count.
};

/// The first half of readGrid(), which leaves the legend and the ends open.
struct CellReading {
    Cells cells;
    Source source;
    Proposal layout; ///< How the cells were found. The other ways are in `cells`.
};
Expected<CellReading, FormatIssue> readCells(QByteArray bytes, const ReadOptions& options, const Control& control);

} // namespace gridwright

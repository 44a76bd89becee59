#include "io/formats/format.h"

namespace gridwright {

// Each is defined in codecs/.
Format rosFormat();
Format imageFormat();
Format npyFormat();
Format mazFormat();
Format latticeFormat();
Format movingAiFormat();
Format numFormat();
Format hexFormat();
Format tiledFormat();
Format objectsFormat();
Format pyamazeFormat();
Format wallMatricesFormat();
Format wallBitsFormat();
Format underscoreFormat();
Format thinFormat();
Format wideFormat();
Format oneLineFormat();
Format matrixFormat();
Format textFormat();

const std::vector<Format>& allFormats()
{
    static const std::vector<Format> formats{rosFormat(),      imageFormat(),      npyFormat(),   mazFormat(),
                                             latticeFormat(),  movingAiFormat(),   tiledFormat(), objectsFormat(),
                                             pyamazeFormat(),  numFormat(),        hexFormat(),   wallMatricesFormat(),
                                             wallBitsFormat(), underscoreFormat(), thinFormat(),  wideFormat(),
                                             oneLineFormat(),  matrixFormat(),     textFormat()};
    return formats;
}

const Format* findFormat(const QString& name)
{
    for (const Format& format : allFormats()) {
        if (format.info.name == name)
            return &format;
    }
    return nullptr;
}

const Format& plainFormat(Format::Rows rows)
{
    return *std::ranges::find_if(allFormats(),
                                 [rows](const Format& format) { return format.isPlain && format.rows == rows; });
}

std::vector<FormatInfo> formatTable()
{
    std::vector<FormatInfo> table;
    for (const Format& format : allFormats())
        table.insert(table.begin(), format.info);
    return table;
}

std::vector<Proposal> otherMazes(int mazes, int taken)
{
    std::vector<Proposal> others;
    for (int maze = 1; maze <= std::min(mazes, mostMazesOffered); ++maze) {
        if (maze != taken)
            others.push_back({.topic = Proposal::Topic::Maze, .choice = {.part = {.maze = maze}}});
    }
    return others;
}

FormatIssue wrongFormat(const QString& name, int line)
{
    return {.kind = FormatIssue::Kind::WrongFormat, .line = line, .details = {name}};
}

QString sizeDetail(GridSize size)
{
    return QStringLiteral("%1x%2").arg(size.width).arg(size.height);
}

QString cellDetail(Position at)
{
    return QStringLiteral("(%1, %2)").arg(at.row).arg(at.column);
}

void Cells::placeAt(const TextFile& file, const Block& block, std::string_view indent)
{
    for (const int line : block.lines) {
        layout.rows.push_back(file.lines[line]);
        layout.lineOfRow.push_back(line + 1);
    }
    layout.indent = indent;
    layout.header = block.header;
    warnings = block.warnings;
    hints = block.hints;
    isBlock = true;
}

void Cells::noteBadCell(Position at, std::string_view text)
{
    constexpr qsizetype mostShown = 20;
    if (!badRow)
        badRow = {FormatIssue::Kind::BadCell,
                  layout.lineOfRow[at.row],
                  at,
                  {toQString(text.substr(0, 4 * mostShown)).left(mostShown)}};
}

void padRows(Cells& cells, const std::vector<int>& lengths, std::string_view symbol)
{
    for (int row = 0; row < cells.grid.rows(); ++row) {
        const std::span<Cell> rest = cells.grid.writableRow(row).subspan(lengths[row]);
        if (!rest.empty())
            std::fill(rest.begin(), rest.end(), cells.symbols.count(symbol, {row, lengths[row]}, std::ssize(rest)));
    }
}

} // namespace gridwright

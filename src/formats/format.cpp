#include "formats/format.h"

namespace gridwright {

// Each is defined in codecs/.
Format imageFormat();
Format movingAiFormat();
Format numFormat();
Format hexFormat();
Format thinFormat();
Format matrixFormat();
Format textFormat();

const std::vector<Format>& allFormats()
{
    static const std::vector<Format> formats{imageFormat(), movingAiFormat(), numFormat(), hexFormat(),
                                             thinFormat(),  matrixFormat(),   textFormat()};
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

std::vector<FormatInfo> formatTable()
{
    std::vector<FormatInfo> table;
    for (const Format& format : allFormats())
        table.insert(table.begin(), format.info);
    return table;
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
}

void Cells::checkHeader()
{
    if (layout.header && !layout.header->fits && !layout.header->fitTo(grid.size()))
        warnings.push_back({FormatIssue::Kind::HeaderMisfit, layout.header->line + 1, {}, {sizeDetail(grid.size())}});
}

void Cells::checkLengths(const std::vector<int>& lengths)
{
    std::map<int, int, std::greater<>> rowsOfLength;
    for (const int length : lengths)
        rowsOfLength[length] += length > 0 ? 1 : 0;
    if (rowsOfLength.size() < 2)
        return;
    const auto isRarer = [](const auto& a, const auto& b) { return a.second < b.second; };
    const int usual = std::max_element(rowsOfLength.begin(), rowsOfLength.end(), isRarer)->first;
    const auto odd = std::find_if(lengths.begin(), lengths.end(), [usual](int length) { return length != usual; });
    const Position at{static_cast<int>(odd - lengths.begin()), std::min(*odd, usual)};
    if (!badRow || badRow->at > at)
        badRow = {FormatIssue::Kind::UnevenRow,
                  layout.lineOfRow[at.row],
                  at,
                  {QString::number(*odd), QString::number(usual)}};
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

#include "document/grid/remembered_legends.h"

#include "grid/drawing.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSettings>

namespace gridwright {

namespace {

constexpr int legendRecordVersion = 1;

QString digestOf(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex());
}

QString legendKey(const FilePath& path)
{
    return "legends/" + digestOf(path.bytes());
}

QJsonObject recordOfEnds(const EndSet& set)
{
    QJsonArray cells;
    for (std::size_t index = 0; set.origin != EndOrigin::Marked && index < set.cells.size(); ++index)
        cells << QJsonArray{set.cells[index].row, set.cells[index].column};
    return {{"origin", static_cast<int>(set.origin)}, {"cells", cells}};
}

EndSet endsOfRecord(const QJsonValue& record)
{
    EndSet set{{},
               static_cast<EndOrigin>(std::clamp(record["origin"].toInt(), 0, static_cast<int>(EndOrigin::Contest)))};
    for (const QJsonValue cell : record["cells"].toArray())
        set.cells.push_back({cell[0].toInt(), cell[1].toInt()});
    return set;
}

} // namespace

RememberedLegend RememberedLegend::of(const FilePath& path)
{
    RememberedLegend remembered;
    const QJsonObject record = QJsonDocument::fromJson(QSettings().value(legendKey(path)).toString().toUtf8()).object();
    if (record["version"].toInt() == legendRecordVersion)
        remembered.m_record = record;
    return remembered;
}

RememberedLegend::RememberedLegend(const QByteArray& bytes, const Board& board, const Source& source)
{
    QJsonObject symbols;
    for (const Symbol& symbol : board.legend.symbols())
        symbols[QString::fromStdString(symbol.text)] = QJsonArray{static_cast<int>(symbol.role), symbol.cost};
    m_record = {{"version", legendRecordVersion},
                {"digest", digestOf(bytes)},
                {"format", source.format},
                {"size", QJsonArray{board.grid.columns(), board.grid.rows()}},
                {"symbols", symbols},
                {"start", recordOfEnds(board.ends.start)},
                {"end", recordOfEnds(board.ends.end)}};
}

void RememberedLegend::store(const FilePath& path) const
{
    QSettings().setValue(legendKey(path), QString::fromUtf8(QJsonDocument(m_record).toJson(QJsonDocument::Compact)));
}

void RememberedLegend::forget(const FilePath& path)
{
    QSettings().remove(legendKey(path));
}

bool RememberedLegend::belongsTo(const QByteArray& bytes) const
{
    return !m_record.isEmpty() && m_record["digest"] == digestOf(bytes);
}

QString RememberedLegend::format() const
{
    return m_record["format"].toString();
}

bool RememberedLegend::applyTo(Board& board) const
{
    if (m_record["size"] != QJsonArray{board.grid.columns(), board.grid.rows()})
        return false;
    const SymbolCounts counts = countSymbols(board.grid);
    Legend legend = board.legend;
    for (int index = 0; index < legend.size(); ++index) {
        const auto cell = static_cast<Cell>(index);
        const QJsonValue meaning = m_record["symbols"][QString::fromStdString(legend[cell].text)];
        if (meaning.isArray()) {
            legend.setRole(cell, static_cast<Role>(std::clamp(meaning[0].toInt(), 0, static_cast<int>(Role::Missing))));
            legend.setCost(cell, std::max(meaning[1].toInt(), 0));
        } else if (counts[cell] > 0) {
            return false;
        }
    }
    board.legend = legend;
    board.ends = {endsOfRecord(m_record["start"]), endsOfRecord(m_record["end"])};
    followMarks(board);
    return true;
}

} // namespace gridwright

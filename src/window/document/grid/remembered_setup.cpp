#include "window/document/grid/remembered_setup.h"

#include "core/grid/drawing.h"
#include "io/formats/setup_file.h"
#include "window/document/settings.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace gridwright {

namespace {

constexpr int setupRecordVersion = 2;
constexpr char defaultRulesKey[] = "setups/default";

QString sha1Of(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex());
}

/// Only evenly spread samples of a large file are hashed, so that this is quick enough for the window's thread.
QString digestOf(const QByteArray& bytes)
{
    constexpr qsizetype pieces = 256;
    constexpr qsizetype pieceBytes = 4096;
    QByteArray sample = QByteArray::number(bytes.size()) + ':';
    const qsizetype stride = std::max(pieceBytes, bytes.size() / pieces);
    for (qsizetype first = 0; first < bytes.size(); first += stride)
        sample += bytes.mid(first, pieceBytes);
    return sha1Of(sample);
}

QString keyOf(const FilePath& path)
{
    return "setups/" + sha1Of(path.bytes());
}

QJsonObject loadRecord(const QString& key)
{
    return QJsonDocument::fromJson(Settings().value(key).toString().toUtf8()).object();
}

void storeRecord(const QString& key, const QJsonObject& record)
{
    Settings().store(key, QString::fromUtf8(QJsonDocument(record).toJson(QJsonDocument::Compact)));
}

QJsonObject recordOfEnds(const EndSet& set)
{
    QJsonArray cells;
    if (set.origin != EndOrigin::Marked) {
        for (const Position at : set.cells)
            cells << QJsonArray{at.row, at.column};
    }
    return {{"origin", static_cast<int>(set.origin)}, {"cells", cells}};
}

EndSet endsOfRecord(const QJsonValue& record)
{
    EndSet set{{},
               static_cast<EndOrigin>(std::clamp(record["origin"].toInt(), 0, static_cast<int>(EndOrigin::Pyamaze)))};
    for (const QJsonValue cell : record["cells"].toArray())
        set.cells.push_back({cell[0].toInt(), cell[1].toInt()});
    return set;
}

/// Version 1 has a role and a cost for each symbol, and the SHA-1 of the whole file.
QJsonObject recordOfLegend(const QJsonObject& old, const Rules& rules)
{
    Board board;
    const QJsonObject symbols = old["symbols"].toObject();
    for (auto entry = symbols.begin(); entry != symbols.end(); ++entry) {
        const QJsonValue meaning = *entry;
        board.legend.add({entry.key().toStdString(),
                          static_cast<Role>(std::clamp(meaning[0].toInt(), 0, static_cast<int>(Role::Missing))),
                          std::max(meaning[1].toDouble(), 0.0)});
    }
    board.legend.setNumbersAreCosts(board.legend.hasCosts());
    return {{"version", setupRecordVersion}, {"digest", old["digest"]},
            {"digestIsWhole", true},         {"setup", jsonOfSetup(setupOf({board, rules}, old["format"].toString()))},
            {"start", old["start"]},         {"end", old["end"]}};
}

} // namespace

RememberedSetup::RememberedSetup(const QByteArray& bytes, const Setup& setup, const SetupDetails& details)
    : m_record{{"version", setupRecordVersion},
               {"digest", digestOf(bytes)},
               {"setup", jsonOfSetup(setup)},
               {"formatWasChosen", details.formatWasChosen},
               {"thinWalls", details.showsThinWalls}}
{
    if (details.layersWereChosen)
        m_record["layersWereChosen"] = true;
    if (details.ends) {
        m_record["start"] = recordOfEnds(details.ends->start);
        m_record["end"] = recordOfEnds(details.ends->end);
    }
}

RememberedSetup RememberedSetup::of(const FilePath& path)
{
    RememberedSetup remembered;
    remembered.m_record = loadRecord(keyOf(path));
    if (remembered.m_record.value(u"version") != setupRecordVersion)
        remembered.m_record = {{"setup", loadRecord(defaultRulesKey)}};
    return remembered;
}

void RememberedSetup::store(const FilePath& path) const
{
    storeRecord(keyOf(path), m_record);
}

void RememberedSetup::forget(const FilePath& path)
{
    Settings().remove(keyOf(path));
}

void RememberedSetup::migrate()
{
    Settings settings;
    // The stored number was an index into this list: four moves, eight moves, and eight moves that cut corners.
    if (const int moves = settings.value("solve/moves").toInt(); moves > 0)
        setDefaultRules({.moves = Moves::Eight, .corners = moves == 2 ? Corners::Cut : Corners::Keep});
    settings.remove("solve/moves");

    settings.beginGroup("legends");
    for (const QString& file : settings.childKeys()) {
        if (const QJsonObject old = loadRecord("legends/" + file); old["version"] == 1) {
            storeRecord("setups/" + file, recordOfLegend(old, defaultRules()));
            settings.remove(file);
        }
    }
}

Rules RememberedSetup::defaultRules()
{
    const auto setup = setupOfJson(loadRecord(defaultRulesKey));
    return setup ? setup->rules : Rules();
}

void RememberedSetup::setDefaultRules(const Rules& rules)
{
    storeRecord(defaultRulesKey, jsonOfSetup({.rules = rules}));
}

bool RememberedSetup::belongsTo(const QByteArray& bytes) const
{
    return !isEmpty() && m_record["digest"] == (m_record["digestIsWhole"].toBool() ? sha1Of(bytes) : digestOf(bytes));
}

Setup RememberedSetup::setup() const
{
    const auto setup = setupOfJson(m_record["setup"].toObject());
    return setup ? *setup : Setup();
}

QStringList RememberedSetup::chosenLayers() const
{
    return m_record["layersWereChosen"].toBool() ? setup().part.layers : QStringList();
}

void RememberedSetup::restore(Reading& reading) const
{
    reading.source.wasNamed = m_record["formatWasChosen"].toBool();
    if (m_record["thinWalls"].toBool() && hasPosts(reading.board))
        reading.board.tiling = Tiling::rooms();
    if (!m_record.contains(u"start"))
        return;
    reading.board.ends = {endsOfRecord(m_record["start"]), endsOfRecord(m_record["end"])};
    followMarks(reading.board);
}

} // namespace gridwright

#include "core/grid/grid_limits.h"
#include "io/formats/codecs/json_text.h"
#include "io/formats/codecs/rooms.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <climits>

// The `objects` format is JSON with one object for each room or for each cell. A room names its walls, and a cell says
// whether it is a wall:
//
//   {"x": 0, "y": 0, "top": true, "right": false, "bottom": true, "left": true}
//   {"row": 0, "col": 1, "wall": true}

namespace gridwright {

namespace {

using ObjectVisitor = std::function<void(QJsonObject& object, Position index)>;

const QStringList rowKeys{"row", "y", "r", "i", "posy", "ypos", "rowindex"};
const QStringList columnKeys{"col", "column", "x", "c", "j", "posx", "xpos", "colindex"};

QString keyAmong(const QJsonObject& object, const QStringList& names)
{
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (names.contains(member.key().toLower().remove(u'_')))
            return member.key();
    }
    return {};
}

bool isFlag(const QJsonValue& value)
{
    return value.isBool() || value == 0 || value == 1;
}

bool isSet(const QJsonValue& value)
{
    return value == true || value == 1;
}

QJsonValue flagLike(const QJsonValue& model, bool flag)
{
    return model.isBool() ? QJsonValue(flag) : QJsonValue(flag ? 1 : 0);
}

/// Replaces each flag that stands for a side with the result of `change`. Returns the bits of the sides that were
/// found. A list of four flags goes clockwise from north.
int forEachSide(QJsonObject& room, const std::function<bool(std::uint8_t side, bool flag)>& change)
{
    int sides = 0;
    for (auto member = room.begin(); member != room.end(); ++member) {
        const QJsonValue value = *member;
        if (const std::uint8_t side = isFlag(value) ? sideCalled(member.key()) : 0) {
            *member = flagLike(value, change(side, isSet(value)));
            sides |= side;
        } else if (QJsonObject inner = value.toObject(); !inner.isEmpty()) {
            sides |= forEachSide(inner, change);
            *member = inner;
        } else if (QJsonArray flags = value.toArray();
                   flags.size() == 4 && isFlag(flags[0]) && member.key().contains(u"wall", Qt::CaseInsensitive)) {
            for (qsizetype index = 0; index < flags.size(); ++index)
                flags[index] = flagLike(flags[index], change(roomSides[index], isSet(flags[index])));
            *member = flags;
            sides = 0xF;
        }
    }
    return sides;
}

bool isRoom(QJsonObject object)
{
    return forEachSide(object, [](std::uint8_t, bool flag) { return flag; }) == 0xF;
}

/// The member of a cell that says whether it is a wall.
struct WallMember {
    QString key;
    bool meansFloor = false;

    explicit WallMember(const QJsonObject& cell)
        : key(keyAmong(cell, {"wall", "iswall", "blocked", "isblocked", "obstacle", "isobstacle", "solid"}))
    {
        if (key.isEmpty()) {
            key = keyAmong(cell, {"walkable", "iswalkable", "passable", "ispassable", "open", "isopen"});
            meansFloor = isFlag(cell[key]);
        }
        if (!isFlag(cell[key]))
            key = keyAmong(cell, {"type", "kind", "state", "value"});
    }

    bool saysWall(const QJsonValue& value) const
    {
        static const QStringList walls{"wall", "obstacle", "blocked", "block", "#", "1"};
        return value.isString() ? walls.contains(value.toString().toLower()) : isSet(value) != meansFloor;
    }
};

/// Visits the objects of a list, or of a list of lists, with their indexes.
void forEachObject(QJsonArray& list, const ObjectVisitor& visit, int row = -1)
{
    for (int index = 0; index < list.size(); ++index) {
        if (QJsonArray inner = list.at(index).toArray(); row < 0 && !inner.isEmpty()) {
            forEachObject(inner, visit, index);
            list[index] = inner;
        } else if (QJsonObject object = list.at(index).toObject(); !object.isEmpty()) {
            visit(object, {std::max(row, 0), index});
            list[index] = object;
        }
    }
}

/// Finds the longest list of rooms or cells. `best` gets its length and the keys that lead to it.
void findObjects(const QJsonValue& value, const QStringList& path, std::pair<qsizetype, QStringList>& best)
{
    constexpr qsizetype deepest = 4;
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end() && path.size() < deepest; ++member)
        findObjects(*member, path + QStringList{member.key()}, best);
    const QJsonObject first = (value[0].isArray() ? value[0][0] : value[0]).toObject();
    const qsizetype count = value.toArray().size() * std::max<qsizetype>(value[0].toArray().size(), 1);
    const bool hasPosition = value[0].isArray() || !keyAmong(first, rowKeys).isEmpty() || isRoom(first);
    if (count > best.first && hasPosition && (isRoom(first) || !WallMember(first).key.isEmpty()))
        best = {count, path};
}

QJsonValue changedAt(const QJsonValue& value, const QStringList& path,
                     const std::function<QJsonValue(QJsonArray)>& change)
{
    if (path.isEmpty())
        return change(value.toArray());
    QJsonObject object = value.toObject();
    object[path.front()] = changedAt(value[path.front()], path.mid(1), change);
    return object;
}

/// A JSON document, with the position of each of its rooms or cells.
class ObjectGrid {
public:
    explicit ObjectGrid(const QByteArray& text)
    {
        const QJsonDocument document = QJsonDocument::fromJson(text);
        m_root = document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
        findObjects(m_root, {}, m_list);
        const QJsonObject root = m_root.toObject();
        m_width = root[keyAmong(root, {"width", "cols", "columns", "numcols", "w"})].toInt();
        Position last{INT_MIN, INT_MIN};
        m_first = {INT_MAX, INT_MAX};
        visitAll([&](QJsonObject& object, Position index) {
            const Position at = positionOf(object, index);
            m_first = {std::min(m_first.row, at.row), std::min(m_first.column, at.column)};
            last = {std::max(last.row, at.row), std::max(last.column, at.column)};
            if (count == 0)
                holdsRooms = isRoom(object);
            ++count;
        });
        width = std::int64_t{last.column} - m_first.column + 1;
        height = std::int64_t{last.row} - m_first.row + 1;
    }

    std::int64_t count = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
    bool holdsRooms = false;

    void forEach(const ObjectVisitor& visit)
    {
        visitAll([&](QJsonObject& object, Position index) { visit(object, positionOf(object, index) - m_first); });
    }

    const QJsonValue& root() const { return m_root; }

    QString textBesideTheGrid() const
    {
        const QJsonValue rest = changedAt(m_root, m_list.second, [](const QJsonArray&) { return QJsonValue(); });
        return QString::fromUtf8(QJsonDocument(rest.toObject()).toJson(QJsonDocument::Compact).left(1 << 14));
    }

private:
    void visitAll(const ObjectVisitor& visit)
    {
        if (m_list.first > 0)
            m_root = changedAt(m_root, m_list.second, [&](QJsonArray list) {
                m_isFlat = !list.first().isArray();
                forEachObject(list, visit);
                return list;
            });
    }

    Position positionOf(const QJsonObject& object, Position index) const
    {
        const QJsonValue row = object[keyAmong(object, rowKeys)];
        const QJsonValue column = object[keyAmong(object, columnKeys)];
        if (row.isDouble() && column.isDouble())
            return {row.toInt(), column.toInt()};
        return m_isFlat && m_width > 0 ? Position{index.column / m_width, index.column % m_width} : index;
    }

    QJsonValue m_root;
    std::pair<qsizetype, QStringList> m_list; ///< The length of the grid's list, and the keys that lead to it.
    bool m_isFlat = false;
    int m_width = 0;
    Position m_first;
};

void noteEnds(const QJsonObject& object, Position cell, Hints& hints)
{
    for (auto member = object.begin(); member != object.end(); ++member) {
        QString words = member->toString();
        if (*member == true)
            words = member.key();
        if (words.size() <= 2)
            continue;
        if (speaksOfStart(words))
            hints.start = {cell, StatedCell::Counting::Exact};
        else if (speaksOfEnd(words))
            hints.end = {cell, StatedCell::Counting::Exact};
    }
}

Expected<std::string, FormatIssue> writeObjects(RoomConvention convention, const Board& board, const Style& style)
{
    if (board.grid.size() != style.board.grid.size())
        return FormatIssue{FormatIssue::Kind::CannotResize};
    ObjectGrid grid(style.file.utf8);
    const QJsonValue before = grid.root();
    // A changed cell gets the same value as the first wall, or the first floor, in the file.
    std::map<bool, QJsonValue> models;
    grid.forEach([&](QJsonObject& object, Position at) {
        if (grid.holdsRooms) {
            forEachSide(object, [&](std::uint8_t side, bool) { return convention.flagOf(board, at, side); });
        } else if (const WallMember member(object); !member.key.isEmpty()) {
            const QJsonValue value = object[member.key];
            if (!speaksOfStart(value.toString()) && !speaksOfEnd(value.toString()))
                models.emplace(member.saysWall(value), value);
        }
    });
    grid.forEach([&](QJsonObject& object, Position at) {
        const WallMember member(object);
        if (grid.holdsRooms || member.key.isEmpty() || member.saysWall(object[member.key]) == board.isWall(at))
            return;
        const QJsonValue old = object[member.key];
        const bool isWall = board.isWall(at);
        if (!old.isString())
            object[member.key] = flagLike(old, !isSet(old));
        else if (models.contains(isWall))
            object[member.key] = models[isWall];
        else
            object[member.key] = isWall ? "wall" : "floor";
    });
    return patchedJson(style.file.text(), before, grid.root());
}

CellsOrIssue readRoomObjects(const Input& input, ObjectGrid& grid, GridSize size)
{
    Rooms rooms{size, std::vector<std::uint8_t>(size.cells())};
    grid.forEach([&](QJsonObject& object, Position at) {
        forEachSide(object, [&](std::uint8_t side, bool flag) {
            if (flag)
                rooms.at(at) |= side;
            return flag;
        });
    });
    const RoomConvention convention = RoomConvention::normalise(rooms);
    CellsOrIssue cells = cellsOfRooms(input, rooms);
    if (!cells)
        return cells;
    const auto rowOf = [&](int row) { return convention.northIsBelow ? size.height - 1 - row : row; };
    grid.forEach([&](QJsonObject& object, Position at) {
        noteEnds(object, cellOfRoom({rowOf(at.row), at.column}), cells->hints);
    });
    Hints fields;
    fields.readPhrases(grid.textBesideTheGrid());
    for (const auto& [known, field] : {std::pair(&cells->hints.start, fields.start), {&cells->hints.end, fields.end}}) {
        if (!*known && field)
            *known = {{rowOf(field->numbers.row), field->numbers.column}, field->counting};
    }
    cells->spelling.wholeText = std::bind_front(writeObjects, convention);
    return cells;
}

CellsOrIssue readCellObjects(const Input& input, ObjectGrid& grid, GridSize size)
{
    Cells cells{.fixedLegend = FixedLegend{.walls = {"#"}, .floors = {" "}}};
    std::vector<std::string> rows(size.height, std::string(size.width, ' '));
    grid.forEach([&](QJsonObject& object, Position at) {
        const WallMember member(object);
        rows[at.row][at.column] = member.saysWall(object.value(member.key)) ? '#' : ' ';
        noteEnds(object, at, cells.hints);
    });
    if (std::optional<FormatIssue> issue = readPackedRows(input, {rows.begin(), rows.end()}, size.width, cells))
        return std::move(*issue);
    if (!cells.symbols.find("#"))
        cells.warnings.push_back({FormatIssue::Kind::MuchUnread, 1});
    cells.hints.readPhrases(grid.textBesideTheGrid());
    cells.spelling.wholeText = std::bind_front(writeObjects, RoomConvention());
    return cells;
}

CellsOrIssue readObjects(const Input& input)
{
    ObjectGrid grid(input.file.utf8);
    if (grid.count == 0)
        return wrongFormat("objects");
    if (grid.holdsRooms ? !allowsRooms(grid.width, grid.height) : !limits::allowsGrid(grid.width, grid.height))
        return FormatIssue{FormatIssue::Kind::TooLarge};
    const GridSize size{static_cast<int>(grid.width), static_cast<int>(grid.height)};
    if (grid.count != size.cells())
        return FormatIssue{FormatIssue::Kind::MissingRooms, 0, {}, {QString::number(grid.count), sizeDetail(size)}};
    return grid.holdsRooms ? readRoomObjects(input, grid, size) : readCellObjects(input, grid, size);
}

bool holdsObjects(const Input& input)
{
    const std::string_view text = input.file.text();
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos || !isOneOf(text[first], "[{") ||
        text.find('{', first + 1) == std::string_view::npos)
        return false;
    // A few objects next to a matrix are its items, so cells must fill a whole rectangle to count.
    const ObjectGrid grid(input.file.utf8);
    return grid.count > 1 &&
           (grid.holdsRooms || (grid.width <= grid.count && grid.count == grid.width * grid.height && grid.height > 1));
}

} // namespace

Format objectsFormat()
{
    return {.info = {.name = "objects", .isWritable = true},
            .isUnmistakable = true,
            .recognises = holdsObjects,
            .read = readObjects};
}

} // namespace gridwright

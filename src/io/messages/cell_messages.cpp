#include "io/messages/cell_messages.h"

#include "core/analysis/jobs/job.h"
#include "io/messages/counting.h"
#include "io/messages/lattice_messages.h"

#include <QCoreApplication>

namespace gridwright {

namespace {

class CellText {
    Q_DECLARE_TR_FUNCTIONS(CellText)
};

QString meaningOfOpenCell(const Board& board, Position at)
{
    const Cell cell = board.grid.at(at);
    return cell == board.legend.preferred(Role::Floor) ? CellText::tr("empty") : symbolTitle(board.legend[cell]);
}

QString meaningOnHashBoard(const Board& board, Position at)
{
    return board.legend[board.grid.at(at)].text == "#" ? CellText::tr("hash") : meaningOfOpenCell(board, at);
}

QString meaningInGridWorld(const Board& board, Position at)
{
    const bool isBlocked = board.isWall(at);
    if (board.ends.start.contains(at))
        return isBlocked ? CellText::tr("start, blocked") : CellText::tr("start");
    if (board.ends.end.contains(at))
        return isBlocked ? CellText::tr("end, blocked") : CellText::tr("end");
    if (isBlocked)
        return CellText::tr("blocked");
    return meaningOfOpenCell(board, at);
}

QString meaningInMaze(const Board& board, Position at)
{
    const Symbol& symbol = board.legend[board.grid.at(at)];
    if (symbol.role == Role::Wall && !board.placement.isEmpty() && symbol.text == unknownSpace().text)
        return CellText::tr("unknown space");
    if (symbol.role == Role::Wall)
        return CellText::tr("wall");
    if (symbol.role == Role::Outside)
        return CellText::tr("outside");
    if (symbol.role == Role::Missing)
        return CellText::tr("no value");
    if (board.ends.start.contains(at))
        return board.ends.start.isGuessed() ? CellText::tr("guessed start") : CellText::tr("start");
    if (board.ends.end.contains(at))
        return board.ends.end.isGuessed() ? CellText::tr("guessed end") : CellText::tr("end");
    if (symbol.role == Role::Route)
        return CellText::tr("earlier route");
    if (keepsSymbolOnRoute(symbol.role))
        return QStringLiteral("%1 %2").arg(roleTitle(symbol.role), symbolTitle(symbol));
    if (!board.tiling.isPlace(at))
        return CellText::tr("passage");
    return board.legend.hasCosts()
               ? CellText::tr("floor, cost %1").arg(QString::fromStdString(numberText(board.costAt(at))))
               : CellText::tr("floor");
}

QString wallTitle(GridKind kind)
{
    switch (kind) {
    case GridKind::HashBoard: return CellText::tr("Hash");
    case GridKind::GridWorld: return CellText::tr("Blocked");
    case GridKind::Maze: break;
    }
    return CellText::tr("Wall");
}

} // namespace

GridKind kindOf(const Board& board)
{
    const Job* const job = &suitedJob(board);
    if (job == findJob("join"))
        return GridKind::HashBoard;
    return job == findJob("flood") ? GridKind::GridWorld : GridKind::Maze;
}

QString roleTitle(Role role, GridKind kind)
{
    switch (role) {
    case Role::Floor: return kind == GridKind::Maze ? CellText::tr("Floor") : CellText::tr("Empty");
    case Role::Wall: return wallTitle(kind);
    case Role::Start: return CellText::tr("Start");
    case Role::End: return CellText::tr("End");
    case Role::Route: return CellText::tr("Earlier route");
    case Role::Key: return CellText::tr("Key");
    case Role::Door: return CellText::tr("Door");
    case Role::Item: return CellText::tr("Item");
    case Role::Portal: return CellText::tr("Portal");
    case Role::Arrow: return CellText::tr("Arrow");
    case Role::Object: return CellText::tr("Object");
    case Role::Outside: return CellText::tr("Outside");
    case Role::Missing: break;
    }
    return CellText::tr("No value");
}

QString symbolTitle(const Symbol& symbol)
{
    const QString text = QString::fromStdString(symbol.text);
    if (symbol.role == Role::Missing || text.isEmpty())
        return CellText::tr("none", "symbol");
    return text.front().isSpace() ? CellText::tr("space") : text;
}

QString describeCell(const Board& board, Position at, GridKind kind)
{
    QString meaning;
    if (kind == GridKind::Maze || board.roleAt(at) == Role::Missing)
        meaning = meaningInMaze(board, at);
    else if (kind == GridKind::HashBoard)
        meaning = meaningOnHashBoard(board, at);
    else
        meaning = meaningInGridWorld(board, at);
    if (const Lattice* const lattice = board.tiling.lattice(); lattice && lattice->isRoom(at)) {
        if (lattice->hasPassages() && !board.isOutside(at))
            meaning += "; " + openSidesText(board, at);
        QString room = cellText(at);
        if (lattice->plan().floors > 1)
            room = CellText::tr("%1 on floor %2").arg(room).arg(lattice->floorOf(at) + 1);
        return CellText::tr("%1: %2", "a room, and what is there").arg(room, meaning);
    }
    if (const Counting counting(board); counting.countsRooms())
        return CellText::tr("%1: %2", "a room, and what is there").arg(counting.place(at), meaning);
    return CellText::tr("row %1, column %2: %3").arg(at.row).arg(at.column).arg(meaning);
}

} // namespace gridwright

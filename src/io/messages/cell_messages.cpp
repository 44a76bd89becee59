#include "io/messages/cell_messages.h"

#include <QCoreApplication>

namespace gridwright {

namespace {

class CellText {
    Q_DECLARE_TR_FUNCTIONS(CellText)
};

QString meaningOfCell(const Board& board, Position at)
{
    const Symbol& symbol = board.legend[board.grid.at(at)];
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
    return board.legend.hasCosts()
               ? CellText::tr("floor, cost %1").arg(QString::fromStdString(numberText(board.costAt(at))))
               : CellText::tr("floor");
}

} // namespace

QString roleTitle(Role role)
{
    switch (role) {
    case Role::Floor: return CellText::tr("Floor");
    case Role::Wall: return CellText::tr("Wall");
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

QString describeCell(const Board& board, Position at)
{
    return CellText::tr("row %1, column %2: %3").arg(at.row).arg(at.column).arg(meaningOfCell(board, at));
}

} // namespace gridwright

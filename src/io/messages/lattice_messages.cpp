#include "io/messages/lattice_messages.h"

#include "core/grid/grid_limits.h"
#include "core/grid/lattice_board.h"

#include <QCoreApplication>

#include <numbers>

namespace gridwright {

namespace {

class LatticeText {
    Q_DECLARE_TR_FUNCTIONS(LatticeText)
};

} // namespace

QString latticeTitle(LatticeKind kind)
{
    switch (kind) {
    case LatticeKind::Hex: return LatticeText::tr("Hexagons");
    case LatticeKind::Triangle: return LatticeText::tr("Triangles");
    case LatticeKind::Round: return LatticeText::tr("Round");
    case LatticeKind::Weave: return LatticeText::tr("Woven");
    case LatticeKind::Square: break;
    }
    return LatticeText::tr("Squares");
}

QString latticeSizeText(const Lattice& lattice)
{
    const LatticePlan& plan = lattice.plan();
    if (infoOf(plan.kind).isSizedByRings)
        return plan.rings() == 1 ? LatticeText::tr("1 ring") : LatticeText::tr("%n rings", nullptr, plan.rings());
    const QString size = (lattice.hasPassages() ? LatticeText::tr("%1 × %2 rooms") : QStringLiteral("%1 × %2"))
                             .arg(plan.rooms.width)
                             .arg(plan.rooms.height);
    return plan.floors == 1 ? size : LatticeText::tr("%n floors of %1", nullptr, plan.floors).arg(size);
}

QString latticeLimitsText()
{
    return LatticeText::tr("Such a maze can have up to %L1 rooms in all, %L2 across, %L2 down on all floors together, "
                           "%L3 floors or %L4 rings. Make it smaller.")
        .arg(limits::latticeRooms)
        .arg(limits::latticeSide)
        .arg(limits::floors)
        .arg(limits::latticeRings);
}

QString sideTitle(const Lattice& lattice, Side side)
{
    if (lattice.isStairs(side.direction))
        return side.direction == lattice.upstairs() ? LatticeText::tr("stairs up") : LatticeText::tr("stairs down");
    const QStringList names{LatticeText::tr("top"),    LatticeText::tr("top right"),
                            LatticeText::tr("right"),  LatticeText::tr("bottom right"),
                            LatticeText::tr("bottom"), LatticeText::tr("bottom left"),
                            LatticeText::tr("left"),   LatticeText::tr("top left")};
    const Point heading = lattice.headingOf(side);
    const auto eighths = std::lround(std::atan2(heading.x, -heading.y) / (std::numbers::pi / 4));
    const QString& name = names[(eighths + names.size()) % names.size()];
    return lattice.isTunnel(side.direction) ? LatticeText::tr("%1 through a tunnel", "a side, such as left").arg(name)
                                            : name;
}

QString openSidesText(const Board& board, Position room)
{
    const Lattice& lattice = *board.tiling.lattice();
    QStringList sides;
    lattice.forEachExit(room, [&](const Exit& exit) {
        if (isOpenSide(board, exit))
            sides << sideTitle(lattice, {room, exit.direction});
    });
    return sides.isEmpty() ? LatticeText::tr("closed on all sides")
                           : LatticeText::tr("open: %1").arg(sides.join(u", "));
}

} // namespace gridwright

#include "core/grid/tiling.h"

#include "core/grid/lattice.h"

namespace gridwright {

Tiling Tiling::of(const LatticePlan& plan)
{
    Tiling tiling;
    tiling.m_lattice = std::make_shared<Lattice>(plan);
    return tiling;
}

bool Tiling::hasLatticePassages() const
{
    return m_lattice && m_lattice->hasPassages();
}

int Tiling::plainFloors() const
{
    return m_lattice && !m_lattice->hasPassages() ? m_lattice->plan().floors : 1;
}

GridSize Tiling::drawnSize(GridSize grid) const
{
    if (!m_lattice)
        return grid;
    const Point cells = m_lattice->extent() * (m_lattice->hasPassages() ? 2 : 1);
    return {static_cast<int>(std::ceil(cells.x)), static_cast<int>(std::ceil(cells.y))};
}

Position Tiling::nearestPlace(Position at, GridSize size) const
{
    if (m_lattice)
        return m_lattice->roomNear(at);
    return isRooms() ? Position{std::min(at.row | 1, size.height - 2), std::min(at.column | 1, size.width - 2)} : at;
}

bool Tiling::operator==(const Tiling& other) const
{
    if (m_lattice && other.m_lattice)
        return m_lattice->plan() == other.m_lattice->plan();
    return m_pitch == other.m_pitch && m_lattice == other.m_lattice;
}

bool Tiling::isRoomOfLattice(Position at) const
{
    return m_lattice->isRoom(at);
}

bool Tiling::canHoldInLattice(Position at, Role role) const
{
    if (m_lattice->isRoom(at))
        return !m_lattice->hasPassages() || role != Role::Wall;
    return m_lattice->sideOfPassage(at) ? role == Role::Wall || role == Role::Floor : role == Role::Outside;
}

} // namespace gridwright

#pragma once

#include "core/generator/generate.h"
#include "core/grid/lattice.h"

#include <QString>

namespace gridwright::test {

/// A lattice with passages of every kind, alone and in floors, at its smallest and at a size with a middle.
inline std::vector<LatticePlan> samplePlans()
{
    std::vector<LatticePlan> plans;
    for (const LatticeKindInfo& info : latticeKindTable()) {
        for (const GridSize rooms : {GridSize{2, 2}, GridSize{9, 8}}) {
            if (info.kind != LatticeKind::Square)
                plans.push_back({.kind = info.kind, .rooms = {info.isSizedByRings ? 1 : rooms.width, rooms.height}});
            if (info.takesFloors)
                plans.push_back({.kind = info.kind, .rooms = rooms, .floors = 3});
        }
    }
    return plans;
}

inline QByteArray nameOf(const LatticePlan& plan)
{
    return QStringLiteral("%1 %2x%3, %4 floors, stagger %5")
        .arg(QString::fromUtf8(infoOf(plan.kind).name))
        .arg(plan.rooms.width)
        .arg(plan.rooms.height)
        .arg(plan.floors)
        .arg(static_cast<int>(plan.stagger))
        .toUtf8();
}

inline Board mazeOn(const LatticePlan& plan, std::uint64_t seed = 1, double braid = 0)
{
    return *generate({.seed = seed, .braid = braid, .ends = usualEndsOf(plan.kind), .lattice = plan});
}

} // namespace gridwright::test

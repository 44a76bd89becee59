#include "core/grid/lattices/room_pattern.h"

namespace gridwright {

// Each is defined in a file of its own.
std::unique_ptr<const RoomPattern> squarePattern(const LatticePlan& plan);
std::unique_ptr<const RoomPattern> diamondPattern(const LatticePlan& plan);
std::unique_ptr<const RoomPattern> hexagonPattern(const LatticePlan& plan);
std::unique_ptr<const RoomPattern> trianglePattern(const LatticePlan& plan);
std::unique_ptr<const RoomPattern> ringPattern(const LatticePlan& plan);
std::unique_ptr<const RoomPattern> weavePattern(const LatticePlan& plan);

namespace {

constexpr std::array<LatticeKindInfo, 5> latticeKinds{{
    {.kind = LatticeKind::Square,
     .name = "square",
     .makePattern =
         [](const LatticePlan& plan) { return plan.hasDiamonds ? diamondPattern(plan) : squarePattern(plan); },
     .takesFloors = true,
     .takesShapes = true},
    {.kind = LatticeKind::Hex, .name = "hex", .makePattern = hexagonPattern, .takesFloors = true, .takesShapes = true},
    {.kind = LatticeKind::Triangle,
     .name = "triangle",
     .makePattern = trianglePattern,
     .takesFloors = true,
     .takesShapes = true},
    {.kind = LatticeKind::Round, .name = "round", .makePattern = ringPattern, .isSizedByRings = true},
    {.kind = LatticeKind::Weave, .name = "weave", .makePattern = weavePattern, .takesShapes = true},
}};

} // namespace

std::span<const LatticeKindInfo> latticeKindTable()
{
    return latticeKinds;
}

const LatticeKindInfo& infoOf(LatticeKind kind)
{
    return latticeKinds.at(static_cast<std::size_t>(kind));
}

std::optional<LatticeKind> latticeKindNamed(std::string_view name)
{
    const auto* const found = std::ranges::find(latticeKinds, name, &LatticeKindInfo::name);
    return found == latticeKinds.end() ? std::nullopt : std::optional(found->kind);
}

} // namespace gridwright

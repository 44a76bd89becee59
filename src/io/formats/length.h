#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace gridwright {

/// A real length, on paper or on a sheet of wood.
struct Length {
    static constexpr double millimetresPerInch = 25.4;
    static constexpr double pointsPerInch = 72;

    double millimetres = 0;

    static constexpr Length ofInches(double inches) { return {inches * millimetresPerInch}; }
    static constexpr Length ofPoints(double points) { return ofInches(points / pointsPerInch); }
    constexpr double inches() const { return millimetres / millimetresPerInch; }
    constexpr double points() const { return inches() * pointsPerInch; }

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the comparison's own 0 for a pointer.
    auto operator<=>(const Length&) const = default;
};

/// Reads a number that is not negative and its unit, which is mm, cm, in or pt: "150mm", "0.5 in", "1,5cm". Only 0
/// needs no unit.
std::optional<Length> lengthOfText(const QString& text);

/// Writes the length in millimetres, as in "152.4mm".
QString lengthText(Length length);

} // namespace gridwright

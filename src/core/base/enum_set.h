#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace gridwright {

/// A set of the values of an enumeration. They must be numbered from 0 to 63 at most.
template <typename Enum>
class EnumSet {
public:
    constexpr EnumSet(std::initializer_list<Enum> values = {})
    {
        for (const Enum value : values)
            insert(value);
    }

    constexpr void insert(Enum value) { m_bits |= bitOf(value); }
    constexpr void remove(Enum value) { m_bits &= ~bitOf(value); }

    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr bool has(Enum value) const { return (m_bits & bitOf(value)) != 0; }
    constexpr bool hasAnyOf(EnumSet others) const { return (m_bits & others.m_bits) != 0; }
    constexpr bool isWithin(EnumSet others) const { return (m_bits & ~others.m_bits) == 0; }
    /// The lowest value. The set must not be empty.
    constexpr Enum first() const { return static_cast<Enum>(std::countr_zero(m_bits)); }
    /// The lowest value that `others` lacks. There must be one.
    constexpr Enum firstOutside(EnumSet others) const
    {
        return static_cast<Enum>(std::countr_zero(m_bits & ~others.m_bits));
    }

    friend constexpr EnumSet operator|(EnumSet one, EnumSet other)
    {
        one.m_bits |= other.m_bits;
        return one;
    }
    friend constexpr EnumSet operator&(EnumSet one, EnumSet other)
    {
        one.m_bits &= other.m_bits;
        return one;
    }

private:
    static constexpr std::uint64_t bitOf(Enum value) { return std::uint64_t{1} << static_cast<int>(value); }

    std::uint64_t m_bits = 0;
};

} // namespace gridwright

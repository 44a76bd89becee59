#pragma once

#include "io/formats/weighing/clues.h"

#include <algorithm>
#include <vector>

namespace gridwright {

/// The clues that hold for one answer, each with the points that it gives.
class Evidence {
public:
    struct Entry {
        const Clue* clue;
        double points;
    };

    /// `strength` is the share of the clue's points that the answer earns. It may be above 1 if the clue holds several
    /// times. A strength of 0 or less adds nothing.
    Evidence& add(const Clue& clue, double strength = 1)
    {
        if (strength <= 0)
            return *this;
        auto entry = std::ranges::find(m_entries, &clue, &Entry::clue);
        if (entry == m_entries.end())
            entry = m_entries.insert(entry, {.clue = &clue, .points = 0});
        entry->points += clue.points * strength;
        m_total += clue.points * strength;
        return *this;
    }
    /// Adds the clue with the strength that its ramp gives to the measurement, times `factor`.
    Evidence& addMeasured(const Clue& clue, double measurement, double factor = 1)
    {
        return add(clue, factor * clue.ramp.at(measurement));
    }
    Evidence& addIf(bool holds, const Clue& clue) { return holds ? add(clue) : *this; }
    Evidence& add(const Evidence& other)
    {
        for (const Entry& entry : other.m_entries)
            add(*entry.clue, entry.points / entry.clue->points);
        return *this;
    }

    Evidence without(const Clue& clue) const
    {
        Evidence rest;
        for (const Entry& entry : m_entries) {
            if (entry.clue != &clue)
                rest.add(*entry.clue, entry.points / entry.clue->points);
        }
        return rest;
    }

    double total() const { return m_total; }
    double pointsOf(const Clue& clue) const
    {
        const auto known = std::ranges::find(m_entries, &clue, &Entry::clue);
        return known != m_entries.end() ? known->points : 0;
    }
    const std::vector<Entry>& entries() const { return m_entries; }

private:
    std::vector<Entry> m_entries;
    double m_total = 0;
};

/// Returns part / whole, or 0 if there is no whole.
template <typename Part, typename Whole>
constexpr double shareOf(Part part, Whole whole)
{
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

} // namespace gridwright

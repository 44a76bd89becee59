#include "core/search/search_log.h"

#include <tuple>

namespace gridwright {

namespace {

template <typename Event>
std::span<const Event> eventsOf(const std::vector<Event>& events, std::uint32_t step)
{
    return {std::ranges::lower_bound(events, step, {}, &Event::step),
            std::ranges::upper_bound(events, step, {}, &Event::step)};
}

} // namespace

std::uint32_t SearchLog::withdraw(Position at)
{
    const auto latest = m_latest.find(keyOf(at));
    if (latest == m_latest.end())
        return none;
    m_offers[latest->second].until = std::min(m_offers[latest->second].until, steps());
    return latest->second;
}

void SearchLog::expand(Position at)
{
    m_expanded.push_back(at);
    withdraw(at);
}

void SearchLog::offer(Position at, double distance, const Priority& priority)
{
    const std::uint32_t earlier = withdraw(at);
    m_latest[keyOf(at)] = static_cast<std::uint32_t>(m_offers.size());
    m_offers.push_back({at, distance, priority, steps(), none, earlier});
    // A heap keeps the earlier entry, which may win a tie that this one loses.
    if (earlier != none && m_offers[earlier].priority.rank == priority.rank)
        m_offers.back().priority.tie = std::max(priority.tie, m_offers[earlier].priority.tie);
}

std::optional<Position> SearchLog::cellOf(std::uint32_t step) const
{
    return step > 0 && step <= steps() ? std::optional(m_expanded[step - 1]) : std::nullopt;
}

const SearchLog::Offer* SearchLog::offerFor(Position at, std::uint32_t step) const
{
    const auto latest = m_latest.find(keyOf(at));
    std::uint32_t index = latest == m_latest.end() ? none : latest->second;
    while (index != none && m_offers[index].step > step)
        index = m_offers[index].earlier;
    return index == none ? nullptr : &m_offers[index];
}

std::span<const SearchLog::Offer> SearchLog::offersOf(std::uint32_t step) const
{
    return eventsOf(m_offers, step);
}

std::span<const SearchLog::Scan> SearchLog::scansOf(std::uint32_t step) const
{
    return eventsOf(m_scans, step);
}

SearchLog::Frontier SearchLog::frontierAfter(std::uint32_t step, std::size_t mostListed) const
{
    std::vector<Offer> waiting;
    std::copy_if(m_offers.begin(), std::ranges::upper_bound(m_offers, step, {}, &Offer::step),
                 std::back_inserter(waiting), [step](const Offer& each) { return each.until > step; });
    Frontier frontier{std::vector<Offer>(std::min(waiting.size(), mostListed)), waiting.size()};
    std::partial_sort_copy(waiting.begin(), waiting.end(), frontier.first.begin(), frontier.first.end(),
                           [](const Offer& a, const Offer& b) {
                               return std::tie(a.priority.rank, b.priority.tie, a.at) <
                                      std::tie(b.priority.rank, a.priority.tie, b.at);
                           });
    return frontier;
}

} // namespace gridwright

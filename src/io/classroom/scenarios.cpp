#include "io/classroom/scenarios.h"

#include <QByteArrayList>

#include <chrono>
#include <cmath>

namespace gridwright {

namespace {

/// Returns half a unit of the number's last decimal place. A whole number counts as exact, because files write 7 for
/// 7.00000.
double roundingOf(const QByteArray& number)
{
    const qsizetype point = number.indexOf('.');
    if (point < 0)
        return 0;
    const QByteArrayList parts = number.mid(point + 1).toLower().split('e');
    return 0.5 * std::pow(10.0, parts.value(1).toInt() - static_cast<int>(parts.front().size()));
}

Expected<Scenario, ScenarioError> scenarioOf(const QByteArray& text, int line, GridSize mapSize)
{
    // The fields are counted from the right, since the map's name may hold spaces.
    constexpr qsizetype leastFields = 9;
    const ScenarioError badLine{ScenarioError::Kind::BadLine, line};
    const QByteArrayList fields = text.split(' ');
    if (fields.size() < leastFields)
        return badLine;
    bool isNumber = false;
    std::array<int, 6> numbers{};
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        numbers[index] = fields[fields.size() - 1 - std::ssize(numbers) + index].toInt(&isNumber);
        if (!isNumber)
            return badLine;
    }
    const double cost = fields.back().toDouble(&isNumber);
    if (!isNumber || !std::isfinite(cost))
        return badLine;

    const auto [width, height, startX, startY, endX, endY] = numbers;
    const Scenario scenario{line, {startY, startX}, {endY, endX}, cost, roundingOf(fields.back())};
    if (GridSize{width, height} != mapSize)
        return ScenarioError{ScenarioError::Kind::OtherMap, line, {width, height}};
    if (!mapSize.contains(scenario.start) || !mapSize.contains(scenario.end))
        return ScenarioError{ScenarioError::Kind::OffTheMap, line, mapSize};
    return scenario;
}

bool matchesScenario(double cost, const Scenario& scenario)
{
    // Published costs were summed with a shortened square root of 2, and some were then cut to six digits.
    constexpr double sixDigitError = 5e-6;
    constexpr double rootOfTwoError = 1e-7;
    const double tolerance = scenario.cost * (scenario.rounding == 0 ? sixDigitError : rootOfTwoError);
    return std::abs(cost - scenario.cost) <= scenario.rounding + tolerance;
}

} // namespace

Expected<std::vector<Scenario>, ScenarioError> readScenarios(QByteArrayView text, GridSize mapSize)
{
    std::vector<Scenario> scenarios;
    for (int line = 1; !text.isEmpty(); ++line) {
        const qsizetype length = text.indexOf('\n') < 0 ? text.size() : text.indexOf('\n') + 1;
        const QByteArray words = text.first(length).toByteArray().simplified();
        text = text.sliced(length);
        if (words.isEmpty() || (scenarios.empty() && words.startsWith("version")))
            continue;
        const auto scenario = scenarioOf(words, line, mapSize);
        if (!scenario)
            return scenario.error();
        scenarios.push_back(*scenario);
    }
    if (scenarios.empty())
        return ScenarioError{ScenarioError::Kind::NoProblems};
    return scenarios;
}

Expected<ScenarioTally, JobError> runScenarios(const Reading& map, const std::vector<Scenario>& scenarios,
                                               const std::string& algorithm, const Control& control)
{
    ScenarioTally tally;
    const Rules rules{Moves::Eight};
    const Movement land({map.board, rules});
    Solver onLand(land, algorithm);
    std::optional<Movement> water;
    std::optional<Solver> onWater;
    double done = 0;
    const auto began = std::chrono::steady_clock::now();
    for (const Scenario& scenario : scenarios) {
        if (!control.proceed(done++ / static_cast<double>(scenarios.size())))
            return JobError{JobError::Kind::Cancelled};
        const bool isOnLand = !map.board.isWall(scenario.start) && !map.board.isWall(scenario.end);
        std::optional<Board> waterBoard =
            isOnLand ? std::nullopt : onSeparateFloor(map.board, map.source, scenario.start, scenario.end);
        if (!isOnLand && !waterBoard) {
            ++tally.skipped;
            continue;
        }
        if (waterBoard && !onWater)
            onWater.emplace(water.emplace(Puzzle(std::move(*waterBoard), rules)), algorithm);
        const auto solution =
            (isOnLand ? onLand : *onWater).solve({{{scenario.start}}, {{scenario.end}}}, {control.stop});
        if (!solution)
            return solution.error();
        if (solution->found() ? matchesScenario(solution->cost, scenario) : scenario.cost == 0)
            ++tally.matched;
        else
            tally.mismatches.push_back({scenario, solution->found() ? std::optional(solution->cost) : std::nullopt});
    }
    const std::chrono::duration<double, std::micro> spent = std::chrono::steady_clock::now() - began;
    if (const std::int64_t searches = std::ssize(scenarios) - tally.skipped; searches > 0)
        tally.meanMicroseconds = spent.count() / static_cast<double>(searches);
    return tally;
}

} // namespace gridwright

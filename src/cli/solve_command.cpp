#include "cli/commands.h"
#include "cli/job_command.h"
#include "formats/characters.h"

#include <charconv>

namespace gridwright {

namespace {

bool isOneVisibleCharacter(const QString& text)
{
    return !text.isEmpty() && !text.front().isSpace() && printable(text) == text &&
           symbolCount(text.toStdString()) == 1;
}

void appendNumber(std::string& text, int number)
{
    std::array<char, 12> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

bool writeRouteMember(const Route& route, const ByteSink& sink)
{
    constexpr std::size_t pieceBytes = 1 << 16;
    std::string piece = "\"route\":[";
    bool accepted = true;
    route.forEachCell([&](Position at) {
        if (piece.size() >= pieceBytes) {
            accepted = accepted && sink(piece);
            piece.clear();
        }
        piece += '[';
        appendNumber(piece, at.row);
        piece += ',';
        appendNumber(piece, at.column);
        piece += "],";
    });
    piece.back() = ']';
    return accepted && sink(piece);
}

ExitStatus runSolve(const Invocation& invocation)
{
    const auto listRoute = [&invocation](const GridInput&, const Outcome& outcome, Report& report) {
        if (invocation.has("route") && outcome.isYes())
            report.lastJsonMember = [&outcome](const ByteSink& sink) {
                return writeRouteMember(outcome.solution()->route, sink);
            };
        return std::nullopt;
    };
    return runJob(*findJob("solve"), invocation, {.onAnswer = listRoute});
}

} // namespace

Command solveCommand()
{
    Command command = jobCommand(*findJob("solve"));
    const QList<Option> own{
        {"as", "FORM", "Write the route as", {"grid", "cells", "moves"}},
        {"mark", "C", "The symbol that draws the route", {}, isOneVisibleCharacter, "one visible character"},
        {"route", {}, "With --json, list every cell of the route"},
    };
    command.options = own + command.options;
    command.run = runSolve;
    return command;
}

} // namespace gridwright

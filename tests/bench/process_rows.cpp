#include "generator/random.h"
#include "rows.h"

#include <QFile>
#include <QTemporaryDir>

// The rows that measure whole programs. Each reads a file, and its standard output goes to another.

namespace gridwright::bench {

namespace {

class Scratch {
public:
    explicit Scratch(const std::string& input)
    {
        QFile file(path("input"));
        if (!file.open(QIODevice::WriteOnly) || file.write(input.data(), std::ssize(input)) != std::ssize(input))
            qFatal("Cannot write %s", qPrintable(file.fileName()));
    }

    /// The command gets the input's path as its last argument.
    ProcessCost run(const QStringList& command, const QString& output) const
    {
        return runProcess(command + QStringList{path("input")}, path(output));
    }
    std::string read(const QString& name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    }

private:
    QString path(const QString& name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;
};

/// Two shortest routes may differ, but not in their length or in the maze round them.
bool isSameSolution(std::string one, std::string other)
{
    const bool isAsLong = std::count(one.begin(), one.end(), '.') == std::count(other.begin(), other.end(), '.');
    std::replace(one.begin(), one.end(), '.', ' ');
    std::replace(other.begin(), other.end(), '.', ' ');
    return isAsLong && one == other;
}

std::string joinedStepByStep(std::string text, std::size_t lineLength)
{
    std::size_t at = text.find('#');
    for (std::size_t mark = at; mark != std::string::npos; mark = text.find('#', mark + 1)) {
        while (at != mark) {
            at = at / lineLength < mark / lineLength ? at + lineLength : at < mark ? at + 1 : at - 1;
            text[at] = text[at] == '#' ? '#' : '*';
        }
    }
    return text;
}

} // namespace

void measureProcess(Run& run)
{
    run.table.heading("gridwright-cli solve: times as fast as a textbook program (ours, textbook)");
    double peakBytes = 0;
    for (const auto& [workload, board] : run.samples) {
        const Scratch scratch(rowsOf(board, "\n"));
        const Timed ours = [&] {
            const ProcessCost cost = scratch.run({CLI_PROGRAM, "solve"}, "ours");
            peakBytes = std::max(peakBytes, cost.peakBytes);
            return cost.seconds;
        };
        const Timed theirs = [&] { return scratch.run({TEXTBOOK_PROGRAM}, "theirs").seconds; };
        const std::vector<double> seconds = interleavedMedians(run.rounds, {ours, theirs});
        run.table.expectAgreement(isSameSolution(scratch.read("ours"), scratch.read("theirs")), workload.name);
        run.table.row(workload.name, seconds[1] / seconds[0], Target::atLeast(workload.processTarget), seconds);
    }
    run.table.row("highest peak of memory, MB", peakBytes / 1e6, Target::atMost(3.0 * run.side * run.side / 1e6 + 40));
}

void measureJoin(Run& run)
{
    run.table.heading("gridwright-cli join: times as long as cat (ours, cat)");
    for (const int cellsAMark : {10'000, 10}) {
        Random random(run.seed);
        std::string text;
        for (int row = 0; row < run.side; ++row) {
            for (int column = 0; column < run.side; ++column)
                text += random.below(cellsAMark) == 0 ? '#' : '.';
            text += '\n';
        }
        const Scratch scratch(text);
        const Timed ours = [&] { return scratch.run({CLI_PROGRAM, "join"}, "ours").seconds; };
        const Timed cat = [&] { return scratch.run({"cat"}, "copy").seconds; };
        const std::vector<double> seconds = interleavedMedians(run.rounds, {ours, cat});
        const std::string name = "a mark in " + std::to_string(cellsAMark) + " cells";
        run.table.expectAgreement(scratch.read("ours") == joinedStepByStep(text, run.side + 1), name);
        run.table.row(name, seconds[0] / seconds[1], Target::atMost(8), seconds);
    }
}

} // namespace gridwright::bench

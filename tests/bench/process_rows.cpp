#include "core/generator/generate.h"
#include "core/generator/random.h"
#include "core/search/solve.h"
#include "rows.h"
#include "support/maze_scan.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <cmath>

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
    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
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

/// The seconds of gridwright-cli and of the textbook program, which leave "ours" and "theirs".
std::vector<double> raceProcesses(int rounds, const Scratch& scratch, const QStringList& ours,
                                  const QStringList& theirs)
{
    return interleavedMedians(rounds,
                              {[&] { return scratch.run(QStringList{CLI_PROGRAM} + ours, "ours").seconds; },
                               [&] { return scratch.run(QStringList{TEXTBOOK_PROGRAM} + theirs, "theirs").seconds; }});
}

/// The median time and the peak memory of solving a maze with keys.
ProcessCost costAmongKeys(Run& run, const textbook::Maze& maze, int keys, const std::string& name)
{
    std::string text;
    for (std::size_t at = 0; at < maze.cells.size(); at += maze.width)
        text += maze.cells.substr(at, maze.width) + '\n';
    const Scratch scratch(text);
    const auto cell = [&maze](int at) { return QStringLiteral("%1,%2").arg(at / maze.width).arg(at % maze.width); };
    const QStringList command{CLI_PROGRAM, "solve",          "--json", "--keys",
                              "--start",   cell(maze.start), "--end",  cell(maze.end)};
    ProcessCost cost;
    const Timed solving = [&] {
        cost = scratch.run(command, "ours");
        return cost.seconds;
    };
    const double seconds = interleavedMedians(std::min(run.rounds, 3), {solving}).front();
    // With more keys, the textbook would need too much memory.
    constexpr int mostKeysChecked = 10;
    const double steps = QJsonDocument::fromJson(QByteArray::fromStdString(scratch.read("ours")))["steps"].toDouble(-1);
    run.table.expectAgreement(keys > mostKeysChecked || steps == textbook::withKeys(maze, keys), name);
    return {seconds, cost.peakBytes};
}

QByteArray jpegWithShadowAndNoise(QImage photo, std::uint64_t seed)
{
    Random random(seed);
    for (int y = 0; y < photo.height(); ++y) {
        for (uchar& byte : std::span(photo.scanLine(y), photo.bytesPerLine()))
            byte = static_cast<uchar>(byte * (200 - 70 * y / photo.height()) / 256 + random.below(12));
    }
    QBuffer file;
    photo.save(&file, "JPEG", 90);
    return file.data();
}

/// The peak memory of reading a photo of that size, which a maze fills.
double peakBytesForPicture(QSize size, Run& run)
{
    constexpr int cellPixels = 5;
    const GridSize cells{(size.width() / cellPixels - 1) | 1, (size.height() / cellPixels - 1) | 1};
    const Board maze = *generate({cells, "backtracker", run.seed, 0, EndPlacement::Openings});
    QImage photo(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const Position at{(y + cellPixels - 2) / cellPixels - 1, (x + cellPixels - 2) / cellPixels - 1};
            photo.setPixel(x, y, maze.grid.contains(at) && maze.isWall(at) ? 0xff000000 : 0xffffffff);
        }
    }
    const Scratch scratch(jpegWithShadowAndNoise(photo, run.seed).toStdString());
    const double peakBytes = scratch.run({CLI_PROGRAM, "solve", "--json"}, "ours").peakBytes;
    run.table.expectAgreement(scratch.read("ours").find("\"found\":true") != std::string::npos,
                              "a maze that fills a photo");
    return peakBytes;
}

} // namespace

void measureKeys(Run& run)
{
    run.table.heading("One more key, from 10 to 20: the most times as long (10 keys, 20 keys), and times the memory");
    constexpr int fewestKeys = 10;
    const int side = std::min(130, run.side / 4);
    const int mostKeys = side < 130 ? fewestKeys + 3 : 20;
    for (const Workload& workload : {workloads()[2], workloads()[4]}) {
        for (const Doors doors : {Doors::BeforeTheEnd, Doors::Scattered}) {
            const std::string name = workload.name + (doors == Doors::Scattered ? ", scattered doors" : ", every door");
            std::vector<ProcessCost> costs;
            for (int keys = fewestKeys; keys <= mostKeys; ++keys)
                costs.push_back(costAmongKeys(run, amongKeys(workload, side, keys, doors, run.seed), keys, name));
            double timeFactor = 0;
            double memoryFactor = 0;
            for (std::size_t index = 1; index < costs.size(); ++index) {
                timeFactor = std::max(timeFactor, costs[index].seconds / costs[index - 1].seconds);
                memoryFactor = std::max(memoryFactor, costs[index].peakBytes / costs[index - 1].peakBytes);
            }
            run.table.row(name, timeFactor, Target::atMost(2.5), {costs.front().seconds, costs.back().seconds});
            run.table.row("  its memory", memoryFactor, Target::atMost(2.5));
        }
    }
}

void measureTrace(Run& run)
{
    run.table.heading("gridwright-cli trace, for ten times the steps: times as long (shorter, longer)");
    for (const char* algorithm : {"bfs", "dijkstra"}) {
        const int side = run.side / 4;
        const Scratch small(rowsOf(workloads()[5].make(static_cast<int>(side / std::sqrt(10.0)), run.seed), "\n"));
        const Scratch large(rowsOf(workloads()[5].make(side, run.seed), "\n"));
        std::vector<Timed> contenders;
        for (const Scratch* scratch : {&small, &large}) {
            scratch->run({CLI_PROGRAM, "solve", "--algorithm", algorithm, "--visited", scratch->path("visited")},
                         "route");
            contenders.emplace_back([scratch, algorithm] {
                const QStringList command{
                    CLI_PROGRAM,   "trace",  scratch->path("input"), scratch->path("visited"), "--json",
                    "--algorithm", algorithm};
                return runProcess(command, scratch->path("ours")).seconds;
            });
        }
        const std::vector<double> seconds = interleavedMedians(std::min(run.rounds, 5), contenders);
        run.table.expectAgreement(large.read("ours").find("\"consistent\":true") != std::string::npos, algorithm);
        run.table.row(algorithm, seconds[1] / seconds[0], Target::atMost(13), seconds);
    }
}

void measureGrading(Run& run)
{
    run.table.heading("gridwright-cli grade by content, for ten times the students: times as long (fewer, more)");
    constexpr int mazes = 5;
    const int most = std::clamp(run.side / 8, 20, 500) / 10 * 10;
    const auto rosterOf = [](int students) {
        std::string roster;
        for (int student = 0; student < students; ++student)
            roster += std::string("s").append(std::to_string(student)) + '\n';
        return roster;
    };
    const Scratch small(rosterOf(most / 10));
    const Scratch large(rosterOf(most));
    std::vector<Timed> contenders;
    for (const Scratch* scratch : {&small, &large}) {
        scratch->run({CLI_PROGRAM, "assign", scratch->path("week"), "--count", QString::number(mazes), "--seed", "1",
                      "--roster"},
                     "made");
        // Without numbers in their names, only the content tells which maze each key answers.
        for (const QFileInfo& student :
             QDir(scratch->path("week/key")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (int maze = 1; maze <= mazes; ++maze)
                QDir(student.filePath())
                    .rename(QStringLiteral("maze-%1.txt").arg(maze), QChar('z' - maze) + QStringLiteral(".txt"));
        }
        contenders.emplace_back([scratch] {
            return runProcess({CLI_PROGRAM, "grade", scratch->path("week"), scratch->path("week/key")},
                              scratch->path("ours"))
                .seconds;
        });
    }
    const std::vector<double> seconds = interleavedMedians(std::min(run.rounds, 5), contenders);
    const std::string name = std::to_string(most) + " students with 5 mazes";
    run.table.expectAgreement(
        large.read("ours").find("Correct: " + std::to_string(most * mazes) + ',') != std::string::npos, name);
    run.table.row(name, seconds[1] / seconds[0], Target::atMost(13), seconds);
}

void measureBooks(Run& run)
{
    run.table.heading("gridwright-cli booklet --mix, for ten times the pages: times as long (fewer, more)");
    // Four mazes take five pages, with their answers.
    const int most = run.side >= 1024 ? 80 : 40;
    const Scratch scratch("");
    std::vector<Timed> contenders;
    for (const int mazes : {most / 10, most}) {
        contenders.emplace_back([&scratch, mazes] {
            return runProcess({CLI_PROGRAM, "booklet", scratch.path("book.pdf"), "--mix", "--no-cover", "--grey",
                               "--paper", "6x9in", "--seed", "1", "--count", QString::number(mazes)},
                              scratch.path(QString::number(mazes)))
                .seconds;
        });
    }
    const std::vector<double> seconds = interleavedMedians(std::min(run.rounds, 5), contenders);
    const std::string pages = std::to_string(most * 5 / 4) + " pages";
    run.table.expectAgreement(scratch.read(QString::number(most)).find(pages) != std::string::npos, pages);
    run.table.row(pages, seconds[1] / seconds[0], Target::atMost(13), seconds);
}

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

void measureCosts(Run& run)
{
    run.table.heading("Costs: times as fast as a textbook program with Dijkstra's search (ours, textbook)");
    const std::string text = rowsOf(costs(run.side, run.seed), "\n");
    const Scratch scratch(text);
    for (const bool hasDiagonals : {false, true}) {
        const std::vector<double> seconds =
            raceProcesses(std::min(run.rounds, 3), scratch, {"solve", "--moves", hasDiagonals ? "8" : "4"},
                          {hasDiagonals ? "costs8" : "costs"});
        const std::string name = hasDiagonals ? "eight moves" : "four moves";
        scratch.run({CLI_PROGRAM, "solve", "--json", "--moves", hasDiagonals ? "8" : "4"}, "json");
        const double cost = QJsonDocument::fromJson(QByteArray::fromStdString(scratch.read("json")))["cost"].toDouble();
        const double best = textbook::cheapest(textbookMaze(costs(run.side, run.seed)), hasDiagonals).cost;
        run.table.expectAgreement(std::abs(cost - best) < 1e-5, name);
        run.table.row(name, seconds[1] / seconds[0], Target::atLeast(hasDiagonals ? 4 : 7), seconds);
    }
}

void measureCut(Run& run)
{
    run.table.heading("No path, explained: times as fast as the textbook program's bare no (ours, textbook)");
    for (std::uint64_t seed = run.seed; seed < run.seed + 3; ++seed) {
        const Scratch scratch(rowsOf(cut(run.side, seed), "\n"));
        const std::vector<double> seconds = raceProcesses(run.rounds, scratch, {"solve", "--json"}, {});
        const std::string name = "cut, seed " + std::to_string(seed);
        run.table.expectAgreement(scratch.read("theirs") == "No path\n" &&
                                      scratch.read("ours").find("\"found\":false") != std::string::npos,
                                  name);
        run.table.row(name, seconds[1] / seconds[0], Target::atLeast(1), seconds);
    }
}

void measureCheck(Run& run)
{
    run.table.heading("gridwright-cli check: times as fast as the textbook program's solve (ours, textbook)");
    for (const auto& [workload, board] : run.samples) {
        const Scratch scratch(rowsOf(board, "\n"));
        const std::vector<double> seconds = raceProcesses(run.rounds, scratch, {"check", "--json"}, {});
        run.table.expectAgreement(scratch.read("ours").find("\"solvable\":true") != std::string::npos, workload.name);
        run.table.row(workload.name, seconds[1] / seconds[0], Target::atLeast(1.3), seconds);
    }
}

void measurePhoto(Run& run)
{
    run.table.heading("A photo of a maze, from the file to its route: times as long as decoding it (ours, decoding)");
    const Board maze = *generate({{41, 31}, "backtracker", run.seed, 0, EndPlacement::Openings});
    const int width = std::max(run.side * 4000 / 4096, 800);
    const QImage page = QImage::fromData(test::scanOf(maze));
    for (const bool isOnTable : {false, true}) {
        QImage photo(width, width * 3 / 4, QImage::Format_RGB32);
        photo.fill(QColor(110, 70, 45));
        const int margin = isOnTable ? width / 16 : 0;
        QPainter painter(&photo);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(photo.rect().adjusted(margin, margin, -margin, -margin), page);
        painter.end();
        const QByteArray file = jpegWithShadowAndNoise(photo, run.seed);
        const Scratch scratch(file.toStdString());
        double peakBytes = 0;
        const Timed ours = [&] {
            const ProcessCost cost = scratch.run({CLI_PROGRAM, "solve", "--json"}, "ours");
            peakBytes = cost.peakBytes;
            return cost.seconds;
        };
        const std::vector<double> seconds =
            interleavedMedians(run.rounds, {ours, timed([&] { photo.loadFromData(file); })});
        const std::string name = std::to_string(width) + (isOnTable ? " pixels wide, on a table" : " pixels wide");
        const QJsonDocument answer = QJsonDocument::fromJson(QByteArray::fromStdString(scratch.read("ours")));
        run.table.expectAgreement(answer["steps"].toInteger() == solve(maze)->route.steps(), name);
        run.table.row(name, seconds[0] / seconds[1], Target::atMost(10), seconds);
        run.table.row("  its peak of memory, MB", peakBytes / 1e6, Target::atMost(1000));
    }

    const int length = run.side * 8;
    const int side = static_cast<int>(std::sqrt(length * 50.0));
    run.table.row("a strip of " + std::to_string(length) + "x50: times the memory of a square",
                  peakBytesForPicture({length, 50}, run) / peakBytesForPicture({side, side}, run), Target::atMost(2));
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
        run.table.row(name, seconds[0] / seconds[1], Target::atMost(5.5), seconds);
    }
}

} // namespace gridwright::bench

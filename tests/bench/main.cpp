#include "rows.h"

#include <QCommandLineParser>

using namespace gridwright::bench;

int main(int argc, char** argv)
{
    const std::vector<std::pair<QString, void (*)(Run&)>> parts{
        {"solve", measureSolve},       {"boost", measureBoost},
        {"drawn", measureDrawnOn},     {"flood", measureFlood},
        {"process", measureProcess},   {"join", measureJoin},
        {"eight", measureEightMoves},  {"memory", measureMemory},
        {"costs", measureCosts},       {"cut", measureCut},
        {"check", measureCheck},       {"photo", measurePhoto},
        {"rules", measureRules},       {"open", measureOpenFloor},
        {"growth", measureGrowth},     {"exercises", measureExercises},
        {"keys", measureKeys},         {"trace", measureTrace},
        {"grading", measureGrading},   {"books", measureBooks},
        {"lattices", measureLattices}, {"angle", measureAnyAngle}};
    QStringList partNames;
    for (const auto& part : parts)
        partNames << part.first;

    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Prints ratios of CPU time beside their targets. Fails if any answers differ.");
    parser.addHelpOption();
    parser.addPositionalArgument("MOVINGAI_FOLDER", "Holds NAME.map and NAME.map.scen files.", "[MOVINGAI_FOLDER]");
    parser.addOptions({{"quick", "Small grids and one round: only the answers count."},
                       {"part", "Only this part: " + partNames.join(", ") + ". May be repeated.", "NAME"},
                       {"workload", "Only the workloads whose name holds the text.", "TEXT"},
                       {"side", "The side of the grids.", "N", "4096"},
                       {"seed", "The seed of the grids.", "N", "1"},
                       {"rounds", "The runs that each median is taken from.", "N", "7"}});
    parser.process(application);

    const bool isQuick = parser.isSet("quick");
    Run run{.side = isQuick ? 256 : parser.value("side").toInt(),
            .rounds = isQuick ? 1 : parser.value("rounds").toInt(),
            .seed = parser.value("seed").toULongLong(),
            .mapFolder = parser.positionalArguments().value(0),
            .table = Table(!isQuick)};
    const QStringList chosen = parser.isSet("part") ? parser.values("part") : partNames;
    const auto isPart = [&](const QString& name) { return partNames.contains(name); };
    if (run.side < 32 || run.side > 4096 || run.rounds < 1 || !std::all_of(chosen.begin(), chosen.end(), isPart))
        parser.showHelp(2);

    for (const Workload& workload : workloads()) {
        if (QString::fromStdString(workload.name).contains(parser.value("workload")))
            run.samples.push_back({workload, workload.make(run.side, run.seed)});
    }
    for (const auto& [name, measure] : parts) {
        if (chosen.contains(name))
            measure(run);
    }
    return run.table.allAgreed() ? 0 : 1;
}

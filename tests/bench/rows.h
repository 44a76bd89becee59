#pragma once

#include "measure.h"
#include "workloads.h"

namespace gridwright::bench {

struct Sample {
    Workload workload;
    Board board;
};

/// What every part of the benchmark works with.
struct Run {
    int side = 0;
    int rounds = 0;
    std::uint64_t seed = 0;
    QString mapFolder;
    std::vector<Sample> samples;
    Table table;
};

void measureSolve(Run& run);
void measureBoost(Run& run);
void measureDrawnOn(Run& run);
void measureFlood(Run& run);
void measureEightMoves(Run& run);
void measureAnyAngle(Run& run);
void measureMemory(Run& run);
void measureRules(Run& run);
void measureExercises(Run& run);
void measureLattices(Run& run);
void measureKeys(Run& run);
void measureTrace(Run& run);
void measureGrading(Run& run);
void measureBooks(Run& run);
void measureOpenFloor(Run& run);
void measureGrowth(Run& run);
void measureCosts(Run& run);
void measureCut(Run& run);
void measureCheck(Run& run);
void measurePhoto(Run& run);
void measureProcess(Run& run);
void measureJoin(Run& run);

} // namespace gridwright::bench

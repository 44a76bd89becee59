#include "io/messages/job_messages.h"
#include "io/messages/job_text.h"

#include <map>

namespace gridwright {

namespace {

struct AlgorithmWords {
    QString title;
    QString summary;
};

AlgorithmWords algorithmWords(std::string_view name)
{
    const std::map<std::string_view, AlgorithmWords> words{
        {"auto", {JobText::tr("Automatic"), JobText::tr("Picks the fastest way to find a shortest route.")}},
        {"bfs",
         {JobText::tr("Breadth-first search"),
          JobText::tr("Spreads out from the start, one step at a time. Finds a shortest route.")}},
        {"bidirectional",
         {JobText::tr("Search from both ends"),
          JobText::tr("Spreads out from the start and the end until they meet. Finds a shortest route.")}},
        {"dijkstra",
         {JobText::tr("Dijkstra's algorithm"),
          JobText::tr("Always goes on from the cheapest cell so far. Finds a cheapest route.")}},
        {"astar",
         {JobText::tr("A* search"), JobText::tr("Tries cells towards the end first. Finds a cheapest route.")}},
        {"jps",
         {JobText::tr("Jump point search"),
          JobText::tr("Like A*, but leaps across open floor. Finds a shortest route.")}},
        {"dfs",
         {JobText::tr("Depth-first search"),
          JobText::tr("Follows one corridor as far as it goes, then backs up. Its route may be long.")}},
        {"iddfs",
         {JobText::tr("Iterative deepening"),
          JobText::tr("Searches depth first, and one step deeper each time. Finds a shortest route.")}},
        {"greedy",
         {JobText::tr("Greedy search"),
          JobText::tr("Always takes the cell that looks nearest to the end. Its route may be long.")}},
        {"wall-follower",
         {JobText::tr("Wall follower"),
          JobText::tr("Keeps one hand on the wall. It gives up when it walks in a circle.")}},
        {"dead-end-fill",
         {JobText::tr("Dead-end filling"), JobText::tr("Fills in dead ends until only the ways through are left.")}},
    };
    const auto found = words.find(name);
    return found != words.end() ? found->second : AlgorithmWords{QString::fromStdString(std::string(name))};
}

} // namespace

QString algorithmTitle(std::string_view name)
{
    return algorithmWords(name).title;
}

QString algorithmSummary(std::string_view name)
{
    return algorithmWords(name).summary;
}

QString generatorTitle(std::string_view name)
{
    const std::map<std::string_view, QString> titles{
        {"backtracker", JobText::tr("Backtracker: long, winding corridors")},
        {"kruskal", JobText::tr("Kruskal: many short dead ends")},
        {"prim", JobText::tr("Prim: branches that spread outwards")},
        {"wilson", JobText::tr("Wilson: every maze equally likely")},
        {"division", JobText::tr("Division: long, straight walls")},
        {"eller", JobText::tr("Eller: made row by row")},
        {"hunt-and-kill", JobText::tr("Hunt and kill: winding, with few dead ends")},
        {"sidewinder", JobText::tr("Sidewinder: an open top row")},
        {"binary-tree", JobText::tr("Binary tree: slanted, and easy backwards")},
        {"aldous-broder", JobText::tr("Aldous-Broder: a random walk")},
        {"growing-tree", JobText::tr("Growing tree: corridors and branches")},
        {"dungeon", JobText::tr("Dungeon: rooms and corridors")},
        {"terrain", JobText::tr("Terrain: hills of costs")},
        {"caves", JobText::tr("Caves: open chambers")},
    };
    const auto found = titles.find(name);
    return found != titles.end() ? found->second : QString::fromStdString(std::string(name));
}

QString difficultyTitle(Difficulty difficulty)
{
    return QStringList{JobText::tr("Easy"), JobText::tr("Medium"), JobText::tr("Hard")}.at(
        static_cast<int>(difficulty));
}

QString problemTitle(ProblemKind kind)
{
    switch (kind) {
    case ProblemKind::FloatingWall: return JobText::tr("Floating wall");
    case ProblemKind::Leak: return JobText::tr("Leak");
    case ProblemKind::SealedArea: return JobText::tr("Sealed area");
    case ProblemKind::BarePost: return JobText::tr("Post without a wall");
    case ProblemKind::OpenStart: return JobText::tr("Start without three walls");
    case ProblemKind::Loop: return JobText::tr("Loop");
    case ProblemKind::DeadEnd: break;
    }
    return JobText::tr("Dead end");
}

} // namespace gridwright

#include "io/formats/save/graph.h"

#include "core/grid/lattice.h"
#include "core/rules/rule_table.h"
#include "core/search/states.h"

namespace gridwright {

namespace {

Movement waysOfGraph(const Puzzle& puzzle)
{
    Board board = withEndsOfRules(puzzle).board;
    for (const Role role : {Role::Door, Role::Arrow})
        turnIntoFloor(board.legend, role);
    const Rules& rules = puzzle.rules;
    const bool keepsMoves = rules.moves != Moves::RightDown && !board.tiling.isRooms();
    return Movement({std::move(board),
                     {.moves = keepsMoves ? rules.moves : Moves::Four,
                      .corners = rules.corners,
                      .stagger = rules.stagger,
                      .floors = rules.floors,
                      .wraps = rules.wraps && !puzzle.board.tiling.isRooms()}});
}

/// The text is written piece by piece, because a QJsonDocument of a large maze would not fit into memory.
class GraphWriter {
public:
    GraphWriter(const Puzzle& puzzle, const ByteSink& sink)
        : m_ways(waysOfGraph(puzzle)), m_sink(sink), m_numbersFromOne(m_ways.size())
    {
    }

    bool write()
    {
        m_text = R"({"version": 1,)"
                 "\n"
                 R"( "rooms": [)";
        std::uint32_t count = 0;
        forEachRoom([&](Position room) {
            m_numbersFromOne[room] = ++count;
            addItem(roomText(room));
        });
        beginList("links");
        forEachRoom([this](Position room) {
            for (const std::uint32_t other : laterNeighboursOf(room))
                addItem('[' + std::to_string(m_numbersFromOne[room] - 1) + ", " + std::to_string(other) + ']');
        });
        beginList("ends");
        for (const std::uint32_t end : numbersOf(board().ends.end))
            addItem(std::to_string(end));
        const std::vector<std::uint32_t> starts = numbersOf(board().ends.start);
        m_text += "],\n \"start\": " + (starts.size() == 1 ? std::to_string(starts.front()) : "null") + "}\n";
        return m_isAccepted && m_sink(m_text);
    }

private:
    const Board& board() const { return m_ways.puzzle().board; }

    template <typename Visit>
    void forEachRoom(Visit visit) const
    {
        for (Position at; at.row < m_ways.size().height && m_isAccepted; ++at.row) {
            for (at.column = 0; at.column < m_ways.size().width; ++at.column) {
                if (m_ways.fits(at) && board().tiling.isPlace(at))
                    visit(at);
            }
        }
    }

    std::string roomText(Position room) const
    {
        constexpr double parts = 10'000;
        Point centre{room.column + 0.5, room.row + 0.5};
        int floor = 0;
        if (const Lattice* const lattice = m_ways.lattice()) {
            floor = lattice->floorOf(room);
            centre = lattice->centreOf(room) - lattice->boxOfFloor(floor).low;
        } else if (board().tiling.isRooms()) {
            centre = {room.column / 2.0, room.row / 2.0};
        }
        return R"({"x": )" + numberText(std::round(centre.x * parts) / parts) + R"(, "y": )" +
               numberText(std::round(centre.y * parts) / parts) + R"(, "floor": )" + std::to_string(floor) + '}';
    }

    std::vector<std::uint32_t> laterNeighboursOf(Position room) const
    {
        std::vector<std::uint32_t> numbers;
        m_ways.forEachMove({room}, [&](Direction direction, Move move) {
            if (!board().tiling.isPlace(move.to.at))
                move = m_ways.tryMove(move.to, direction);
            if (move.refusal == Refusal::None && m_numbersFromOne[move.to.at] > m_numbersFromOne[room])
                numbers.push_back(m_numbersFromOne[move.to.at] - 1);
        });
        std::ranges::sort(numbers);
        numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
        return numbers;
    }

    /// An end in an opening of thin walls counts as the room behind it. An end on a wall is left out.
    std::vector<std::uint32_t> numbersOf(const EndSet& set) const
    {
        std::vector<std::uint32_t> numbers;
        for (const Position at : set.cells) {
            if (const std::uint32_t number = m_numbersFromOne[board().tiling.nearestPlace(at, m_ways.size())];
                number > 0)
                numbers.push_back(number - 1);
        }
        return numbers;
    }

    void beginList(const std::string& key)
    {
        m_text += "],\n \"" + key + "\": [";
        m_isFirstItem = true;
    }

    void addItem(const std::string& item)
    {
        constexpr std::size_t pieceBytes = 1 << 16;
        m_text.append(std::exchange(m_isFirstItem, false) ? "" : ", ").append(item);
        if (m_text.size() >= pieceBytes) {
            m_isAccepted = m_isAccepted && m_sink(m_text);
            m_text.clear();
        }
    }

    Movement m_ways;
    const ByteSink& m_sink;
    CellTable<std::uint32_t> m_numbersFromOne;
    std::string m_text;
    bool m_isFirstItem = true;
    bool m_isAccepted = true;
};

} // namespace

bool writeGraph(const Puzzle& puzzle, const ByteSink& sink)
{
    return GraphWriter(puzzle, sink).write();
}

} // namespace gridwright

#include "io/classroom/answer.h"

#include "core/analysis/answer_grid.h"
#include "core/rules/walk.h"
#include "io/classroom/answers/decisions.h"
#include "io/classroom/answers/printed_grids.h"
#include "io/classroom/answers/printed_lists.h"
#include "io/classroom/answers/statements.h"
#include "io/classroom/printed_text.h"

#include <QStringList>

namespace gridwright {

namespace {

using Doubt = Judgement::Doubt;
using Fault = Judgement::Fault;
using Form = Judgement::Form;
using Hint = Judgement::Hint;

/// One route that a text holds.
struct Candidate {
    Judgement judgement;
    bool isNamed = false;      ///< It is drawn, or the text calls it the route.
    std::size_t listed = 0;    ///< Its cells or moves.
    bool looksVisited = false; ///< Its cells spread out from the first, as those that a search visits do.

    /// A few moves or cells that lead nowhere may be ornament or prose.
    bool isStray() const
    {
        return !isNamed && judgement.form != Form::Grid && judgement.isWrong() &&
               listed <= (judgement.form == Form::Moves ? 2U : 3U);
    }
};

Judgement inForm(Judgement judgement, Form form)
{
    judgement.form = form;
    return judgement;
}

/// Makes an answer wrong because of what it claims.
Judgement refuted(Judgement judgement, Fault fault)
{
    judgement.verdict = Judgement::Verdict::Wrong;
    judgement.fault = fault;
    judgement.at.reset();
    judgement.extra = 0;
    judgement.hints.insert(Hint::Claim);
    return judgement;
}

/// Whether the list jumps more than once, and yet each cell touches one that came earlier.
bool spreadsOut(const std::vector<Position>& cells)
{
    std::set<Position> seen{cells.front()};
    int jumps = 0;
    for (std::size_t index = 1; index < cells.size(); ++index) {
        const auto isSeen = [&](Position offset) { return seen.contains(cells[index] + offset); };
        if (std::ranges::none_of(directionOffsets, isSeen))
            return false;
        jumps += std::ranges::count(directionOffsets, cells[index] - cells[index - 1]) == 0 ? 1 : 0;
        seen.insert(cells[index]);
    }
    return jumps > 1;
}

/// Collects what the readers find in one text, and judges it by the table of decisions.
class Examiner {
public:
    Examiner(const Puzzle& puzzle, const Solution& best, const AnswerRules& rules, const Control& control)
        : m_puzzle(puzzle), m_best(best), m_rules(rules), m_control(control)
    {
    }

    /// `prose` is the text around the grids. `facts` holds what is known already.
    Judgement judge(const std::vector<PrintedGrid>& grids, const QString& prose, AnswerFacts facts) &&
    {
        addGrids(grids);
        Tokens tokens = tokensOf(prose);
        if (m_puzzle.board.tiling.lattice())
            addLists(printedMoveNames(tokens, m_puzzle.rules));
        else
            addLists(printedMoves(tokens, m_puzzle.rules));
        addLists(printedCells(tokens));
        m_said = statementsOf(tokens);
        dropWhatIsNoAnswer(facts.has(AnswerFact::Crash), !grids.empty());

        facts = facts | factsInText();
        const Decision& decision = decisionFor(facts);
        Judgement judgement = judgeBy(decision.ruling);
        // A length that is wrong is wrong whatever else the text may mean.
        if (decision.doubt != Doubt::None && !(decision.ruling == Ruling::ByItsLength && judgement.isWrong()))
            judgement.noteOther(decision.doubt,
                                judgement.isWrong() ? Judgement::Verdict::Correct : Judgement::Verdict::Wrong);
        // The length may be a stray number, and the answer may be in the part that no reader took.
        if (decision.ruling == Ruling::ByItsLength && facts.has(AnswerFact::UnknownForm) && !hasNamedClaim())
            judgement.noteOther(Doubt::UnknownForm, Judgement::Verdict::Correct);
        judgement.fit = m_fit;
        return judgement;
    }

private:
    bool hasNamedClaim() const { return std::ranges::any_of(m_said.claims, &Claim::isNamed); }

    void addRoute(Candidate candidate)
    {
        Judgement& judgement = candidate.judgement;
        if (m_rules.acceptsAnyRoute && !judgement.hints.contains(Hint::NotARoute)) {
            if (judgement.verdict == Judgement::Verdict::Longer) {
                judgement.verdict = Judgement::Verdict::Correct;
                judgement.at.reset();
            }
            if (judgement.otherVerdict == Judgement::Verdict::Longer && !judgement.isWrong())
                judgement.doubt = Doubt::None;
        }
        m_routes.push_back(std::move(candidate));
    }

    void addGrids(const std::vector<PrintedGrid>& grids)
    {
        for (const PrintedGrid& grid : grids) {
            Judgement judgement = judgeRoute(m_puzzle, m_best, grid.board, m_control);
            m_fit = std::max(m_fit, judgement.isWrong() ? grid.likeness : 1);
            const bool isArea = judgement.hints.contains(Hint::NotARoute);
            if (judgement.cells.count() > 0)
                addRoute({.judgement = std::move(judgement), .isNamed = !isArea, .listed = SIZE_MAX});
            else
                m_plainGrid = std::move(judgement);
        }
    }

    Candidate candidateOf(std::vector<Position> cells) const
    {
        const Grid& grid = m_puzzle.board.grid;
        const Position gap = cells.size() > 1 ? cells[1] - cells[0] : Position();
        const bool beginsWithSize =
            std::max(std::abs(gap.row), std::abs(gap.column)) > 1 &&
            (cells[0] == Position{grid.rows(), grid.columns()} || cells[0] == Position{grid.columns(), grid.rows()});
        if (beginsWithSize)
            cells.erase(cells.begin());
        Candidate candidate{.judgement = judgeListedCells(m_puzzle, m_best, cells, m_rules.coordinates, m_control),
                            .listed = cells.size()};
        candidate.looksVisited = candidate.judgement.isWrong() && spreadsOut(cells);
        return candidate;
    }

    Candidate candidateOf(const std::vector<Direction>& moves) const
    {
        return {.judgement = judgeListedMoves(m_puzzle, m_best, moves, m_control), .listed = moves.size()};
    }

    Candidate candidateOf(const std::vector<std::string>& names) const
    {
        return {.judgement = judgeNamedMoves(m_puzzle, m_best, names, m_control), .listed = names.size()};
    }

    /// The most routes that are judged, so that the time stays in proportion to the text.
    std::size_t mostRoutes() const
    {
        constexpr std::int64_t totalCells = 2'000'000;
        return std::clamp<std::int64_t>(totalCells / m_puzzle.board.grid.size().cells(), 8, 1000);
    }

    /// A list over several lines is one route. But if it is wrong as one, and a line by itself leads to the end, each
    /// line is a route.
    template <typename Item>
    std::vector<Candidate> candidatesIn(const PrintedList<Item>& list) const
    {
        std::vector<Candidate> whole{candidateOf(list.items)};
        const std::size_t lines = list.lineStarts.size() + 1;
        if (!whole.front().judgement.isWrong() || lines == 1 || lines > mostRoutes() || list.items.size() < 2 * lines)
            return whole;
        std::vector<Candidate> each;
        for (std::size_t line = 0; line < lines; ++line) {
            const std::size_t start = line == 0 ? 0 : list.lineStarts[line - 1];
            const std::size_t end = line + 1 == lines ? list.items.size() : list.lineStarts[line];
            each.push_back(candidateOf(std::vector<Item>(list.items.begin() + start, list.items.begin() + end)));
        }
        return std::ranges::all_of(each, [](const Candidate& one) { return one.judgement.isWrong(); }) ? whole : each;
    }

    template <typename Item>
    void addLists(std::vector<PrintedList<Item>> lists)
    {
        std::erase_if(lists, [](const PrintedList<Item>& list) {
            return list.subject == ListSubject::Visited || list.subject == ListSubject::Other;
        });
        std::ranges::stable_sort(lists, {}, [](const PrintedList<Item>& list) {
            return std::pair(list.subject == ListSubject::Route, list.items.size() > 1);
        });
        for (const PrintedList<Item>& list : std::span(lists).last(std::min(lists.size(), mostRoutes()))) {
            if (m_routes.size() > 2 * mostRoutes() || m_control.cancelled())
                return;
            for (Candidate& candidate : candidatesIn(list)) {
                candidate.isNamed = list.subject == ListSubject::Route && candidate.listed > 1;
                // A route that fails is likelier meant for the maze in which it gets further.
                const auto walked = static_cast<double>(candidate.judgement.route.steps());
                const auto listed = static_cast<double>(candidate.listed);
                m_fit = std::max(m_fit, candidate.judgement.isWrong() ? std::min(walked / listed, 1.0) / 2 : 1);
                addRoute(std::move(candidate));
            }
        }
    }

    void dropWhatIsNoAnswer(bool hasCrashed, bool hasGrid)
    {
        const Grid& grid = m_puzzle.board.grid;
        std::erase_if(m_said.claims, [&](const Claim& claim) {
            const bool isSize = hasGrid && (claim.gives(grid.rows()) || claim.gives(grid.columns()));
            return !claim.isNamed() && (isSize || hasCrashed);
        });
        const bool saysMore = m_said.saysNoPath || m_said.mayMeanNoPath || m_said.givesNothing || m_said.apologises ||
                              !m_said.claims.empty() || m_plainGrid || hasCrashed || m_said.hasUnknownWords;
        if (saysMore || !std::ranges::all_of(m_routes, &Candidate::isStray))
            std::erase_if(m_routes, std::mem_fn(&Candidate::isStray));
        const auto isVisited = [](const Candidate& each) { return each.looksVisited && !each.isNamed; };
        if (!std::ranges::all_of(m_routes, isVisited))
            std::erase_if(m_routes, isVisited);
        // Between adjacent ends, a route has no mark.
        if (m_routes.empty() && m_plainGrid && m_best.found() && !m_plainGrid->isWrong())
            m_routes.push_back({.judgement = *m_plainGrid, .isNamed = true});
    }

    AnswerFacts factsInText() const
    {
        constexpr int tooManyUnread = 6;
        const auto isDrawn = [](const Candidate& each) { return each.judgement.form == Form::Grid; };
        const bool hasLength = std::ranges::any_of(m_said.claims, [](const Claim& claim) { return claim.value != 0; });
        const std::initializer_list<std::pair<AnswerFact, bool>> all{
            {AnswerFact::MazeHasNoPath, !m_best.found()},
            {AnswerFact::EndsAreAdjacent, m_best.route.steps() == 1},
            {AnswerFact::MazeIsGridWorld, m_said.saysFound && &suitedJob(m_puzzle.board) == findJob("flood")},
            {AnswerFact::RouteIsRequired, m_rules.requiresRoute},
            {AnswerFact::ListedRoute, !std::ranges::all_of(m_routes, isDrawn)},
            {AnswerFact::DrawnRoute, std::ranges::any_of(m_routes, isDrawn)},
            {AnswerFact::PlainGrid, m_plainGrid.has_value()},
            {AnswerFact::Length, hasLength},
            {AnswerFact::LengthOfZero, !hasLength && !m_said.claims.empty()},
            {AnswerFact::SaysNoPath, m_said.saysNoPath},
            {AnswerFact::MayMeanNoPath, m_said.mayMeanNoPath},
            {AnswerFact::SaysFound, m_said.saysFound},
            {AnswerFact::GivesNothing, m_said.givesNothing},
            {AnswerFact::EmptyRoute, m_said.hasEmptyRoute},
            {AnswerFact::StubRoute, m_said.hasStubRoute},
            {AnswerFact::Failure, m_said.reportsFailure},
            {AnswerFact::Apology, m_said.apologises},
            {AnswerFact::UnknownWords, m_said.hasUnknownWords},
            {AnswerFact::UnknownForm, m_said.unreadTokens >= tooManyUnread}};
        AnswerFacts facts;
        for (const auto& [fact, holds] : all) {
            if (holds)
                facts.insert(fact);
        }
        return facts;
    }

    Judgement judgeBy(Ruling ruling)
    {
        switch (ruling) {
        case Ruling::ByItsRoute: return checkedAgainstStatements(takeLikeliestRoute());
        case Ruling::ByItsLength: return judgeLength();
        case Ruling::ByItsGrid: return m_plainGrid.value();
        case Ruling::RightThatThereIsNone: return inForm({}, Form::NoPath);
        case Ruling::RightThatThereIsOne: return {};
        case Ruling::WrongThatThereIsNone: return inForm(Judgement::wrong(Fault::HasAPath), Form::NoPath);
        case Ruling::WrongThatThereIsOne: return refuted(inForm({}, formWithoutRoute()), Fault::HasNoPath);
        case Ruling::EmptyRoute: return refuted(inForm({}, Form::Length), Fault::EmptyRoute);
        case Ruling::NoRoute: return inForm(Judgement::wrong(Fault::NoRoute), formWithoutRoute());
        case Ruling::Crashed: return Judgement::wrong(Fault::Crashed);
        case Ruling::NoAnswer: break;
        }
        return Judgement::wrong(Fault::NoAnswer);
    }

    Form formWithoutRoute() const
    {
        if (m_plainGrid)
            return Form::Grid;
        return m_said.claims.empty() ? Form::None : Form::Length;
    }

    /// Of several routes, the worst counts, and the answer is held if their verdicts differ. A route that is drawn or
    /// named outranks a broken list that is neither.
    Candidate takeLikeliestRoute()
    {
        const auto isMinor = [](const Candidate& each) {
            return !each.isNamed && (each.judgement.isWrong() || each.judgement.hints.contains(Hint::NotARoute));
        };
        if (std::ranges::any_of(m_routes, &Candidate::isNamed))
            std::erase_if(m_routes, isMinor);
        std::ranges::stable_sort(m_routes, {}, [](const Candidate& each) { return each.judgement.verdict; });
        Candidate chosen = m_routes.back();
        chosen.judgement.noteOther(Doubt::SeveralAnswers, m_routes.front().judgement.verdict);
        return chosen;
    }

    /// Returns every number that is a true length of the route: its steps, its cells, its cost and its rooms.
    std::vector<double> lengthsOf(const Candidate& candidate, const Movement& movement, double cost) const
    {
        const Route& route = candidate.judgement.route;
        const auto steps = static_cast<double>(route.steps());
        std::vector<double> lengths{steps, steps + 1, cost, m_best.cost + candidate.judgement.extra};
        lengths.push_back(lengths.back() + (m_puzzle.rules.countsStart ? 0 : movement.cellCost(route.start)));
        if (candidate.judgement.form == Form::Cells)
            lengths.push_back(static_cast<double>(candidate.listed));
        if (m_puzzle.board.tiling.isRooms()) {
            const auto rooms = static_cast<double>(roomStepsOf(route, m_puzzle.board.tiling));
            lengths.insert(lengths.end(), {rooms, rooms + 1});
        }
        return lengths;
    }

    /// A valid route is wrong if the text beside it denies it, or gives it another length.
    Judgement checkedAgainstStatements(const Candidate& candidate) const
    {
        Judgement judgement = candidate.judgement;
        const Judgement::Verdict ofRoute = judgement.verdict;
        if (!m_best.found() && judgement.isWrong() && m_said.saysFound)
            judgement.hints.insert(Hint::Claim);
        if (judgement.isWrong() || judgement.hints.contains(Hint::NotARoute))
            return judgement;
        if (m_said.saysNoPath) {
            judgement = refuted(std::move(judgement), Fault::HasAPath);
            if (judgement.cells.count() > 0)
                judgement.noteOther(Doubt::SeveralAnswers, ofRoute);
            return judgement;
        }

        const Movement movement(m_puzzle, m_control);
        // The marks of a tour do not tell how often it passes a cell.
        if (judgement.form == Form::Grid && movement.inForce().hasAnyOf({Rule::Visit, Rule::Keys}) && !m_best.isExact)
            return judgement;
        const Route& route = candidate.judgement.route;
        const double cost = route.steps() > 0 ? walk(movement, route.start, route.moves).cost : m_best.cost;
        const std::vector<double> lengths = lengthsOf(candidate, movement, cost);
        const auto isTrue = [&](const Claim& claim) {
            return std::ranges::any_of(lengths, [&](double length) { return claim.gives(length); });
        };
        const bool hasTrueClaim = std::ranges::any_of(m_said.claims, isTrue);
        const auto untrue = std::ranges::find_if(m_said.claims, [&](const Claim& claim) {
            const bool mayBeLength = claim.kind == Claim::Kind::Bare && !hasTrueClaim && claim.decimals == 0;
            return !isTrue(claim) && (claim.isNamed() || mayBeLength);
        });
        if (untrue == m_said.claims.end())
            return judgement;
        judgement.claimed = untrue->value;
        judgement.due = untrue->kind == Claim::Kind::Cost ? cost : static_cast<double>(route.steps());
        judgement = refuted(std::move(judgement), Fault::OtherLength);
        // "YES", a number and a route is how contests ask for an answer, so there the number is a length.
        if (hasTrueClaim || (!untrue->isNamed() && !m_said.saysFound))
            judgement.noteOther(hasTrueClaim ? Doubt::SeveralAnswers : Doubt::BareNumber, ofRoute);
        return judgement;
    }

    /// Judges the numbers that are likeliest to be the length. The answer is held if another number disagrees.
    Judgement judgeLength() const
    {
        const bool isCost = m_best.cost != static_cast<double>(m_best.route.steps());
        const Claim::Kind asked = isCost                      ? Claim::Kind::Cost
                                  : m_rules.lengthCountsCells ? Claim::Kind::Cells
                                                              : Claim::Kind::Length;
        const auto weightOf = [&](const Claim& claim) {
            return std::tuple(claim.kind == asked, claim.isNamed(), claim.decimals == 0 || isCost);
        };
        std::vector<Claim> claims = m_said.claims;
        const auto most = weightOf(*std::ranges::max_element(claims, {}, weightOf));
        std::erase_if(claims, [&](const Claim& claim) { return weightOf(claim) < most; });

        std::vector<double> lengths{m_best.cost};
        if (m_puzzle.board.tiling.isRooms() && !isCost)
            lengths.push_back(static_cast<double>(roomStepsOf(m_best.route, m_puzzle.board.tiling)));
        const double added = m_rules.lengthCountsCells && !isCost ? 1 : 0;
        const auto isOff = [&](const Claim& claim, double by) {
            return std::ranges::any_of(lengths, [&](double length) { return claim.gives(length + by); });
        };
        const auto isRight = [&](const Claim& claim) { return isOff(claim, added); };
        const auto isStepsOrCells = [&](const Claim& claim) { return isOff(claim, 0) || isOff(claim, 1); };
        if (std::ranges::any_of(claims, isRight) && std::ranges::all_of(claims, isStepsOrCells)) {
            Judgement right = inForm({}, Form::Length);
            if (std::ranges::all_of(claims, &Claim::isHedged))
                right.noteOther(Doubt::BareNumber, Judgement::Verdict::Wrong);
            return right;
        }

        const Claim& wrong = *std::ranges::find_if_not(claims, isRight);
        Judgement judgement = inForm(Judgement::wrong(Fault::OtherLength), Form::Length);
        judgement.claimed = wrong.value;
        judgement.due = m_best.cost + added;
        if (!isCost && isOff(wrong, 1))
            judgement.hints.insert(Hint::CountsCells);
        if (std::ranges::any_of(m_said.claims, isRight))
            judgement.noteOther(Doubt::SeveralAnswers, Judgement::Verdict::Correct);
        else if (wrong.kind == Claim::Kind::Cells && judgement.hints.contains(Hint::CountsCells))
            judgement.noteOther(Doubt::OtherQuestion, Judgement::Verdict::Correct);
        else if (m_rules.acceptsAnyRoute && wrong.value > judgement.due)
            judgement.noteOther(Doubt::UncheckedLength, Judgement::Verdict::Correct);
        return judgement;
    }

    const Puzzle& m_puzzle;
    const Solution& m_best;
    const AnswerRules& m_rules;
    const Control& m_control;
    std::vector<Candidate> m_routes;
    std::optional<Judgement> m_plainGrid; ///< The judgement of the last grid that has no marks.
    Statements m_said;
    double m_fit = 0;
};

/// Whether the line could be one cell, or some moves.
bool mayBeListed(const QString& line)
{
    const Tokens tokens = tokensOf(line);
    return std::ranges::all_of(tokens, [](const Token& token) {
        return !token.is(Token::Kind::Number) &&
               (!token.is(Token::Kind::Word) || !compassLettersOf(token.text).empty());
    });
}

} // namespace

Judgement judgePrinted(const Puzzle& puzzle, const Solution& best, const QString& whole, const AnswerRules& rules,
                       const Control& control)
{
    const qsizetype crash = crashIn(whole);
    const QString text = whole.left(crash);
    if (crash < 0 && best.found() && best.route.steps() == 0 && QStringView(text).trimmed().isEmpty())
        return inForm({}, Form::Moves);
    AnswerFacts known;
    if (holdsSourceCode(text))
        known = {AnswerFact::SourceCode, AnswerFact::Failure};
    if (crash >= 0) {
        known = known | AnswerFacts{AnswerFact::Crash, AnswerFact::Failure};
        const QString lastLine = whole.trimmed().section(u'\n', -1);
        if (statementsOf(tokensOf(lastLine)).saysNoPath)
            known.insert(AnswerFact::CrashSaysNoPath);
    }

    const std::vector<PrintedGrid> grids = printedGrids(text.toUtf8(), puzzle, control);
    QStringList prose = text.split(u'\n');
    // Two columns of numbers, or a row of letters, may be a list as well as a grid.
    bool mayBeList = !grids.empty();
    for (const PrintedGrid& grid : grids) {
        for (int line = std::max(grid.lines.first, 0); line <= grid.lines.last && line < prose.size(); ++line) {
            mayBeList = mayBeList && mayBeListed(prose[line]);
            prose[line] = QStringLiteral(":");
        }
    }
    Judgement judgement = Examiner(puzzle, best, rules, control).judge(grids, prose.join(u'\n'), known);
    if (mayBeList && judgement.verdict != Judgement::Verdict::Correct) {
        if (Judgement asList = Examiner(puzzle, best, rules, control).judge({}, text, known);
            asList.verdict < judgement.verdict && (asList.form == Form::Cells || asList.form == Form::Moves))
            return asList;
    }
    return judgement;
}

} // namespace gridwright

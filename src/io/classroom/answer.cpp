#include "io/classroom/answer.h"

#include "core/analysis/answer_grid.h"
#include "core/rules/walk.h"
#include "io/classroom/printed_grids.h"
#include "io/classroom/printed_text.h"

#include <QRegularExpression>

namespace gridwright {

namespace {

using Fault = Judgement::Fault;
using Form = Judgement::Form;
using Hint = Judgement::Hint;

/// One route that a text holds.
struct Candidate {
    Judgement judgement;
    bool isNamed = false;   ///< It is drawn, or the text calls it the route.
    std::size_t listed = 0; ///< Its cells or moves.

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

Judgement refuted(Judgement judgement, Fault fault)
{
    judgement.verdict = Judgement::Verdict::Wrong;
    judgement.fault = fault;
    judgement.at.reset();
    judgement.extra = 0;
    judgement.hints.insert(Hint::Claim);
    return judgement;
}

class Examiner {
public:
    Examiner(const Puzzle& puzzle, const Solution& best, const AnswerRules& rules, const Control& control)
        : m_puzzle(puzzle), m_best(best), m_rules(rules), m_control(control)
    {
    }

    /// `prose` is the text around the grids.
    Judgement judge(const std::vector<PrintedGrid>& grids, const QString& prose, bool hasCrashed) const
    {
        std::vector<Candidate> routes;
        std::optional<Judgement> unmarked;
        for (const PrintedGrid& grid : grids) {
            Judgement judgement = judgeRoute(m_puzzle, m_best, grid.board, m_control);
            const bool isArea = judgement.hints.contains(Hint::NotARoute);
            if (judgement.cells.count() == 0)
                unmarked = std::move(judgement);
            else
                routes.push_back({std::move(judgement), !isArea, SIZE_MAX});
        }
        addLists(printedMoves(prose, m_puzzle.rules), routes);
        addLists(printedCells(prose), routes);

        const Statements said = statementsOf(prose);
        const bool deniesAPath = said.saysNoPath || said.givesNothing;
        if (deniesAPath || !said.claims.empty() || unmarked || hasCrashed)
            std::erase_if(routes, std::mem_fn(&Candidate::isStray));
        if (!m_best.found() && deniesAPath)
            return judgeDenial(said, routes);
        if (!routes.empty())
            return heldToItsWords(likeliestOf(std::move(routes)), said);
        if (unmarked && m_best.found() && !unmarked->isWrong())
            return heldToItsWords({*unmarked, true}, said);
        if (said.saysNoPath || (deniesAPath && said.claims.empty()))
            return inForm(Judgement::wrong(Fault::HasAPath), Form::NoPath);
        if (!m_best.found() && (said.saysFound || !said.claims.empty()) &&
            (said.saysFound || !unmarked || hasNamedClaim(said)))
            return refuted(inForm({}, unmarked              ? Form::Grid
                                      : said.claims.empty() ? Form::None
                                                            : Form::Length),
                           Fault::HasNoPath);
        if (!said.claims.empty() &&
            (hasNamedClaim(said) || !(hasCrashed || (unmarked && isSizeHeader(said.claims.back()))))) {
            Judgement judgement = judgeLength(said);
            if (said.givesNothing)
                judgement.noteOther(Judgement::Doubt::SeveralAnswers, Judgement::Verdict::Wrong);
            return judgement;
        }
        if (unmarked && !m_best.found())
            unmarked->noteOther(Judgement::Doubt::Unmarked, Judgement::Verdict::Wrong);
        return unmarked && !hasCrashed ? *unmarked : Judgement::wrong(hasCrashed ? Fault::Crashed : Fault::NoAnswer);
    }

private:
    static bool hasNamedClaim(const Statements& said) { return std::ranges::any_of(said.claims, &Claim::isNamed); }

    bool isSizeHeader(const Claim& claim) const
    {
        return claim.gives(m_puzzle.board.grid.rows()) || claim.gives(m_puzzle.board.grid.columns());
    }

    bool beginsWithSize(const std::vector<Position>& cells) const
    {
        const Grid& grid = m_puzzle.board.grid;
        const Position gap = cells.size() > 1 ? cells[1] - cells[0] : Position();
        return std::max(std::abs(gap.row), std::abs(gap.column)) > 1 &&
               (cells[0] == Position{grid.rows(), grid.columns()} || cells[0] == Position{grid.columns(), grid.rows()});
    }

    void addLists(std::vector<PrintedList> lists, std::vector<Candidate>& routes) const
    {
        using enum PrintedList::Subject;
        std::erase_if(lists, [](const PrintedList& list) { return list.subject == Visited || list.subject == Other; });
        constexpr std::size_t mostLists = 8;
        std::ranges::stable_sort(
            lists, {}, [](const PrintedList& list) { return std::pair(list.subject == Route, list.size() > 1); });
        for (PrintedList& list : std::span(lists).last(std::min(lists.size(), mostLists))) {
            auto* const cells = std::get_if<std::vector<Position>>(&list.items);
            if (cells && beginsWithSize(*cells))
                cells->erase(cells->begin());
            routes.push_back(
                {cells ? judgeListedCells(m_puzzle, m_best, *cells, m_rules.coordinates, m_control)
                       : judgeListedMoves(m_puzzle, m_best, std::get<std::vector<Direction>>(list.items), m_control),
                 list.subject == Route && list.size() > 1, list.size()});
        }
    }

    /// The last one that is named. Without any, one that arrives, and else the longest.
    static Candidate likeliestOf(std::vector<Candidate> routes)
    {
        std::ranges::stable_sort(routes, {}, [](const Candidate& each) {
            const bool isBroken = !each.isNamed && each.judgement.isWrong();
            return std::tuple(each.isNamed, !isBroken, isBroken ? each.listed : 0);
        });
        Candidate chosen = std::move(routes.back());
        routes.pop_back();
        for (const Candidate& other : routes) {
            if (!other.isStray() && (other.isNamed == chosen.isNamed || !other.judgement.isWrong()) &&
                !other.judgement.hints.contains(Hint::NotARoute))
                chosen.judgement.noteOther(Judgement::Doubt::SeveralAnswers, other.judgement.verdict);
        }
        return chosen;
    }

    /// Where there is no path, a text that says so may show what it has searched.
    static Judgement judgeDenial(const Statements& said, const std::vector<Candidate>& routes)
    {
        if (!said.saysNoPath && !routes.empty() && likeliestOf(routes).judgement.fault != Fault::HasNoPath)
            return likeliestOf(routes).judgement;
        return said.saysFound ? refuted(inForm({}, Form::NoPath), Fault::HasNoPath) : inForm({}, Form::NoPath);
    }

    Judgement heldToItsWords(Candidate candidate, const Statements& said) const
    {
        Judgement judgement = std::move(candidate.judgement);
        if (!m_best.found() && judgement.isWrong() && said.saysFound)
            judgement.hints.insert(Hint::Claim);
        if (judgement.isWrong() || judgement.hints.contains(Hint::NotARoute))
            return judgement;
        if (said.saysNoPath) {
            const Judgement::Verdict ofRoute = judgement.verdict;
            judgement = refuted(std::move(judgement), Fault::HasAPath);
            if (judgement.cells.count() > 0)
                judgement.noteOther(Judgement::Doubt::SeveralAnswers, ofRoute);
            return judgement;
        }

        const Movement movement(m_puzzle, m_control);
        const Route& route = judgement.route;
        const auto steps = static_cast<double>(route.steps());
        const double cost = route.steps() > 0 ? walk(movement, route.start, route.moves).cost : m_best.cost;
        std::vector<double> lengths{steps, steps + 1, cost, m_best.cost + judgement.extra};
        lengths.push_back(lengths.back() + (m_puzzle.rules.countsStart ? 0 : movement.cellCost(route.start)));
        if (judgement.form == Form::Cells)
            lengths.push_back(static_cast<double>(candidate.listed));
        if (m_puzzle.board.tiling.isRooms()) {
            const auto rooms = static_cast<double>(roomStepsOf(route, m_puzzle.board.tiling));
            lengths.insert(lengths.end(), {rooms, rooms + 1});
        }
        // The marks of a tour do not tell how often it passes a cell.
        const bool tellsItsLength =
            judgement.form != Form::Grid || !movement.inForce().hasAnyOf({Rule::Visit, Rule::Keys}) || m_best.isExact;
        const auto isTrue = [&](const Claim& claim) {
            return !tellsItsLength || std::ranges::any_of(lengths, [&](double length) { return claim.gives(length); });
        };
        const bool hasTrueClaim = std::ranges::any_of(said.claims, isTrue);
        for (const Claim& claim : said.claims) {
            const bool isBare = claim.kind == Claim::Kind::Bare;
            if (isTrue(claim) || claim.kind == Claim::Kind::Offhand ||
                (isBare && (hasTrueClaim || claim.rounding > 0 || isSizeHeader(claim))))
                continue;
            const Judgement::Verdict before = judgement.verdict;
            judgement.claimed = claim.value;
            judgement.due = claim.kind == Claim::Kind::Cost ? cost : steps;
            judgement = refuted(std::move(judgement), Fault::OtherLength);
            if (isBare || hasTrueClaim)
                judgement.noteOther(isBare ? Judgement::Doubt::BareNumber : Judgement::Doubt::SeveralAnswers, before);
            break;
        }
        return judgement;
    }

    Judgement judgeLength(const Statements& said) const
    {
        const auto steps = static_cast<double>(m_best.route.steps());
        const bool isCost = m_best.cost != steps;
        std::vector<Claim> claims = said.claims;
        const auto weightOf = [&](const Claim& claim) {
            const Claim::Kind asked = isCost                      ? Claim::Kind::Cost
                                      : m_rules.lengthCountsCells ? Claim::Kind::Cells
                                                                  : Claim::Kind::Length;
            return claim.kind == asked ? 3 : claim.isNamed() ? 2 : claim.rounding == 0 || isCost ? 1 : 0;
        };
        const int most = weightOf(*std::ranges::max_element(claims, {}, weightOf));
        std::erase_if(claims, [&](const Claim& claim) { return weightOf(claim) < most; });

        std::vector<double> lengths{m_best.cost};
        if (m_puzzle.board.tiling.isRooms() && !isCost)
            lengths.push_back(static_cast<double>(roomStepsOf(m_best.route, m_puzzle.board.tiling)));
        const double added = m_rules.lengthCountsCells && !isCost ? 1 : 0;
        const auto isOff = [&](const Claim& claim, double by) {
            return std::ranges::any_of(lengths, [&](double length) { return claim.gives(length + by); });
        };
        const auto right = std::ranges::count_if(claims, [&](const Claim& claim) { return isOff(claim, added); });
        const auto fitting =
            std::ranges::count_if(claims, [&](const Claim& claim) { return isOff(claim, 0) || isOff(claim, 1); });
        if (right > 0 && fitting == std::ssize(claims))
            return inForm({}, Form::Length);

        Judgement judgement =
            inForm(isOff(claims.back(), added) ? Judgement() : Judgement::wrong(Fault::OtherLength), Form::Length);
        judgement.claimed = claims.back().value;
        judgement.due = m_best.cost + added;
        if (judgement.isWrong() && !isCost && isOff(claims.back(), 1))
            judgement.hints.insert(Hint::CountsCells);
        if (right > 0)
            judgement.noteOther(Judgement::Doubt::SeveralAnswers,
                                judgement.isWrong() ? Judgement::Verdict::Correct : Judgement::Verdict::Wrong);
        return judgement;
    }

    const Puzzle& m_puzzle;
    const Solution& m_best;
    const AnswerRules& m_rules;
    const Control& m_control;
};

} // namespace

Judgement judgePrinted(const Puzzle& puzzle, const Solution& best, const QString& whole, const AnswerRules& rules,
                       const Control& control)
{
    const qsizetype crash = crashIn(whole);
    const QString text = whole.left(crash);
    if (crash < 0 && best.found() && best.route.steps() == 0 && QStringView(text).trimmed().isEmpty())
        return inForm({}, Form::Moves);

    const std::vector<PrintedGrid> grids = printedGrids(text.toUtf8(), puzzle, control);
    QStringList prose = text.split(u'\n');
    // Two columns of numbers, or a row of letters, may be a list as well as a grid.
    static const QRegularExpression listLine(R"(^\W*(\d+\W+\d+|[NESWUDLR* ]*)\W*$)");
    bool mayBeList = !grids.empty();
    for (const PrintedGrid& grid : grids) {
        for (int line = std::max(grid.lines.first, 0); line <= grid.lines.last && line < prose.size(); ++line)
            mayBeList = std::exchange(prose[line], QStringLiteral(":")).contains(listLine) && mayBeList;
    }
    const Examiner examiner(puzzle, best, rules, control);
    Judgement judgement = examiner.judge(grids, prose.join(u'\n'), crash >= 0);
    if (mayBeList && judgement.verdict != Judgement::Verdict::Correct) {
        if (Judgement asList = examiner.judge({}, text, crash >= 0);
            asList.verdict < judgement.verdict && (asList.form == Form::Cells || asList.form == Form::Moves))
            return asList;
    }
    if (judgement.fault == Fault::Crashed && !best.found() &&
        statementsOf(whole.trimmed().section(u'\n', -1)).saysNoPath)
        judgement.noteOther(Judgement::Doubt::ErrorMessage, Judgement::Verdict::Correct);
    return judgement;
}

} // namespace gridwright

#include "io/classroom/answers/decisions.h"

#include <algorithm>
#include <array>

namespace gridwright {

namespace {

using Doubt = Judgement::Doubt;

} // namespace

const Decision& decisionFor(AnswerFacts facts)
{
    using enum AnswerFact;
    // docs/teachers.md has this table in words. Keep the two alike.
    static constexpr std::array decisions{
        // A maze without a path. Beside the words "no path", a text may show the cells that it has searched.
        Decision{{MazeHasNoPath, SaysNoPath, SaysFound}, Ruling::WrongThatThereIsOne, Doubt::SeveralAnswers},
        Decision{{MazeHasNoPath, SaysNoPath, Failure}, Ruling::RightThatThereIsNone, Doubt::ErrorMessage},
        Decision{{MazeHasNoPath, SaysNoPath}, Ruling::RightThatThereIsNone},
        Decision{{MazeHasNoPath, ListedRoute}, Ruling::ByItsRoute},
        Decision{{MazeHasNoPath, GivesNothing, SaysFound}, Ruling::WrongThatThereIsOne, Doubt::SeveralAnswers},
        Decision{{MazeHasNoPath, GivesNothing, Length}, Ruling::WrongThatThereIsOne, Doubt::SeveralAnswers},
        Decision{{MazeHasNoPath, GivesNothing, Failure}, Ruling::RightThatThereIsNone, Doubt::ErrorMessage},
        Decision{{MazeHasNoPath, GivesNothing, Apology}, Ruling::NoAnswer, Doubt::MayMeanNoPath},
        Decision{{MazeHasNoPath, GivesNothing}, Ruling::RightThatThereIsNone},
        Decision{{MazeHasNoPath, MayMeanNoPath}, Ruling::NoAnswer, Doubt::MayMeanNoPath},
        // Words that are not known may say that there is no path, beside the cells or the steps that were searched.
        Decision{{MazeHasNoPath, UnknownWords, DrawnRoute}, Ruling::ByItsRoute, Doubt::MayMeanNoPath},
        Decision{{MazeHasNoPath, UnknownWords, Length}, Ruling::WrongThatThereIsOne, Doubt::MayMeanNoPath},
        Decision{{MazeHasNoPath, DrawnRoute}, Ruling::ByItsRoute},
        Decision{{MazeHasNoPath, SaysFound}, Ruling::WrongThatThereIsOne},
        Decision{{MazeHasNoPath, LengthOfZero}, Ruling::WrongThatThereIsOne, Doubt::MayMeanNoPath},
        Decision{{MazeHasNoPath, Length}, Ruling::WrongThatThereIsOne},
        Decision{{MazeHasNoPath, CrashSaysNoPath}, Ruling::Crashed, Doubt::ErrorMessage},
        Decision{{MazeHasNoPath, Crash}, Ruling::Crashed},
        Decision{{MazeHasNoPath, Apology}, Ruling::NoAnswer},
        Decision{{MazeHasNoPath, PlainGrid}, Ruling::ByItsGrid, Doubt::Unmarked},
        Decision{{MazeHasNoPath, UnknownWords}, Ruling::NoAnswer, Doubt::MayMeanNoPath},

        // A maze with a path.
        Decision{{ListedRoute}, Ruling::ByItsRoute},
        Decision{{DrawnRoute}, Ruling::ByItsRoute},
        Decision{{SaysNoPath, Length}, Ruling::ByItsLength, Doubt::SeveralAnswers},
        Decision{{SaysNoPath}, Ruling::WrongThatThereIsNone},
        Decision{{EmptyRoute, Length, EndsAreAdjacent}, Ruling::ByItsLength, Doubt::SeveralAnswers},
        Decision{{EmptyRoute, Length}, Ruling::EmptyRoute},
        Decision{{UnknownForm, Length, RouteIsRequired}, Ruling::NoRoute, Doubt::UnknownForm},
        Decision{{Length, RouteIsRequired}, Ruling::NoRoute},
        Decision{{GivesNothing, Length}, Ruling::ByItsLength, Doubt::SeveralAnswers},
        Decision{{StubRoute, Length}, Ruling::ByItsLength, Doubt::SeveralAnswers},
        Decision{{SourceCode, Length}, Ruling::ByItsLength, Doubt::UnknownForm},
        Decision{{Length}, Ruling::ByItsLength},
        Decision{{GivesNothing}, Ruling::WrongThatThereIsNone},
        Decision{{MayMeanNoPath}, Ruling::WrongThatThereIsNone},
        Decision{{Crash}, Ruling::Crashed},
        Decision{{LengthOfZero}, Ruling::ByItsLength},
        Decision{{UnknownForm}, Ruling::NoAnswer, Doubt::UnknownForm},
        Decision{{PlainGrid}, Ruling::ByItsGrid},
        Decision{{SaysFound, RouteIsRequired}, Ruling::NoRoute},
        Decision{{SaysFound, MazeIsGridWorld}, Ruling::RightThatThereIsOne, Doubt::OtherQuestion},
        Decision{{SaysFound}, Ruling::NoRoute},
        Decision{{}, Ruling::NoAnswer},
    };
    return *std::ranges::find_if(decisions, [facts](const Decision& each) { return each.when.isWithin(facts); });
}

} // namespace gridwright

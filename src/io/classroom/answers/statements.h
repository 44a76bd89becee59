#pragma once

#include "io/classroom/answers/tokens.h"

namespace gridwright {

/// A number that is given as a route's length.
struct Claim {
    enum class Kind {
        Offhand, ///< Its words do not say what it is, as in "Part 1: 7". It counts only where there is no route.
        Bare,    ///< It has no words.
        Length,
        Cells,
        Cost,
    };

    Kind kind = Kind::Bare;
    double value = 0;
    int decimals = 0;      ///< It is 0 for 7.0, which is how some languages print 7.
    bool isHedged = false; ///< As in "more than 7" or "gave up after 7 steps".

    bool isNamed() const { return kind > Kind::Bare; }
    bool gives(double length) const;
};

/// What the words and numbers of a text say, apart from its lists and grids.
struct Statements {
    std::vector<Claim> claims;
    bool saysNoPath = false;
    bool mayMeanNoPath = false; ///< Such as "I found no path", which a student may also write as an excuse.
    bool saysFound = false;
    bool givesNothing = false;   ///< As None or -1, or as an empty route.
    bool hasEmptyRoute = false;  ///< As [] or "Path: None".
    bool hasStubRoute = false;   ///< A label such as "Path:" is followed by a cell or a move, which may be all of it.
    bool reportsFailure = false; ///< A line tells of an error other than that there is no path.
    bool apologises = false;
    bool hasUnknownWords = false;
    int unreadTokens = 0; ///< The numbers and signs on lines of which no reader made anything.
};

/// The reader of moves must have seen the tokens first.
Statements statementsOf(TokenSpan tokens);

} // namespace gridwright

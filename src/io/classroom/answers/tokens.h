#pragma once

#include "core/grid/geometry.h"
#include "io/classroom/answers/vocabulary.h"

#include <span>
#include <vector>

namespace gridwright {

/// A piece of a program's output. It refers to the text that it was read from.
struct Token {
    enum class Kind : std::uint8_t {
        Word,
        Number,
        Sign,
        Arrow, ///< Such as "->". It stands between the items of a list.
        LineEnd,
        Pair,     ///< Two coordinates, with any brackets and names.
        MovePart, ///< A part of a list of moves. Only the reader of moves gives a token this kind.
    };

    Kind kind = Kind::Sign;
    Sense sense = Sense::Unknown;
    bool isJoined = false;    ///< No space stands between it and the token before it.
    bool mayBeNumber = false; ///< For a cell such as 1,234. The number is in `value`.
    QStringView text;
    double value = 0;
    Position cell; ///< As it is written.

    bool is(Kind wanted) const { return kind == wanted; }
    /// Whether it is a single sign, and one of these.
    bool isSign(QStringView signs) const { return kind == Kind::Sign && text.size() == 1 && signs.contains(text[0]); }
    bool isQuote() const { return isSign(u"'\"“”‘’`"); }
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// Splits a text into tokens. The last one is always a LineEnd.
Tokens tokensOf(QStringView text);

/// Returns the lines, without their LineEnd tokens.
std::vector<TokenSpan> linesOf(TokenSpan tokens);

} // namespace gridwright

#pragma once

#include "io/formats/save/writing.h"
#include "support/boards.h"

#include <QStringList>

namespace gridwright::test {

/// The board's symbols, with a slash between its rows.
inline QString cellsOf(const Board& board)
{
    return QString::fromStdString(textOf(board)).chopped(1).replace(u'\n', u'/');
}

/// What the cells mean: `#` a wall, `_` floor, a cost other than 1 as its digit, `S`, `E`, `r` an earlier route and
/// `?` a missing value, `~` the outside. An end without a mark is `s` or `e`, also on a wall.
inline QString meaningOf(const Board& board)
{
    QStringList rows;
    for (Position at; at.row < board.grid.rows(); ++at.row) {
        QString& row = rows.emplace_back();
        for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
            const Symbol& symbol = board.legend[board.grid.at(at)];
            if (board.ends.start.origin != EndOrigin::Marked && board.ends.start.contains(at))
                row += u's';
            else if (board.ends.end.origin != EndOrigin::Marked && board.ends.end.contains(at))
                row += u'e';
            else if (symbol.cost != 1)
                row += QString::number(symbol.cost);
            else
                row += QLatin1Char("_#SEr?kdipao~"[static_cast<int>(symbol.role)]);
        }
    }
    return rows.join(u'/');
}

inline bool hasWarning(const std::vector<FormatIssue>& warnings, FormatIssue::Kind kind)
{
    return std::any_of(warnings.begin(), warnings.end(),
                       [kind](const FormatIssue& issue) { return issue.kind == kind; });
}

inline QByteArray resultText(const Board& board, const Source& source, ResultLayout layout = ResultLayout::AsRead)
{
    QByteArray text;
    const bool finished =
        writeResult(board, source, layout, [&](QByteArrayView piece) { return !text.append(piece).isEmpty(); });
    return finished ? text : QByteArray();
}

} // namespace gridwright::test

#include "io/notes/note_search.h"

#include <QRegularExpression>

namespace gridwright {

std::optional<TextPlace> findInNote(const Note& note, const QString& text, TextPlace from, SearchDirection direction,
                                    const Control& control)
{
    if (text.isEmpty())
        return std::nullopt;
    constexpr int batchRows = 2048;
    const bool backwards = direction == SearchDirection::Backwards;
    const int batches = (note.rowCount() - 1) / batchRows + 1;
    from.row = std::min(from.row, note.rowCount() - 1);
    // The batch that contains `from` is searched first and again last, once for each side of `from`.
    for (int step = 0; step <= batches && !control.cancelled(); ++step) {
        const int first = (from.row / batchRows + (backwards ? batches - step : step)) % batches * batchRows;
        const QString rows = note.rows(first, std::min(batchRows, note.rowCount() - first));
        qsizetype start = backwards ? rows.size() : 0;
        if (step == 0)
            start = (from.row > first ? note.rows(first, from.row - first).size() + 1 : 0) + from.column;
        if (backwards && start == 0)
            continue;
        const qsizetype match = backwards ? rows.lastIndexOf(text, start - 1, Qt::CaseInsensitive)
                                          : rows.indexOf(text, start, Qt::CaseInsensitive);
        if (match >= 0)
            return TextPlace{first, 0}.after(QStringView(rows).first(match));
    }
    return std::nullopt;
}

QList<CellLink> cellLinksIn(const QString& line)
{
    static const QRegularExpression pattern(QStringLiteral(R"(\(\h*([0-9]{1,5})\h*,\h*([0-9]{1,5})\h*\))"));
    QList<CellLink> links;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(line)) {
        links << CellLink{static_cast<int>(match.capturedStart()),
                          static_cast<int>(match.capturedLength()),
                          {match.capturedView(1).toInt(), match.capturedView(2).toInt()}};
    }
    return links;
}

} // namespace gridwright

#include "io/classroom/courses/table.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridwright {

namespace {

/// A quoted field may contain separators and line breaks.
std::vector<Table::Row> tableRowsOf(const QString& text, QChar separator)
{
    const QRegularExpression field(QStringLiteral(R"re(\G *(?:"((?:[^"]++|"")*+)" *|([^%1\r\n]*))(%1|\r*\n|\r|\z))re")
                                       .arg(QRegularExpression::escape(QString(separator))));
    std::vector<Table::Row> rows;
    Table::Row row{1};
    int line = 1;
    for (const QRegularExpressionMatch& match : field.globalMatch(text)) {
        row.fields
            << QString(match.captured(1).replace("\"\"", "\"") + match.captured(2)).remove(QChar(0x1a)).simplified();
        row.starts.push_back(match.capturedStart());
        line += static_cast<int>(match.capturedView(1).count(u'\n'));
        if (match.capturedView(3) == separator)
            continue;
        row.starts.push_back(match.capturedStart(3) + 1);
        if (row.filledFields() > 0 && !row.fields.front().startsWith(u"sep=") && !row.fields.front().startsWith(u"# "))
            rows.push_back(row);
        row = {++line};
    }
    return rows;
}

} // namespace

Table::Table(QString text) : m_text(std::move(text))
{
    std::ptrdiff_t most = 0;
    for (const QChar separator : QStringView(u"\t;,|")) {
        std::vector<Row> rows = tableRowsOf(m_text, separator);
        const auto split = std::ranges::count_if(rows, [](const Row& row) { return row.fields.size() > 1; });
        if (2 * split >= std::ssize(rows) && split > most) {
            m_rows = std::move(rows);
            m_separator = separator;
            most = split;
        }
    }
    // In a single column, a comma may be a part of a name.
    if (most == 0)
        m_rows = tableRowsOf(m_text, u'\t');
}

int Table::columns() const
{
    qsizetype most = 0;
    for (const Row& row : m_rows)
        most = std::max(most, row.fields.size());
    return static_cast<int>(most);
}

QString Table::textWith(int column, bool isNew, const QMap<int, QString>& fields) const
{
    QString text;
    qsizetype copied = 0;
    for (const auto& [index, field] : fields.toStdMap()) {
        const Row& row = m_rows[index];
        const bool isBeyondRow = column >= row.fields.size();
        const qsizetype start = isBeyondRow ? row.starts.back() - 1 : row.starts[column];
        text += QStringView(m_text).sliced(copied, start - copied);
        copied = isBeyondRow || isNew ? start : row.starts[column + 1] - 1;
        if (isBeyondRow)
            text += QString(column - row.fields.size() + 1, m_separator);
        text += field;
        if (isNew && !isBeyondRow)
            text += m_separator;
    }
    return text.append(QStringView(m_text).sliced(copied));
}

QString csvField(QString text)
{
    if (const QString bare = text.trimmed(); !bare.isEmpty() && QStringView(u"=+-@").contains(bare.front()))
        text.prepend(u'\'');
    const bool isPlain =
        std::none_of(text.begin(), text.end(), [](QChar each) { return QStringView(u"\",;|\t\r\n").contains(each); });
    return isPlain ? text : u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

} // namespace gridwright

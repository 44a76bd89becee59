#pragma once

#include <QMap>
#include <QStringList>

#include <vector>

namespace gridwright {

/// A table such as a CSV file holds. It remembers where each field stands, so that a column can be written without a
/// change to anything else.
class Table {
public:
    struct Row {
        int line = 0;
        QStringList fields; ///< Without quotes, and with their spaces simplified.
        /// Where each field begins in the text, followed by one more than the end of the last.
        std::vector<qsizetype> starts;

        qsizetype filledFields() const { return fields.size() - fields.count(QString()); }
    };

    Table() = default;
    /// Splits the text with the separator that divides the most rows. Empty rows and comments are left out.
    explicit Table(QString text);

    const std::vector<Row>& rows() const { return m_rows; }
    int columns() const;

    /// Returns the text with new fields in one column. `fields` maps the index of a row to its field, which is written
    /// as it is. If the column `isNew`, it is put before the one that has that index now.
    QString textWith(int column, bool isNew, const QMap<int, QString>& fields) const;

private:
    QString m_text;
    QChar m_separator = u',';
    std::vector<Row> m_rows;
};

/// Returns the text as a CSV field that a spreadsheet will not take for a formula.
QString csvField(QString text);

} // namespace gridwright

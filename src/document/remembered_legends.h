#pragma once

#include "formats/reading.h"

#include <QJsonObject>

namespace gridwright {

/// How a file is to be read where its content alone would suggest other walls, costs or ends. Kept in the settings.
class RememberedLegend {
public:
    /// Empty if nothing is remembered for the file.
    static RememberedLegend of(const QString& path);
    static void store(const QString& path, const Board& board, const Source& source);
    static void forget(const QString& path);

    QString format() const;
    /// Returns false, and changes nothing, unless the board has the size and the symbols that were remembered.
    bool applyTo(Board& board) const;

private:
    QJsonObject m_record;
};

} // namespace gridwright

#pragma once

#include "files/file_path.h"
#include "formats/reading.h"

#include <QJsonObject>

namespace gridwright {

/// How a file is to be read where its content alone would suggest other walls, costs or ends. Kept in the settings.
class RememberedLegend {
public:
    RememberedLegend() = default;
    /// For the file that holds these bytes. It takes time in proportion to them, as does belongsTo().
    RememberedLegend(const QByteArray& bytes, const Board& board, const Source& source);

    /// Empty if nothing is remembered for the file.
    static RememberedLegend of(const FilePath& path);
    void store(const FilePath& path) const;
    static void forget(const FilePath& path);

    /// False once anything else has changed the file, since it may then hold another maze.
    bool belongsTo(const QByteArray& bytes) const;
    QString format() const;
    /// Returns false, and changes nothing, unless the board has the size and the symbols that were remembered.
    bool applyTo(Board& board) const;

private:
    QJsonObject m_record;
};

} // namespace gridwright

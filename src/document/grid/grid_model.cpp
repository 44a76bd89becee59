#include "document/grid/grid_model.h"

#include "document/grid/grid_edits.h"
#include "messages/cell_messages.h"

#include <QTextBoundaryFinder>

namespace gridwright {

namespace {

bool isOneSymbol(const QString& text, bool mayBeNumber)
{
    bool isNumber = false;
    text.toDouble(&isNumber);
    const bool isOneCharacter =
        QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, text).toNextBoundary() == text.size();
    return (isNumber && mayBeNumber) || (isOneCharacter && text.front().category() != QChar::Other_Control);
}

} // namespace

GridModel::GridModel(GridDocument& document) : m_document(document), m_size(document.board().grid.size())
{
    connect(&document, &GridDocument::boardChanged, this, &GridModel::follow);
}

int GridModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_size.height;
}

int GridModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_size.width;
}

QVariant GridModel::data(const QModelIndex& index, int role) const
{
    const Board& board = m_document.board();
    const Position at{index.row(), index.column()};
    if (!board.grid.contains(at))
        return {};
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return QString::fromStdString(board.legend[board.grid.at(at)].text);
    return role == Qt::AccessibleTextRole ? describeCell(board, at) : QVariant();
}

QVariant GridModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    return role == Qt::DisplayRole ? section : QVariant();
}

Qt::ItemFlags GridModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? QAbstractTableModel::flags(index) | Qt::ItemIsEditable : Qt::NoItemFlags;
}

bool GridModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const Position at{index.row(), index.column()};
    return role == Qt::EditRole && index.isValid() && fill(Area::spanning(at, at), value.toString());
}

bool GridModel::fill(Area area, const QString& typed)
{
    const QString text = typed.trimmed();
    if (const bool holdsNumbers = formatOf(m_document.source()).holdsNumbers;
        !text.isEmpty() && !isOneSymbol(text, holdsNumbers)) {
        emit m_document.refused(holdsNumbers ? tr("A cell holds one character or a number.")
                                             : tr("In this format, a cell holds one character."));
        return false;
    }
    return typeSymbol(m_document, area, text.isEmpty() ? QStringLiteral(" ") : text);
}

void GridModel::follow(Area changed)
{
    const GridSize size = m_document.board().grid.size();
    if (size != m_size) {
        beginResetModel();
        m_size = size;
        endResetModel();
    } else if (const Area area = changed.intersected(Area::whole(size)); !area.isEmpty()) {
        emit dataChanged(index(area.top, area.left), index(area.bottom - 1, area.right - 1));
    }
}

} // namespace gridwright

#include "window/document/grid/grid_model.h"

#include "core/grid/lattice.h"
#include "io/formats/characters.h"
#include "io/formats/codecs/values.h"
#include "io/messages/cell_messages.h"
#include "render/scene/cell_colours.h"
#include "window/document/grid/grid_edits.h"

#include <QColor>

namespace gridwright {

std::optional<std::string> symbolTextOf(const QString& typed, bool mayBeNumber)
{
    const std::string text = typed.toStdString();
    if (text.empty())
        return " ";
    if (symbolCount(text) == 1 && typed.front().category() != QChar::Other_Control)
        return text;
    const std::optional<std::string> value = mayBeNumber ? valueOfField(text) : std::nullopt;
    return value && isNumber(*value) ? value : std::nullopt;
}

namespace {

/// On a lattice the model holds only the rooms, so that the cursor and a screen reader go from room to room.
GridSize sizeOfPlaces(const Board& board)
{
    return board.tiling.lattice() ? board.tiling.lattice()->roomsSize() : board.grid.size();
}

} // namespace

struct GridModel::Appearance {
    explicit Appearance(const Scene& shown) : scene(shown) {}

    Scene scene;
    CellColours colours{scene};
    CellFaces faces{scene};
};

GridModel::GridModel(GridDocument& document) : m_document(document), m_size(sizeOfPlaces(document.board()))
{
    connect(&document, &GridDocument::boardChanged, this, &GridModel::announceChange);
}

GridModel::~GridModel() = default;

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
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return QString::fromStdString(board.textAt(at));
    case Qt::AccessibleTextRole:
        return isOnRoute(at) ? tr("%1, on the route").arg(describeCell(board, at, m_kind))
                             : describeCell(board, at, m_kind);
    case Qt::BackgroundRole: return QColor(appearance().colours.at(at));
    case SymbolRole: return QVariant::fromValue(board.roleAt(at));
    case CostRole: return board.isWall(at) ? QVariant() : board.costAt(at);
    case FaceRole: return QVariant::fromValue(appearance().faces.faceAt(at));
    case ResultRole: return QVariant::fromValue(appearance().faces.resultAt(at));
    case OnRouteRole: return isOnRoute(at);
    default: return {};
    }
}

const GridModel::Appearance& GridModel::appearance() const
{
    const Board& board = m_document.board();
    if (!m_appearance)
        m_appearance = std::make_unique<Appearance>(
            Scene{board, m_overlay, {Scene::legibleScale, {}, tilingShown(board, m_look)}, m_theme, m_look});
    return *m_appearance;
}

bool GridModel::isOnRoute(Position at) const
{
    return m_overlay.route && m_overlay.route->cellsIn(Area::spanning(at, at)).contains({});
}

void GridModel::setOverlay(Overlay overlay)
{
    m_overlay = std::move(overlay);
    announceChange(Area::whole(m_size));
}

void GridModel::setAppearance(const Theme& theme, Look look)
{
    if (theme.canvas == m_theme.canvas && look == m_look)
        return;
    m_theme = theme;
    m_look = look;
    announceChange(Area::whole(m_size));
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

std::optional<std::string> GridModel::cellText(const QString& typed) const
{
    const bool holdsNumbers = formatOf(m_document.source()).holdsNumbers;
    std::optional<std::string> text = symbolTextOf(typed.trimmed(), holdsNumbers);
    if (!text)
        emit m_document.refused(holdsNumbers ? tr("A cell holds one character or a number.")
                                             : tr("In this format, a cell holds one character."));
    return text;
}

bool GridModel::fill(Area area, const QString& typed)
{
    const std::optional<std::string> text = cellText(typed);
    return text && typeSymbol(m_document, area, *text);
}

void GridModel::announceChange(Area changed)
{
    const GridSize size = sizeOfPlaces(m_document.board());
    m_appearance.reset();
    if (size != m_size) {
        beginResetModel();
        m_overlay = {};
        m_size = size;
        endResetModel();
        return;
    }
    // A passage is no cell of the model, so a change to one counts as a change to all rooms.
    if (m_document.board().tiling.hasLatticePassages() && changed.bottom > size.height)
        changed = Area::whole(size);
    if (const Area area = changed.intersected(Area::whole(size)); !area.isEmpty())
        emit dataChanged(index(area.top, area.left), index(area.bottom - 1, area.right - 1));
}

} // namespace gridwright

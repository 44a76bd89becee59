#include "window/document/grid/legend_model.h"

#include "core/grid/lattice.h"
#include "io/formats/legend/rule_symbols.h"
#include "io/formats/rule_options.h"
#include "io/messages/cell_messages.h"
#include "render/scene/cell_face.h"
#include "window/document/grid/setup_edits.h"

#include <QColor>
#include <QLocale>

namespace gridwright {

namespace {

/// Of a lattice, only the rooms and the walls count, and not its open passages or the cells that it leaves unused.
SymbolCounts countsToShow(const Board& board)
{
    SymbolCounts counts = countSymbols(board.grid);
    if (!board.tiling.hasLatticePassages())
        return counts;
    for (int cell = 0; cell < board.legend.size(); ++cell) {
        if (board.legend.role(static_cast<Cell>(cell)) != Role::Wall)
            counts[cell] = 0;
    }
    board.tiling.lattice()->forEachRoom(
        [&](Position room) { counts[board.grid.at(room)] += board.roleAt(room) == Role::Wall ? 0 : 1; });
    return counts;
}

bool hasOwnCost(const Symbol& symbol)
{
    return !isBlocking(symbol.role) && !symbol.standsForNumbers();
}

QString typedCost(double cost)
{
    return QString::fromStdString(numberText(cost)).replace(u'.', QLocale().decimalPoint() == u"," ? u',' : u'.');
}

} // namespace

LegendModel::LegendModel(GridDocument& document) : m_document(document)
{
    connect(&document, &GridDocument::boardChanged, this, &LegendModel::updateRows);
    updateRows();
}

int LegendModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_cells.size());
}

int LegendModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Columns;
}

std::vector<LegendModel::Choice> LegendModel::choicesFor(const Symbol& symbol) const
{
    std::vector<Choice> choices{{Role::Floor}, {Role::Wall}};
    if (symbol.standsForNumbers())
        return {{symbol.role}};
    choices.insert(choices.end(), {{Role::Start}, {Role::End}, {Role::Key}});
    for (const Symbol& key : m_legend.symbols()) {
        if (key.text != symbol.text && (key.role == Role::Key || (key.role == Role::Item && key.text == symbol.key)))
            choices.push_back({Role::Door, key.text});
    }
    const auto isItsOwn = [&](const Choice& choice) { return choice.role == Role::Door && choice.key == symbol.key; };
    const bool needsPlainDoor =
        symbol.role == Role::Door ? std::ranges::none_of(choices, isItsOwn) : choices.back().role != Role::Door;
    if (needsPlainDoor)
        choices.push_back({Role::Door});
    choices.insert(choices.end(), {{Role::Item}, {Role::Portal}, {Role::Object}});
    if (exitOf(symbol.text))
        choices.push_back({Role::Arrow});
    choices.insert(choices.end(), {{Role::Route}, {Role::Outside}});
    return choices;
}

QString LegendModel::titleOf(const Choice& choice) const
{
    return choice.key.empty() ? roleTitle(choice.role, m_kind) : tr("Door for %1").arg(symbolTitle({choice.key}));
}

QVariant LegendModel::roleData(Cell cell, int role) const
{
    const Symbol& symbol = m_legend[cell];
    const Choice own{symbol.role, symbol.role == Role::Door && m_legend.keyOf(cell) ? symbol.key : std::string()};
    if (role == Qt::DisplayRole)
        return titleOf(own);
    if (role != choicesRole && role != Qt::EditRole)
        return {};
    QStringList titles;
    for (const Choice& choice : choicesFor(symbol))
        titles << titleOf(choice);
    return role == choicesRole ? QVariant(titles) : QVariant(titles.indexOf(titleOf(own)));
}

QVariant LegendModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Cell cell = m_cells[index.row()];
    const Symbol& symbol = m_legend[cell];
    if (role == textRole)
        return QString::fromStdString(symbol.text);
    if (role == Qt::DecorationRole && index.column() == SymbolColumn) {
        const auto picture = m_pictures.find(QString::fromStdString(symbol.text));
        return picture == m_pictures.end() ? QVariant() : QVariant(*picture);
    }
    const bool isText = role == Qt::DisplayRole || role == Qt::EditRole;
    if (role == Qt::TextAlignmentRole && index.column() != RoleColumn)
        return (Qt::AlignVCenter | (index.column() == SymbolColumn ? Qt::AlignHCenter : Qt::AlignRight)).toInt();
    switch (index.column()) {
    case SymbolColumn: return isText ? symbolTitle(symbol) : QVariant();
    case CountColumn: return isText && m_counts ? qint64{(*m_counts)[cell]} : QVariant();
    case RoleColumn: return roleData(cell, role);
    case CostColumn: return isText && hasOwnCost(symbol) ? typedCost(symbol.cost) : QVariant();
    default: break;
    }
    const QColor colour(colourOfSymbol(m_legend, cell, m_theme));
    if (role == Qt::AccessibleTextRole)
        return colour.name();
    return role == Qt::DecorationRole || role == Qt::EditRole ? colour : QVariant();
}

QVariant LegendModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Symbol"), tr("Cells"), tr("Role"), tr("Cost"), tr("Colour")}.value(section);
}

Qt::ItemFlags LegendModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return Qt::NoItemFlags;
    const Symbol& symbol = symbolAt(index.row());
    const bool isEditable = (index.column() == RoleColumn && !symbol.standsForNumbers()) ||
                            (index.column() == CostColumn && hasOwnCost(symbol)) || index.column() == ColourColumn;
    return QAbstractTableModel::flags(index) | (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool LegendModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    if (value == data(index, role))
        return true;
    const Cell cell = m_cells[index.row()];
    if (index.column() == ColourColumn) {
        const auto colour = value.value<QColor>();
        setSymbolColour(m_document, cell, colour.isValid() ? std::optional(colour.rgb() & RGB_MASK) : std::nullopt);
        return true;
    }
    if (index.column() == CostColumn) {
        const std::optional<double> cost = amountOf(value.toString());
        if (cost)
            setSymbolCost(m_document, cell, *cost);
        else
            emit m_document.refused(tr("A cost is a number from 0 up, not “%1”.").arg(value.toString()));
        return cost.has_value();
    }
    const std::vector<Choice> choices = choicesFor(m_legend[cell]);
    if (value.toInt() < 0 || value.toInt() >= std::ssize(choices))
        return false;
    setSymbolRole(m_document, cell, choices[value.toInt()].role, choices[value.toInt()].key);
    return true;
}

void LegendModel::setKind(GridKind kind)
{
    if (m_kind == kind)
        return;
    m_kind = kind;
    announceChange();
}

void LegendModel::setTheme(const Theme& theme)
{
    const bool isNew = m_theme.canvas != theme.canvas;
    m_theme = theme;
    if (isNew)
        announceChange();
}

void LegendModel::setPictures(const QHash<QString, QImage>& pictures)
{
    if (m_pictures == pictures)
        return;
    m_pictures = pictures;
    announceChange();
}

void LegendModel::count()
{
    if (m_counter.isRunning() || m_countedRevision == m_document.revision())
        return;
    m_countedRevision = m_document.revision();
    m_counter.start([board = m_document.board()](const Control&) { return countsToShow(board); },
                    [this](const SymbolCounts& counts) {
                        m_counts = counts;
                        if (!m_cells.empty())
                            emit dataChanged(index(0, CountColumn), index(rowCount() - 1, CountColumn));
                        emit counted();
                    });
}

void LegendModel::updateRows()
{
    const Legend& legend = m_document.board().legend;
    if (legend == m_legend)
        return;
    std::vector<Cell> cells;
    for (int cell = 0; cell < legend.size(); ++cell) {
        if (legend.role(static_cast<Cell>(cell)) != Role::Missing)
            cells.push_back(static_cast<Cell>(cell));
    }
    if (cells == m_cells) {
        m_legend = legend;
        announceChange();
        return;
    }
    beginResetModel();
    m_legend = legend;
    m_cells = std::move(cells);
    endResetModel();
}

void LegendModel::announceChange()
{
    if (!m_cells.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, Columns - 1));
}

} // namespace gridwright

#include "window/ui/grid/symbol_palette.h"

#include "io/messages/cell_messages.h"
#include "render/fixed_font.h"
#include "window/ui/grid/grid_page.h"

#include <QIdentityProxyModel>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace gridwright {
namespace {

constexpr int swatchSide = 27;
// A symbol of one or two characters has the usual font size. A longer one shrinks to fit its swatch.
constexpr int usualSymbolPixels = 13;
constexpr int minSymbolPixels = 6;
constexpr int longSymbolTotalPixels = 30;
/// The symbol is white on a swatch that is darker than this grey, and otherwise black.
constexpr int darkSwatchGrey = 150;

/// Gives each symbol of the legend a tooltip and an accessible text that include its role.
class NamedSymbols : public QIdentityProxyModel {
public:
    using QIdentityProxyModel::QIdentityProxyModel;

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (index.column() != LegendModel::SymbolColumn || (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole))
            return QIdentityProxyModel::data(index, role);
        const QString name = index.data().toString() + QStringLiteral(" – ") +
                             index.siblingAtColumn(LegendModel::RoleColumn).data().toString();
        return role == Qt::ToolTipRole ? "<qt>" + name.toHtmlEscaped() : name;
    }
};

class SwatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {swatchSide, swatchSide};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto colour = index.siblingAtColumn(LegendModel::ColourColumn).data(Qt::DecorationRole).value<QColor>();
        const QRectF swatch = QRectF(option.rect).adjusted(3.5, 3.5, -3.5, -3.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(option.palette.color(QPalette::Active, QPalette::Highlight),
                                 option.state.testFlag(QStyle::State_HasFocus) ? 3 : 2));
            painter->drawRoundedRect(swatch.adjusted(-2.5, -2.5, 2.5, 2.5), 5, 5);
        }
        painter->setPen(option.palette.color(QPalette::Mid));
        painter->setBrush(colour);
        painter->drawRoundedRect(swatch, 3, 3);

        if (const auto picture = index.data(Qt::DecorationRole).value<QImage>(); !picture.isNull()) {
            painter->setRenderHint(QPainter::SmoothPixmapTransform);
            painter->drawImage(swatch.adjusted(1.5, 1.5, -1.5, -1.5), picture);
            painter->restore();
            return;
        }
        const QString text = index.data(LegendModel::textRole).toString();
        QFont font = fixedFont();
        font.setBold(true);
        font.setPixelSize(text.size() > 2
                              ? std::max(longSymbolTotalPixels / static_cast<int>(text.size()), minSymbolPixels)
                              : usualSymbolPixels);
        painter->setFont(font);
        painter->setPen(qGray(colour.rgb()) < darkSwatchGrey ? Qt::white : Qt::black);
        painter->drawText(swatch, Qt::AlignCenter, text);
        painter->restore();
    }
};

} // namespace

SymbolPalette::SymbolPalette(DocumentTabs& tabs) : m_tabs(tabs), m_symbols(new NamedSymbols(this))
{
    setObjectName("palette");
    setAccessibleName(tr("Symbol to draw with"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setEditTriggers(NoEditTriggers);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    viewport()->setAutoFillBackground(false);
    setItemDelegate(new SwatchDelegate(this));
    setModel(m_symbols);
    connect(&tabs, &DocumentTabs::changed, this, &SymbolPalette::showCurrentSymbol);
    // A click on the current symbol switches back to the pen.
    connect(this, &QListView::clicked, this, &SymbolPalette::choose);
    connect(this, &QListView::activated, this, [this] { m_tabs.current()->setFocus(); });
}

QSize SymbolPalette::sizeHint() const
{
    return {swatchSide, 4 * swatchSide};
}

QSize SymbolPalette::minimumSizeHint() const
{
    return {swatchSide, swatchSide};
}

void SymbolPalette::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        setAccessibleName(tr("Symbol to draw with"));
    if (event->type() == QEvent::PaletteChange)
        showCurrentSymbol();
    QListView::changeEvent(event);
}

void SymbolPalette::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QListView::currentChanged(current, previous);
    if (hasFocus() && !m_isUpdating && previous.isValid())
        choose(current);
}

void SymbolPalette::choose(const QModelIndex& index)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    if (GridPage* page = m_tabs.ready(); page && index.isValid())
        page->input().chooseSymbol(page->session().legendModel().symbolAt(index.row()).text);
}

void SymbolPalette::showCurrentSymbol()
{
    if (m_isUpdating)
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    if (LegendModel* wanted = m_tabs.current() ? &m_tabs.current()->session().legendModel() : nullptr;
        m_symbols->sourceModel() != wanted)
        m_symbols->setSourceModel(wanted);
    GridPage* const page = m_tabs.ready();
    if (!page)
        return;
    LegendModel& legend = page->session().legendModel();
    legend.setTheme(themeFor(palette()));
    const Symbol drawn = page->input().symbol();
    const bool isDrawing = toolTable()[page->input().tool()].draws;
    clearSelection();
    for (int row = 0; row < legend.rowCount(); ++row) {
        const Symbol& symbol = legend.symbolAt(row);
        if (const bool hasOwnTool = isPlacedByItsTool(symbol, page->board()); isRowHidden(row) != hasOwnTool)
            setRowHidden(row, hasOwnTool);
        if (isDrawing && symbol.text == drawn.text)
            setCurrentIndex(model()->index(row, 0));
    }
}

} // namespace gridwright

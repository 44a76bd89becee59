#include "window/ui/panels/legend_delegate.h"

#include "render/fixed_font.h"
#include "window/document/grid/legend_model.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QPainter>

namespace gridwright {

void LegendDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    if (index.column() == LegendModel::SymbolColumn) {
        constexpr int pictureSide = 18;
        option->font = fixedFont();
        option->font.setBold(true);
        option->decorationSize = {pictureSide, pictureSide};
    } else {
        option->features.setFlag(QStyleOptionViewItem::HasDecoration, false);
        option->icon = {};
    }
}

void LegendDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    if (index.column() == LegendModel::ColourColumn) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.palette.color(QPalette::Mid));
        painter->setBrush(index.data(Qt::DecorationRole).value<QColor>());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(6.5, 4.5, -6.5, -4.5), 3, 3);
        painter->restore();
    } else if (index.column() == LegendModel::RoleColumn && index.flags().testFlag(Qt::ItemIsEditable)) {
        QStyleOptionViewItem arrow = option;
        arrow.rect = {option.rect.right() - 9, option.rect.center().y() - 3, 8, 8};
        QApplication::style()->drawPrimitive(QStyle::PE_IndicatorArrowDown, &arrow, painter);
    }
}

QWidget* LegendDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                      const QModelIndex& index) const
{
    if (index.column() != LegendModel::RoleColumn)
        return index.column() == LegendModel::CostColumn ? QStyledItemDelegate::createEditor(parent, option, index)
                                                         : nullptr;
    auto* list = new QComboBox(parent);
    list->setAccessibleName(tr("Role of %1").arg(index.siblingAtColumn(LegendModel::SymbolColumn).data().toString()));
    list->addItems(index.data(LegendModel::choicesRole).toStringList());
    list->setMaxVisibleItems(list->count());
    list->view()->setMinimumWidth(list->sizeHint().width());
    connect(list, &QComboBox::activated, this, &LegendDelegate::finishChoice);
    QMetaObject::invokeMethod(list, &QComboBox::showPopup, Qt::QueuedConnection);
    return list;
}

void LegendDelegate::finishChoice()
{
    auto* list = qobject_cast<QWidget*>(sender());
    emit commitData(list);
    emit closeEditor(list);
}

void LegendDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    if (auto* list = qobject_cast<QComboBox*>(editor))
        list->setCurrentIndex(index.data(Qt::EditRole).toInt());
    else
        QStyledItemDelegate::setEditorData(editor, index);
}

void LegendDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const
{
    if (const auto* list = qobject_cast<QComboBox*>(editor))
        model->setData(index, list->currentIndex());
    else
        QStyledItemDelegate::setModelData(editor, model, index);
}

} // namespace gridwright

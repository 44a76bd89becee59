#include "window/ui/grid/view/cell_delegate.h"

#include "render/scene/cell_colours.h"
#include "window/document/grid/grid_model.h"

#include <QKeyEvent>
#include <QPainter>

namespace gridwright {

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    if (!m_pass.scene)
        return;
    const Scene& scene = *m_pass.scene;
    const Position at{index.row(), index.column()};
    if (m_pass.layer == Layer::Face) {
        const Stamper stamper(*painter, scene, m_pass.stamps);
        const auto face = index.data(GridModel::FaceRole).value<CellFace>();
        stamper.stampFace(at, face);
        stamper.stampSigns(at, face, index.data(GridModel::ResultRole).value<CellResult>());
        return;
    }
    const auto colour = index.data(Qt::BackgroundRole).value<QColor>();
    QRect inner = option.rect;
    if (scene.showsGridLines()) {
        painter->fillRect(inner, QColor(underGridLine(colour.rgb(), scene.theme)));
        inner.adjust(0, 0, at.column + 1 < scene.board.grid.columns() ? -1 : 0,
                     at.row + 1 < scene.board.grid.rows() ? -1 : 0);
    }
    painter->fillRect(inner, colour);
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const
{
    m_editor = new QLineEdit(parent);
    m_editor->setAlignment(Qt::AlignCenter);
    m_editor->setAccessibleName(index.data(Qt::AccessibleTextRole).toString());
    return m_editor;
}

void CellDelegate::destroyEditor(QWidget* editor, const QModelIndex& index) const
{
    if (editor == m_editor)
        m_editor.clear();
    QStyledItemDelegate::destroyEditor(editor, index);
}

void CellDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const
{
    const int side = editor->sizeHint().height();
    QRect geometry({}, option.rect.size().expandedTo({side * 2, side}));
    geometry.moveCenter(option.rect.center());
    editor->setGeometry(geometry);
}

// Qt handles Enter in a queued call. By then the next key may have gone into the editor, or may have closed it.
bool CellDelegate::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_editor)
        return false;
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return QStyledItemDelegate::eventFilter(watched, event);
    emit commitData(m_editor);
    if (m_editor)
        emit closeEditor(m_editor);
    return true;
}

} // namespace gridwright

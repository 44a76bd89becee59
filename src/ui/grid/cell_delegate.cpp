#include "ui/grid/cell_delegate.h"

#include <QKeyEvent>

namespace gridwright {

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
    QRect place({}, option.rect.size().expandedTo({side * 2, side}));
    place.moveCenter(option.rect.center());
    editor->setGeometry(place);
}

// Qt answers Enter only later, by when the next key has gone into the editor, or has closed it already.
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

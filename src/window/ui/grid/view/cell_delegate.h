#pragma once

#include "render/scene/stamps.h"

#include <QLineEdit>
#include <QPointer>
#include <QStyledItemDelegate>

namespace gridwright {

/// Paints a cell that is large enough to read, using the data of the GridModel. It edits a cell in a line edit that
/// stays usable however small the cell is.
class CellDelegate : public QStyledItemDelegate {
public:
    enum class Layer { Background, Face };
    /// Describes the pass over the cells that paint() belongs to. Without a scene, paint() does nothing.
    struct Pass {
        const Scene* scene = nullptr;
        StampCache* stamps = nullptr;
        Layer layer = Layer::Background;
    };

    using QStyledItemDelegate::QStyledItemDelegate;

    void setPass(const Pass& pass) { m_pass = pass; }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    /// Returns the open editor, or null.
    QLineEdit* editor() const { return m_editor; }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void destroyEditor(QWidget* editor, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Pass m_pass;
    mutable QPointer<QLineEdit> m_editor;
};

} // namespace gridwright

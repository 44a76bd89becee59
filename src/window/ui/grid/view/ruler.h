#pragma once

#include "render/scene/cell_layout.h"

#include <QWidget>

namespace gridwright {

/// The numbers of the columns above a grid, or of the rows beside it.
class Ruler : public QWidget {
public:
    Ruler(Qt::Orientation orientation, QWidget* parent);

    /// How thick it must be for that many rows or columns.
    int thicknessFor(int count) const;
    /// `marked` is the row or column to highlight, or -1.
    void follow(const CellLayout& layout, int count, int highlighted);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont numberFont() const;

    bool m_isHorizontal;
    CellLayout m_layout;
    int m_count = 0;
    int m_highlighted = -1;
};

} // namespace gridwright

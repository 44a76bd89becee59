#pragma once

#include "render/scene/cell_layout.h"

#include <QWidget>

namespace gridwright {

/// Shows the numbers of the columns above a grid, or those of the rows beside it.
class Ruler : public QWidget {
public:
    Ruler(Qt::Orientation orientation, QWidget* parent);

    /// Returns the thickness that the ruler needs for that many rows or columns.
    int thicknessFor(int count) const;
    /// `highlighted` is a row or column, or -1 for none.
    void follow(const CellLayout& layout, const Tiling& tiling, int count, int highlighted);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont numberFont() const;

    bool m_isHorizontal;
    CellLayout m_layout;
    Tiling m_tiling;
    int m_count = 0;
    int m_highlighted = -1;
};

} // namespace gridwright

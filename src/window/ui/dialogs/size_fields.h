#pragma once

#include "core/grid/reshape.h"

#include <QWidget>

#include <memory>

namespace gridwright {

namespace Ui {
class SizeFields;
}

/// Asks for the width and the height of a grid, in rooms if it has rooms, and says why a size will not do.
class SizeFields : public QWidget {
    Q_OBJECT

public:
    explicit SizeFields(QWidget* parent = nullptr);
    ~SizeFields() override;

    /// `size` counts cells. For a new grid, its kind sets the smallest size.
    void offer(GridSize size, const Tiling& tiling, std::optional<BlankKind> newKind = {});
    /// Returns the size in cells.
    GridSize gridSize() const;

signals:
    void validityChanged(bool isValid);

private:
    void validate();

    std::unique_ptr<Ui::SizeFields> m_ui;
    Tiling m_tiling;
    std::optional<BlankKind> m_newKind;
};

} // namespace gridwright

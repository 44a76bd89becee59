#pragma once

#include "window/ui/grid_tabs.h"

#include <QListView>

namespace gridwright {

/// Shows the current grid's symbols in their colours. Choosing one makes the tools draw with it.
class SymbolPalette : public QListView {
    Q_OBJECT

public:
    explicit SymbolPalette(GridTabs& tabs);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void choose(const QModelIndex& index);
    void showCurrentSymbol();

    GridTabs& m_tabs;
    bool m_isUpdating = false;
};

} // namespace gridwright

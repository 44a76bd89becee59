#pragma once

#include "window/ui/document_tabs.h"

#include <QListView>

class QAbstractProxyModel;

namespace gridwright {

/// Shows the current grid's symbols in their colours. Choosing one makes the tools draw with it. The start and the end
/// are left out, because they have tools of their own.
class SymbolPalette : public QListView {
    Q_OBJECT

public:
    explicit SymbolPalette(DocumentTabs& tabs);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void choose(const QModelIndex& index);
    void showCurrentSymbol();

    DocumentTabs& m_tabs;
    QAbstractProxyModel* m_symbols;
    bool m_isUpdating = false;
};

} // namespace gridwright

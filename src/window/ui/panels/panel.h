#pragma once

#include "window/ui/grid_tabs.h"

#include <QStyledItemDelegate>

class QAbstractItemView;
class QAbstractProxyModel;
class QLabel;

namespace gridwright {

/// The content of a dock that tells of the current grid. It does no work while it cannot be seen.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(GridTabs& tabs);

    /// Whether its dock is open and in front.
    void setInSight(bool inSight);

protected:
    /// The current page, if its grid is ready.
    GridPage* page() const { return m_tabs.ready(); }
    void refreshIfInSight();
    /// Comes often, so it should return quickly when nothing has changed.
    virtual void refresh() = 0;
    /// Words and colours everything anew, before the next refresh().
    virtual void restyle() = 0;
    void changeEvent(QEvent* event) override;
    /// The view shows that model of whichever page is current, through `proxy`.
    void showModel(QAbstractItemView& view, QAbstractProxyModel* proxy,
                   std::function<QAbstractItemModel*(GridSession&)> modelOf);
    /// The wheel scrolls the panel, and does not change the list or the number that happens to be under the pointer.
    void keepWheelForScrolling();
    bool eventFilter(QObject* watched, QEvent* event) override;

    /// Returns whether the text is new. An empty label is hidden.
    static bool showText(QLabel& label, const QString& text);

private:
    GridTabs& m_tabs;
    bool m_isInSight = false;
};

/// Puts an icon beside those texts for which a function gives one.
class IconDelegate : public QStyledItemDelegate {
public:
    using IconOf = std::function<QIcon(const QModelIndex&)>;

    IconDelegate(QObject* parent, IconOf iconOf) : QStyledItemDelegate(parent), m_iconOf(std::move(iconOf)) {}

    /// The icon that an item names in its signRole.
    static QIcon signOf(const QModelIndex& index);

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    IconOf m_iconOf;
};

} // namespace gridwright

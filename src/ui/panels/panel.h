#pragma once

#include "ui/grid_tabs.h"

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
    bool isInSight() const { return m_isInSight; }
    /// Comes often, so it should return quickly when nothing has changed.
    virtual void refresh() = 0;
    /// Words and colours everything anew, before the next refresh().
    virtual void restyle() = 0;
    void changeEvent(QEvent* event) override;

    /// Returns whether the text is new. An empty label is hidden.
    static bool showText(QLabel& label, const QString& text);

private:
    GridTabs& m_tabs;
    bool m_isInSight = false;
};

/// Tells whether a shared value is another than at the last look, without keeping it alive.
class ValueWatch {
public:
    bool isNew(const std::shared_ptr<const void>& value)
    {
        const bool differs = !m_seen || m_seen->owner_before(value) || value.owner_before(*m_seen);
        m_seen = value;
        return differs;
    }
    void forget() { m_seen.reset(); }

private:
    std::optional<std::weak_ptr<const void>> m_seen;
};

} // namespace gridwright

#pragma once

#include "window/ui/banner.h"
#include "window/ui/grid/grid_filing.h"
#include "window/ui/grid/tools/grid_input.h"

namespace gridwright {

class PlaybackBar;

/// The content of one tab: a grid's session and view, and a banner that reports problems.
class GridPage : public QWidget {
    Q_OBJECT

public:
    explicit GridPage(std::unique_ptr<GridDocument> document = std::make_unique<GridDocument>());
    ~GridPage() override;

    GridSession& session() { return m_session; }
    GridDocument& document() { return m_session.document(); }
    const Board& board() { return document().board(); }
    GridView& view() { return *m_view; }
    GridInput& input() { return *m_input; }
    Banner& banner() { return *m_banner; }
    GridFiling& filing() { return *m_filing; }
    /// Fits the grid into the space above the banners that are shown now.
    void makeSpaceForBanners();
    /// Like Banner::say(), but waits until the grid is open, and adds the text to any message about the opening.
    void sayOnceOpen(Banner::Tone tone, const QString& text);

signals:
    /// Reports a success that needs only a short message in the status line.
    void remarked(const QString& text);

private:
    GridSession m_session;
    Banner* m_banner;
    GridView* m_view;
    GridInput* m_input;
    PlaybackBar* m_playbackBar;
    GridFiling* m_filing;
    QString m_refusal; ///< This is the last reason why a change or a command was refused.
};

} // namespace gridwright

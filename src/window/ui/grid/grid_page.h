#pragma once

#include "window/ui/banner.h"
#include "window/ui/grid/grid_filing.h"
#include "window/ui/grid/tools/grid_input.h"

namespace gridwright {

class PlaybackBar;

/// One tab: a grid's session and view, with a banner that tells of anything wrong with its file.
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
    /// Fits the grid above what the banners say now.
    void makeSpaceForBanners();
    /// Like Banner::say(), but what opening has to say does not replace it.
    void sayOnceOpen(Banner::Tone tone, const QString& text);

signals:
    /// Something went well, and a passing line is enough to say so.
    void remarked(const QString& text);

private:
    GridSession m_session;
    Banner* m_banner;
    GridView* m_view;
    GridInput* m_input;
    PlaybackBar* m_playbackBar;
    GridFiling* m_filing;
};

} // namespace gridwright

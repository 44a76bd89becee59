#pragma once

#include "window/ui/panels/panel.h"

namespace gridwright {

namespace Ui {
class PicturePanel;
}

/// Shows and changes how the current picture is read: which page and maze, its corners, its ink and its cells.
class PicturePanel : public Panel {
    Q_OBJECT

public:
    explicit PicturePanel(DocumentTabs& tabs);
    ~PicturePanel() override;

    /// Whether the page's grid comes from a picture whose reading can be changed.
    static bool suits(GridPage* page);

private:
    void refresh() override;
    void restyle() override;
    /// Reads the picture again once the user pauses.
    void readAgain(const std::function<void(FilePart&)>& change);
    /// Like readAgain(), for a change of how the same maze is read.
    void adjust(const std::function<void(PictureSetup&)>& change);
    void connectChoosers();
    void connectSettings();
    void showChoosers(const Source& source);

    std::unique_ptr<Ui::PicturePanel> m_ui;
    QPointer<GridPage> m_adjusted;
    FilePart m_wanted;
    QTimer m_adjustTimer;
};

} // namespace gridwright

#pragma once

#include <QPointer>
#include <QWidget>

#include <memory>

class QListWidgetItem;

namespace gridwright {

class GridPage;
struct TiledLevel;

namespace Ui {
class LayerBox;
}

/// Lists the layers of a Tiled map, where the user ticks those that hold the walls. It is hidden for any other grid.
class LayerBox : public QWidget {
    Q_OBJECT

public:
    explicit LayerBox(QWidget* parent = nullptr);
    ~LayerBox() override;

    /// `page` may be null.
    void showLayersOf(GridPage* page);

protected:
    void changeEvent(QEvent* event) override;

private:
    void listLayers();
    void chooseTickedLayers(QListWidgetItem* changed);

    std::unique_ptr<Ui::LayerBox> m_ui;
    QPointer<GridPage> m_page;
    std::weak_ptr<const TiledLevel> m_listed;
};

} // namespace gridwright

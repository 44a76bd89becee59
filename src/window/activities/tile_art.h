#pragma once

#include "render/tiles/level_art.h"
#include "window/document/grid/grid_document.h"

namespace gridwright {

/// Keeps the picture of a Tiled map's tiles up to date while the user draws.
class TileArt : public QObject {
    Q_OBJECT

public:
    explicit TileArt(const GridDocument& document);

    /// It is empty for any other grid. It may lag behind the last edit.
    const LevelArt& art() const { return m_art; }
    /// Whether the image shows the document's map, with cells of the shape that the board has now.
    bool isShowable() const;
    bool isRunning() const { return m_worker.isRunning(); }

signals:
    void changed();

private:
    void update();

    const GridDocument& m_document;
    LevelArt m_art;
    std::uint64_t m_revision = 0; ///< The revision of the document for which work was last started.
    Worker m_worker;
};

} // namespace gridwright

#include "window/activities/tile_art.h"

namespace gridwright {

TileArt::TileArt(const GridDocument& document) : m_document(document)
{
    connect(&document, &GridDocument::boardChanged, this, &TileArt::update);
    update();
}

bool TileArt::isShowable() const
{
    return !m_art.image.isNull() && m_document.source().level && m_art.board.tiling == m_document.board().tiling &&
           m_art.board.grid.size() == m_document.board().grid.size();
}

void TileArt::update()
{
    const std::shared_ptr<const TiledLevel>& level = m_document.source().level;
    if (!level) {
        m_worker.cancel();
        if (std::exchange(m_art, {}).level)
            emit changed();
        return;
    }
    // Work that is under way is left to finish, so that the picture also follows a long stroke.
    if (m_worker.isRunning() || m_revision == m_document.revision())
        return;
    m_revision = m_document.revision();
    m_worker.start([level, board = m_document.board(),
                    earlier = m_art](const Control& control) { return LevelArt::of(level, board, earlier, control); },
                   [this](LevelArt art) {
                       m_art = std::move(art);
                       emit changed();
                       update();
                   });
}

} // namespace gridwright

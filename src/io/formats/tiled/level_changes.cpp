#include "io/formats/tiled/level_changes.h"

#include "io/formats/legend/flipped_tiles.h"

#include <charconv>

namespace gridwright {

namespace {

TileNumber tileAfterChange(const TiledLevel& level, const WallLayer& walls, TileNumber old, const LevelChange& change)
{
    const bool blocked = level.blocks(walls, old);
    if (walls.layer != level.main.layer)
        return blocked && !change.isWall ? walls.usualFloor : old;
    const TileNumber wanted = change.tile.value_or(change.isWall ? walls.usualWall : walls.usualFloor);
    // If the wall that was erased lay in another layer, the floor under it shows again.
    const bool wasHidden = level.symbolIsWall[level.grid.at(change.at)] && !blocked;
    const bool keepsOld = wanted == withoutFlips(old) || (wasHidden && wanted == walls.usualFloor);
    return keepsOld ? old : wanted;
}

/// Returns a chunk of Tiled's usual size that holds the tile, and agrees with any chunks that it overlaps.
TileChunk newChunkAround(Position tile, Area bounds, const std::vector<TileChunk>& others)
{
    constexpr int side = 16;
    TileChunk chunk{Area::at({tile.row & -side, tile.column & -side}, {side, side}).intersected(bounds)};
    chunk.tiles.resize(static_cast<std::size_t>(chunk.area.size().cells()));
    for (const TileChunk& other : others) {
        const Area shared = other.area.intersected(chunk.area);
        for (Position at{shared.top, 0}; at.row < shared.bottom; ++at.row) {
            for (at.column = shared.left; at.column < shared.right; ++at.column)
                chunk.tiles[chunk.indexOf(at)] = other.tiles[other.indexOf(at)];
        }
    }
    return chunk;
}

} // namespace

std::optional<TileNumber> tileOfSymbol(std::string_view text)
{
    TileNumber tile = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), tile);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(tile) : std::nullopt;
}

std::vector<LevelChange> changesToLevel(const TiledLevel& level, const Board& board)
{
    // For each value of the level's cells, the board's value with the same text.
    std::vector<std::optional<Cell>> sameInBoard;
    sameInBoard.reserve(level.symbols.size());
    for (const std::string& text : level.symbols)
        sameInBoard.push_back(board.legend.find(text));
    std::vector<LevelChange> changes;
    for (Position at; at.row < board.grid.rows(); ++at.row) {
        for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
            const Cell old = level.grid.at(at);
            if (sameInBoard[old] == board.grid.at(at))
                continue;
            const LevelChange change{at, board.isWall(at), tileOfSymbol(board.textAt(at))};
            // A mark such as S lies on the floor, and does not replace it.
            if (change.tile || change.isWall || level.symbolIsWall[old])
                changes.push_back(change);
        }
    }
    return changes;
}

bool holdsChanges(const TiledLevel& saved, const TiledLevel& original, const Board& board)
{
    if (saved.grid.size() != board.grid.size())
        return false;
    const std::vector<LevelChange> changes = changesToLevel(original, board);
    auto next = changes.begin();
    for (Position at; at.row < board.grid.rows(); ++at.row) {
        for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
            const bool isChanged = next != changes.end() && next->at == at;
            const bool isWall = isChanged ? (next++)->isWall : original.symbolIsWall[original.grid.at(at)];
            // The user may have given a tile another role than the map does, so the same tile is right too.
            const Cell cell = saved.grid.at(at);
            if (saved.symbolIsWall[cell] != isWall && saved.symbols[cell] != board.textAt(at))
                return false;
        }
    }
    return true;
}

std::vector<TileChunk> chunksAfterChanges(const TiledLevel& level, const WallLayer& walls,
                                          const std::vector<LevelChange>& changes)
{
    const Area bounds = level.map->geometry.bounds;
    std::vector<bool> isInAChunk(changes.size());
    const auto applyTo = [&](TileChunk& chunk) {
        for (int row = chunk.area.top; row < chunk.area.bottom; ++row) {
            const Position first = Position{row, chunk.area.left} - bounds.corner();
            for (auto change = std::ranges::lower_bound(changes, first, {}, &LevelChange::at);
                 change != changes.end() && chunk.area.contains(change->at + bounds.corner()) &&
                 change->at.row == first.row;
                 ++change) {
                if (const auto index = change - changes.begin(); !isInAChunk[index]) {
                    isInAChunk[index] = true;
                    TileNumber& tile = chunk.tiles[chunk.indexOf(change->at + bounds.corner())];
                    tile = tileAfterChange(level, walls, tile, *change);
                }
            }
        }
    };
    std::vector<TileChunk> chunks = walls.layer->chunks;
    // Where chunks overlap, the last one counts.
    std::for_each(chunks.rbegin(), chunks.rend(), applyTo);
    for (std::size_t index = 0; index < changes.size() && level.map->isInfinite; ++index) {
        if (!isInAChunk[index] && walls.layer->hasTiles() && tileAfterChange(level, walls, 0, changes[index]) != 0) {
            chunks.push_back(newChunkAround(changes[index].at + bounds.corner(), bounds, chunks));
            applyTo(chunks.back());
        }
    }
    return chunks;
}

} // namespace gridwright

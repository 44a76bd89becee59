#pragma once

#include "io/formats/tiled/compression.h"
#include "io/formats/tiled/map_patch.h"

#include <span>

// The ways in which Tiled encodes the tiles of a layer or of a chunk.

namespace gridwright {

/// A tile's number in its map, with the bits that flip it. It is 0 for an empty cell.
using TileNumber = std::uint32_t;

struct TileEncoding {
    enum class Form {
        Numbers,  ///< CSV, or an array in JSON.
        Elements, ///< An XML element for each tile.
        Base64,
    };

    Form form = Form::Numbers;
    std::optional<Compression> compression;

    static Expected<TileEncoding, FormatIssue> ofLayer(const MapElement& layer, MapSyntax syntax);
};

/// The text must hold exactly `count` tiles. The details of an error lack the layer's name, which comes first.
Expected<std::vector<TileNumber>, FormatIssue> decodeTiles(std::string_view text, TileEncoding encoding,
                                                           std::int64_t count);

/// Changes the text, which holds the tiles `before`, so that it holds those `after`.
void patchTiles(MapPatch& patch, std::string_view text, TileEncoding encoding, std::span<const TileNumber> before,
                std::span<const TileNumber> after);

/// Returns the text for tiles that the file does not have yet. Each row has `width` of them.
std::string encodeTiles(std::span<const TileNumber> tiles, int width, TileEncoding encoding,
                        const std::string& newline);

} // namespace gridwright

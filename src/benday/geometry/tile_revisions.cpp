#include "benday/geometry/tile_revisions.hpp"

#include "benday/core/assert.hpp"

namespace benday {
namespace {

int tiles_along(int texels) {
    BENDAY_ASSERT(texels >= 0);
    return (texels + TileRevisions::tile_side - 1) / TileRevisions::tile_side;
}

} // namespace

TileRevisions::TileRevisions(ivec2 picture)
    : picture_(picture), columns_(tiles_along(picture.x)),
      revisions_(static_cast<std::size_t>(columns_) * tiles_along(picture.y)) {}

void TileRevisions::touch(ivec2 texel) {
    ++revisions_[texel.y / tile_side * columns_ + texel.x / tile_side];
}

std::vector<TileRevisions::Tile> TileRevisions::catch_up(TileRevisions& seen) const {
    std::vector<Tile> changed;
    for (int tile = 0; tile < std::ssize(revisions_); ++tile) {
        if (seen.picture_ != picture_ || seen.revisions_[tile] != revisions_[tile]) {
            const ivec2 corner = ivec2{tile % columns_, tile / columns_} * tile_side;
            changed.push_back({corner, glm::min(picture_ - corner, tile_side)});
        }
    }
    seen = *this;
    return changed;
}

} // namespace benday

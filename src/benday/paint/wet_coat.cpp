#include "benday/paint/wet_coat.hpp"

namespace benday {

WetCoat::WetCoat(const PaintMap& map)
    : map_(map), picture_(std::make_shared<LiveImage>(map.surface().atlas().size)) {}

LiveImageRef WetCoat::picture() {
    const ivec2 size = picture_->image().size;
    for (const TileRevisions::Tile& tile : map_.revisions().catch_up(seen_)) {
        // Softening carries a change one texel beyond its tile.
        const ivec2 low = glm::max(tile.corner - 1, 0);
        const ivec2 end = glm::min(tile.corner + tile.size + 1, size);
        for (int y = low.y; y < end.y; ++y) {
            for (int x = low.x; x < end.x; ++x) {
                picture_->set({x, y}, softened({x, y}));
            }
        }
    }
    return picture_;
}

Colour WetCoat::softened(ivec2 texel) const {
    const ivec2 last = picture_->image().size - 1;
    vec3 shares{};
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            const int team = map_.team_at(glm::clamp(texel + ivec2{x, y}, ivec2{0}, last));
            if (team != PaintMap::bare) {
                shares[team] += 1.0f / 9;
            }
        }
    }
    return to_colour(shares);
}

} // namespace benday

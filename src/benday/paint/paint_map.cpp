#include "benday/paint/paint_map.hpp"

#include "benday/core/hash.hpp"

namespace benday {

PaintMap::PaintMap(std::shared_ptr<const Paintable> surface)
    : surface_(std::move(surface)), size_(surface_->atlas().size),
      owners_(static_cast<std::size_t>(size_.x) * size_.y, '\0'), revisions_(size_) {}

const Paintable& PaintMap::surface() const {
    return *surface_;
}

int PaintMap::dab(const Paintable::Spot& spot, float radius, int team) {
    const Atlas& atlas = surface_->atlas();
    const Chart& chart = atlas.charts.at(spot.chart);
    const vec2 centre = spot.uv * vec2{size_};
    const float reach = radius * atlas.texels_per_metre;
    const ivec2 low = glm::max(ivec2{centre - reach}, chart.corner);
    const ivec2 high = glm::min(ivec2{centre + reach}, chart.corner + chart.size - 1);

    const int score_before = score_.at(team);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const ivec2 texel{x, y};
            const int before = team_at(texel);
            if (before == team || !within(vec2{texel} + 0.5f, centre, reach)) {
                continue;
            }
            owners_[texel_number(texel, size_)] = static_cast<char>(team + 1);
            revisions_.touch(texel);
            if (surface_->scores(texel)) {
                ++score_.at(team);
                score_.at(1 - team) -= before == bare ? 0 : 1;
            }
        }
    }
    return score_.at(team) - score_before;
}

int PaintMap::team_at(ivec2 texel) const {
    return owners_[texel_number(texel, size_)] - 1;
}

PaintMap::Counts PaintMap::score() const {
    return score_;
}

PaintMap::Counts PaintMap::count_afresh() const {
    Counts counts{};
    for (const Texel& texel : surface_->scoring_texels()) {
        if (team_at(texel.at) != bare) {
            ++counts.at(team_at(texel.at));
        }
    }
    return counts;
}

const TileRevisions& PaintMap::revisions() const {
    return revisions_;
}

std::uint64_t PaintMap::hash() const {
    return hash_text(owners_);
}

} // namespace benday

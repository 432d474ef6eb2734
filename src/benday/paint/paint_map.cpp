#include "benday/paint/paint_map.hpp"

#include "benday/core/error.hpp"
#include "benday/core/hash.hpp"

#include <algorithm>

namespace benday {

PaintMap::PaintMap(std::shared_ptr<const Paintable> surface)
    : surface_(std::move(surface)), size_(surface_->atlas().size),
      coverage_{std::string(static_cast<std::size_t>(size_.x) * size_.y, '\0')}, revisions_(size_) {
}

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

    const int score_before = coverage_.score.at(team);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const ivec2 texel{x, y};
            const int before = team_at(texel);
            if (before == team || !within(vec2{texel} + 0.5f, centre, reach)) {
                continue;
            }
            coverage_.owners[texel_number(texel, size_)] = static_cast<char>(team + 1);
            revisions_.touch(texel);
            if (surface_->scores(texel)) {
                ++coverage_.score.at(team);
                coverage_.score.at(1 - team) -= before == bare ? 0 : 1;
            }
        }
    }
    return coverage_.score.at(team) - score_before;
}

int PaintMap::team_at(ivec2 texel) const {
    return coverage_.owners[texel_number(texel, size_)] - 1;
}

PaintMap::Counts PaintMap::score() const {
    return coverage_.score;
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
    return hash_text(coverage_.owners);
}

const PaintMap::Coverage& PaintMap::state() const {
    return coverage_;
}

void PaintMap::set_state(Coverage coverage) {
    if (coverage.owners.size() != coverage_.owners.size()) {
        throw Error("the snapshot's paint is of another surface");
    }
    const std::string_view before = coverage_.owners;
    const std::string_view after = coverage.owners;
    for (int y = 0; y < size_.y; ++y) {
        for (int x = 0; x < size_.x; x += TileRevisions::tile_side) {
            const auto first = texel_number({x, y}, size_);
            const int count = std::min(TileRevisions::tile_side, size_.x - x);
            if (before.substr(first, count) != after.substr(first, count)) {
                revisions_.touch({x, y});
            }
        }
    }
    coverage_ = std::move(coverage);
}

} // namespace benday

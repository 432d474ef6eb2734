#include "oddjobs/jobs/sundae_drive/city/neighbourhood.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {

Neighbourhood::Neighbourhood(std::string_view seed, Chunk origin) : roads_(seed), origin_(origin) {
    move_to(origin);
}

void Neighbourhood::move_to(Chunk origin) {
    std::vector<std::shared_ptr<const Block>> wanted;
    for (int south = -1; south <= 1; ++south) {
        for (int east = -1; east <= 1; ++east) {
            const Chunk chunk = origin + Chunk{east, south};
            const auto kept = std::ranges::find(blocks_, chunk, &Block::chunk);
            if (kept != blocks_.end()) {
                wanted.push_back(*kept);
            } else {
                wanted.push_back(std::make_shared<const Block>(make_block(roads_, chunk)));
                ++loaded_;
            }
        }
    }
    origin_ = origin;
    blocks_ = std::move(wanted);
}

const benday::EndlessRoads& Neighbourhood::roads() const {
    return roads_;
}

Chunk Neighbourhood::origin() const {
    return origin_;
}

const std::vector<std::shared_ptr<const Block>>& Neighbourhood::blocks() const {
    return blocks_;
}

const Block* Neighbourhood::block(Chunk chunk) const {
    const auto found = std::ranges::find(blocks_, chunk, &Block::chunk);
    return found == blocks_.end() ? nullptr : found->get();
}

const Block* Neighbourhood::block_at(vec2 point) const {
    return block(chunk_at(origin_, point));
}

const Block& Neighbourhood::middle() const {
    return *blocks_[blocks_.size() / 2];
}

vec2 Neighbourhood::offset_of(const Block& block) const {
    return offset_between(origin_, block.chunk);
}

benday::StreetPoint Neighbourhood::nearest_street(vec2 point) const {
    const Block& there = *block_at(glm::clamp(point, -chunk_metres, chunk_metres));
    benday::StreetPoint found = there.streets.nearest(point - offset_of(there));
    found.pose.position += offset_of(there);
    return found;
}

vec2 Neighbourhood::keep_in_street(vec2 point, float radius) const {
    const benday::StreetPoint street = nearest_street(point);
    const float most = street_edge - radius;
    if (street.gap <= most) {
        return point;
    }
    return street.pose.position + (point - street.pose.position) * (most / street.gap);
}

int Neighbourhood::loaded() const {
    return loaded_;
}

Neighbourhood::Saved Neighbourhood::state() const {
    return {origin_, loaded_};
}

void Neighbourhood::set_state(const Saved& saved) {
    move_to(saved.origin);
    loaded_ = saved.loaded;
}

} // namespace oddjobs::sundae_drive

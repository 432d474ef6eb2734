#include "oddjobs/jobs/sundae_drive/city/neighbourhood.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

constexpr int out_of_reach = 99;

/// Where a chunk lies in a square that is listed row by row, if it does.
std::optional<int> index_in(Chunk middle, int reach, Chunk chunk) {
    const std::int64_t east = std::int64_t{chunk.x} - middle.x;
    const std::int64_t south = std::int64_t{chunk.y} - middle.y;
    if (std::max(std::abs(east), std::abs(south)) > reach) {
        return std::nullopt;
    }
    return static_cast<int>((south + reach) * (2 * reach + 1) + east + reach);
}

/// Gives a square another middle. It keeps what it still needs, and makes the rest.
template <typename Item, typename Make>
void move_square(std::vector<std::shared_ptr<const Item>>& square, int reach, Chunk middle,
                 const Make& make) {
    std::vector<std::shared_ptr<const Item>> moved;
    for (int south = -reach; south <= reach; ++south) {
        for (int east = -reach; east <= reach; ++east) {
            const Chunk chunk = middle + Chunk{east, south};
            const std::optional<int> kept =
                square.empty() ? std::nullopt
                               : index_in(square[square.size() / 2]->chunk, reach, chunk);
            moved.push_back(kept ? square[*kept] : std::make_shared<const Item>(make(chunk)));
        }
    }
    square = std::move(moved);
}

} // namespace

Neighbourhood::Neighbourhood(std::string_view seed, Chunk origin) : roads_(seed), origin_(origin) {
    move_to(origin);
}

void Neighbourhood::move_to(Chunk origin) {
    origin_ = origin;
    move_square(plans_, map_reach, origin, [&](Chunk chunk) { return plan_chunk(roads_, chunk); });
    move_square(blocks_, 1, origin, [&](Chunk chunk) {
        ++loaded_;
        return make_block(roads_, *plan(chunk));
    });
    measure_distances();
}

void Neighbourhood::measure_distances() {
    distances_.assign(plans_.size(), out_of_reach);
    std::vector<int> queue{static_cast<int>(plans_.size() / 2)};
    distances_[queue.front()] = 0;
    for (std::size_t done = 0; done < queue.size(); ++done) {
        const int here = queue[done];
        for (const Heading side : benday::all_headings) {
            const std::optional<int> next =
                index_in(origin_, map_reach, plans_[here]->chunk + step(side));
            if (next && distances_[*next] == out_of_reach && plans_[here]->leads(side)) {
                distances_[*next] = distances_[here] + 1;
                queue.push_back(*next);
            }
        }
    }
}

int Neighbourhood::distance_to(Chunk chunk) const {
    const std::optional<int> index = index_in(origin_, map_reach, chunk);
    return index ? distances_[*index] : out_of_reach;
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
    const std::optional<int> index = index_in(origin_, 1, chunk);
    return index ? blocks_[*index].get() : nullptr;
}

const Block* Neighbourhood::block_at(vec2 point) const {
    return block(chunk_at(origin_, point));
}

const Block& Neighbourhood::middle() const {
    return *blocks_[blocks_.size() / 2];
}

const std::vector<std::shared_ptr<const ChunkPlan>>& Neighbourhood::plans() const {
    return plans_;
}

const ChunkPlan* Neighbourhood::plan(Chunk chunk) const {
    const std::optional<int> index = index_in(origin_, map_reach, chunk);
    return index ? plans_[*index].get() : nullptr;
}

vec2 Neighbourhood::offset_of(const ChunkPlan& plan) const {
    return offset_between(origin_, plan.chunk);
}

const Block& Neighbourhood::nearest_block(vec2 point) const {
    return *block_at(glm::clamp(point, -chunk_metres, chunk_metres));
}

benday::StreetPoint Neighbourhood::nearest_street(vec2 point) const {
    const Block& there = nearest_block(point);
    benday::StreetPoint found = there.streets.nearest(point - offset_of(there));
    found.pose.position += offset_of(there);
    return found;
}

vec2 Neighbourhood::keep_in_bounds(vec2 point, float radius) const {
    const Block& there = nearest_block(point);
    const vec2 local = point - offset_of(there);
    return point + (there.keep_in_bounds(local, radius) - local);
}

float Neighbourhood::height(vec2 point) const {
    const Block& there = nearest_block(point);
    return there.terrain.height(point - offset_of(there));
}

vec2 Neighbourhood::slope(vec2 point) const {
    const Block& there = nearest_block(point);
    return there.terrain.slope(point - offset_of(there));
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

#include "oddjobs/jobs/sundae_drive/city/chunk_plan.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::Arm;
using benday::EndlessRoads;

Address address_on(const Arm& arm, float along) {
    return {arm.side, along, arm.line.at(along)};
}

/// Both chunks at a side ask the one to the north or west, and so agree.
bool has_alley(const EndlessRoads& roads, Chunk chunk, Heading side) {
    constexpr int alley_percent = 50;
    const Chunk next = chunk + step(side);
    const auto has_room = [&](Chunk each) {
        return !is_watery(site_at(roads, each)) && !has_large_lot(roads, each);
    };
    return roads.random(glm::min(chunk, next), step(side).x == 0 ? "south alley" : "east alley")
               .percent(alley_percent) &&
           !roads.leads(chunk, side) && has_room(chunk) && has_room(next);
}

Alley make_alley(const EndlessRoads& roads, const ChunkPlan& plan, Heading side) {
    const vec2 out = direction(side);
    const vec2 hub = plan.streets.hub();
    const vec2 span =
        benday::Streets(roads, plan.chunk + step(side)).hub() + out * chunk_metres - hub;
    return {side, hub,
            hub + span * ((chunk_metres / 2 - glm::dot(hub, out)) / glm::dot(span, out))};
}

/// Takes the first place that is large enough.
std::optional<Address> place_large_lot(ChunkPlan& plan, benday::Spot spot) {
    benday::Roadside roadside(plan.streets);
    spot.offset = front_offset + 1;
    for (const Arm& arm : plan.streets.arms()) {
        for (int along = 22; along < 40; ++along) {
            for (const float side : {1.0f, -1.0f}) {
                spot.along = static_cast<float>(along);
                spot.side = side;
                if (roadside.claim(footprint_at(arm, spot), street_edge)) {
                    plan.large_lot = footprint_at(arm, spot);
                    return address_on(arm, spot.along);
                }
            }
        }
    }
    return std::nullopt;
}

/// Clear of a junction, and of an alley's mouth.
Address place_pitch(const ChunkPlan& plan) {
    constexpr float clear_of_hub = 23;
    const bool is_hub_busy = plan.streets.is_junction() || !plan.alleys.empty();
    return address_on(plan.streets.arms().front(), is_hub_busy ? clear_of_hub : 1);
}

} // namespace

Footprint Alley::ground() const {
    return {(from + to) / 2.0f,
            benday::direction_of(to - from),
            {glm::distance(from, to) / 2, alley_edge}};
}

const Alley* ChunkPlan::alley(Heading side) const {
    const auto found = std::ranges::find(alleys, side, &Alley::side);
    return found == alleys.end() ? nullptr : &*found;
}

bool ChunkPlan::leads(Heading side) const {
    return alley(side) != nullptr || std::ranges::count(streets.arms(), side, &Arm::side) > 0;
}

ChunkPlan plan_chunk(const EndlessRoads& roads, Chunk chunk) {
    constexpr int pitch_percent = 30;
    ChunkPlan plan{.chunk = chunk,
                   .region = make_region(roads, region_at(roads, chunk)),
                   .streets = {roads, chunk},
                   .site = site_at(roads, chunk)};
    for (const Heading side : benday::all_headings) {
        if (has_alley(roads, chunk, side)) {
            plan.alleys.push_back(make_alley(roads, plan, side));
        }
    }
    if (chunk == plan.region.depot) {
        plan.depot = place_large_lot(plan, {.width = 15, .depth = 10});
    } else if (chunk == plan.region.landmark) {
        plan.landmark = place_large_lot(plan, {.width = 18, .depth = 18});
    } else if (plan.site || roads.random(chunk, "pitch").percent(pitch_percent)) {
        plan.pitch = place_pitch(plan);
    }
    plan.crowd_hour = plan.site ? crowd_hour(roads, chunk, *plan.site) : 0;
    return plan;
}

Footprint pitch_bay(const Address& pitch, float side) {
    const vec2 forward = pitch.pose.forward * side;
    return {pitch.pose.position + benday::right_of(forward) * lane_offset, forward, {4.4f, 1.9f}};
}

vec2 offset_between(Chunk origin, Chunk chunk) {
    return vec2{chunk - origin} * chunk_metres;
}

Chunk chunk_at(Chunk origin, vec2 point) {
    return origin + Chunk{glm::floor(point / chunk_metres + 0.5f)};
}

} // namespace oddjobs::sundae_drive

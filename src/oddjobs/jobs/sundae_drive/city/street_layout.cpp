#include "oddjobs/jobs/sundae_drive/city/street_layout.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::Arm;

constexpr std::array either_side{1.0f, -1.0f};

/// What is listed twice is picked twice as often.
constexpr std::array kerbside_props{PropKind::planter, PropKind::planter,    PropKind::planter,
                                    PropKind::planter, PropKind::parked_car, PropKind::parked_car,
                                    PropKind::postbox, PropKind::bike_rack,  PropKind::hydrant,
                                    PropKind::sign,    PropKind::bench};

void add_houses(Surveyor& surveyor, const Arm& arm, float side) {
    constexpr int narrowest = 6;
    const Block& block = surveyor.block;
    const int shop_share = block.region.quarter == Quarter::garden ? 15 : 45;
    float start = block.streets.is_junction() ? front_offset : 0;
    while (start + narrowest < arm.line.length()) {
        const auto wanted = static_cast<float>(surveyor.random.between(7, 10));
        const float width = std::min(wanted, arm.line.length() - start - 0.2f);
        const LotKind kind = surveyor.random.percent(shop_share) ? LotKind::shop : LotKind::house;
        const Footprint ground =
            footprint_at(arm, {start + width / 2, side, front_offset, width, 7});
        const bool is_beach = block.site == Site::seafront && block.seaward(ground.centre) > 0;
        start += !is_beach && surveyor.add_lot(kind, ground, street_edge) ? width + 0.5f : 0.75f;
    }
}

void add_towers(Surveyor& surveyor) {
    constexpr int across = 4;
    constexpr float cell = chunk_metres / across;
    for (int index = 0; index < across * across; ++index) {
        const vec2 place{benday::ivec2{index % across, index / across}};
        const int width = surveyor.random.between(5, 8);
        const int depth = surveyor.random.between(5, 8);
        const Footprint ground{(place + 0.5f) * cell - chunk_metres / 2, {0, 1}, {depth, width}};
        surveyor.add_lot(LotKind::tower, ground, street_edge + 8);
    }
}

void add_lamps(Surveyor& surveyor, const Arm& arm, float side, float first) {
    constexpr float between_lamps = 24;
    for (int index = 0; first + between_lamps * index < arm.line.length(); ++index) {
        const float along = first + between_lamps * (index + (side > 0 ? 0 : 0.5f));
        surveyor.add_kerbside_prop(PropKind::lamp, arm, along, side);
    }
}

void add_furniture(Surveyor& surveyor, const Arm& arm, float side, float first) {
    float start = first;
    while (start < arm.line.length()) {
        const PropKind kind = surveyor.random.pick(kerbside_props);
        const float width = facts_of(kind).width;
        const bool fits = surveyor.add_kerbside_prop(kind, arm, start + width / 2, side);
        start += fits ? width + static_cast<float>(surveyor.random.between(4, 8)) : 1;
    }
}

/// Towers would wall in the sea, and the view from a hill.
bool is_by_open_view(const benday::EndlessRoads& roads, const Block& block) {
    const auto has_view = [](std::optional<Site> site) {
        return is_watery(site) || site == Site::hill;
    };
    return has_view(block.site) || std::ranges::any_of(benday::all_headings, [&](Heading side) {
               return site_at(roads, block.chunk + step(side)) == Site::seafront;
           });
}

} // namespace

void add_depot_bay(Surveyor& surveyor, const Footprint& shop) {
    constexpr float length = 16;
    constexpr float depth = 6.5f;
    const vec2 street = surveyor.block.streets.nearest(shop.centre).pose.position;
    const Footprint bay{street - shop.forward * (0.5f + depth / 2),
                        benday::right_of(shop.forward),
                        {length / 2, depth / 2}};
    surveyor.roadside.reserve(bay);
    surveyor.block.depot_bay = bay;
}

void lay_out_stops(Surveyor& surveyor) {
    constexpr float kept_clear = 17;
    Block& block = surveyor.block;
    if (block.large_lot) {
        surveyor.add_lot(block.depot ? LotKind::depot : LotKind::landmark, *block.large_lot,
                         street_edge);
    }
    if (block.large_lot && block.depot) {
        add_depot_bay(surveyor, *block.large_lot);
    }
    if (!block.pitch) {
        return;
    }
    const benday::Pose& pitch = block.pitch->pose;
    for (const float side : either_side) {
        const Footprint bay = pitch_bay(*block.pitch, side);
        const vec2 place = bay.to_world({bay.half_size.x + 1, street_edge - lane_offset - 0.9f});
        block.props.push_back(
            {PropKind::pitch_sign, ground_of(PropKind::pitch_sign, place, bay.forward)});
    }
    surveyor.roadside.reserve({pitch.position, pitch.forward, {kept_clear, street_edge - 1}});
}

void lay_out_alleys(Surveyor& surveyor) {
    constexpr int jump_percent = 60;
    constexpr float landing = 3;
    Block& block = surveyor.block;
    for (const Alley& alley : block.alleys) {
        const Footprint ground = alley.ground();
        surveyor.roadside.reserve(ground.grown(0.5f));

        // Of an alley's two halves, only the one to the north or west may have a jump.
        const bool leads_on = alley.side == Heading::south || alley.side == Heading::east;
        if (leads_on && surveyor.random.percent(jump_percent)) {
            const vec2 middle = alley.to - ground.forward * (Jump::half_size.x + landing);
            block.jumps.push_back({{middle, ground.forward, Jump::half_size}});
        } else if (!block.site) {
            const float side = surveyor.random.pick(either_side);
            const vec2 place = ground.to_world({6, side * (alley_edge - 0.6f)});
            const vec2 facing = benday::right_of(ground.forward) * -side;
            block.props.push_back(
                {PropKind::dustbins, ground_of(PropKind::dustbins, place, facing)});
        }
    }
}

void lay_out_streets(Surveyor& surveyor, const benday::EndlessRoads& roads) {
    const Block& block = surveyor.block;
    const float first = block.streets.is_junction() ? benday::junction_reach + 0.5f : 1;
    for (const Arm& arm : block.streets.arms()) {
        for (const float side : either_side) {
            add_lamps(surveyor, arm, side, first);
            if (!block.site) {
                add_furniture(surveyor, arm, side, first + 1);
            }
        }
    }
    if (block.yard) {
        surveyor.roadside.reserve(block.yard->grown(1));
    }
    for (const Arm& arm : block.streets.arms()) {
        for (const float side : either_side) {
            if (block.site != Site::bridge) {
                add_houses(surveyor, arm, side);
            }
        }
    }
    if (!is_by_open_view(roads, block)) {
        add_towers(surveyor);
    }
}

} // namespace oddjobs::sundae_drive

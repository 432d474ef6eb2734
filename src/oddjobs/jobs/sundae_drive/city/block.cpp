#include "oddjobs/jobs/sundae_drive/city/block.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::Arm;
using benday::Random;
using benday::Roadside;
using benday::Spot;

constexpr int varieties = 1000;
constexpr std::array both_sides{1.0f, -1.0f};

/// On the inside of a curve a front's corners come nearer to the street than its middle does.
constexpr float front_offset = street_edge + 0.6f;

struct PropPlan {
    PropKind kind;
    float width;
    float depth;
};

constexpr PropPlan lamp{PropKind::lamp, 0.4f, 0.4f};
constexpr PropPlan planter{PropKind::planter, 1.7f, 1.7f};
constexpr PropPlan parked_car{PropKind::parked_car, 4.2f, 1.9f};

/// What is listed twice is picked twice as often.
constexpr std::array scattered_props{planter,
                                     planter,
                                     planter,
                                     planter,
                                     parked_car,
                                     parked_car,
                                     PropPlan{PropKind::postbox, 0.8f, 0.8f},
                                     PropPlan{PropKind::bike_rack, 2.4f, 1.6f},
                                     PropPlan{PropKind::hydrant, 0.6f, 0.6f},
                                     PropPlan{PropKind::sign, 0.4f, 0.4f},
                                     PropPlan{PropKind::bench, 2, 0.8f}};

/// Lays out one block. Whatever is placed first has the first pick of the ground.
class Surveyor {
public:
    Surveyor(Block& block, Random random)
        : block_(block), roadside_(block.streets), random_(random) {}

    void add_depot() {
        constexpr float bay_length = 16;
        constexpr float bay_depth = 6.5f;
        add_large_lot(LotKind::depot, {.width = 15, .depth = 10}, [&](const Arm& arm, Spot spot) {
            spot.offset = 0.5f;
            spot.width = bay_length;
            spot.depth = bay_depth;
            const Footprint bay = footprint_at(arm, spot);
            roadside_.claim(bay, 0);
            block_.depot_bay = {
                bay.centre, benday::right_of(bay.forward), {bay_length / 2, bay_depth / 2}};
        });
    }

    void add_landmark() {
        add_large_lot(LotKind::landmark, {.width = 18, .depth = 18},
                      [&](const Arm& arm, const Spot& spot) {
                          block_.viewpoint = arm.line.at(spot.along).position;
                      });
    }

    void add_houses(const Arm& arm, float side) {
        constexpr int narrowest = 6;
        const int shop_share = block_.region.quarter == Quarter::garden ? 15 : 45;
        float start = block_.streets.is_junction() ? front_offset : 0;
        while (start + narrowest < arm.line.length()) {
            const auto wanted = static_cast<float>(random_.between(7, 10));
            const float width = std::min(wanted, arm.line.length() - start - 0.2f);
            const LotKind kind = random_.percent(shop_share) ? LotKind::shop : LotKind::house;
            const Spot spot{start + width / 2, side, front_offset, width, 7};
            start += add_lot(kind, footprint_at(arm, spot), street_edge) ? width + 0.5f : 0.75f;
        }
    }

    void add_towers() {
        constexpr int across = 4;
        constexpr float cell = chunk_metres / across;
        for (int index = 0; index < across * across; ++index) {
            const vec2 place{benday::ivec2{index % across, index / across}};
            const int width = random_.between(5, 8);
            const int depth = random_.between(5, 8);
            const Footprint ground{
                (place + 0.5f) * cell - chunk_metres / 2, {0, 1}, {depth, width}};
            add_lot(LotKind::tower, ground, street_edge + 8);
        }
    }

    void add_props(const Arm& arm, float side) {
        constexpr float between_lamps = 24;
        const float first = block_.streets.is_junction() ? benday::junction_reach + 0.5f : 1;
        for (int index = 0; first + between_lamps * index < arm.line.length(); ++index) {
            add_prop(lamp, arm, first + between_lamps * (index + (side > 0 ? 0 : 0.5f)), side);
        }
        float start = first + 1;
        while (start < arm.line.length()) {
            const PropPlan plan = random_.pick(scattered_props);
            const bool fits = add_prop(plan, arm, start + plan.width / 2, side);
            start += fits ? plan.width + static_cast<float>(random_.between(3, 6)) : 1;
        }
    }

private:
    /// Takes the first place that is large enough, and tells `then` of it.
    template <typename Then>
    void add_large_lot(LotKind kind, Spot spot, const Then& then) {
        spot.offset = front_offset + 1;
        for (const Arm& arm : block_.streets.arms()) {
            for (int along = 22; along < 40; ++along) {
                for (const float side : both_sides) {
                    spot.along = static_cast<float>(along);
                    spot.side = side;
                    if (add_lot(kind, footprint_at(arm, spot), street_edge)) {
                        then(arm, spot);
                        return;
                    }
                }
            }
        }
    }

    bool add_lot(LotKind kind, const Footprint& ground, float clearance) {
        const bool fits = roadside_.claim(ground, clearance);
        if (fits) {
            block_.lots.push_back({kind, ground, random_.below(varieties)});
        }
        return fits;
    }

    bool add_prop(const PropPlan& plan, const Arm& arm, float along, float side) {
        const Footprint ground =
            footprint_at(arm, {along, side, kerb_offset + 0.35f, plan.width, plan.depth});
        const bool fits = along < arm.line.length() && roadside_.claim(ground, kerb_offset);
        if (fits) {
            block_.props.push_back({plan.kind, ground, random_.below(varieties)});
        }
        return fits;
    }

    Block& block_;
    Roadside roadside_;
    Random random_;
};

} // namespace

bool Prop::topples() const {
    return kind != PropKind::parked_car && kind != PropKind::planter;
}

Block make_block(const benday::EndlessRoads& roads, Chunk chunk) {
    Block block{.chunk = chunk,
                .region = make_region(roads, region_at(roads, chunk)),
                .streets = {roads, chunk}};
    block.has_crossings =
        block.streets.is_junction() && roads.random(chunk, "crossings").percent(65);

    Surveyor surveyor(block, roads.random(chunk, "block"));
    if (chunk == block.region.depot) {
        surveyor.add_depot();
    }
    if (chunk == block.region.landmark) {
        surveyor.add_landmark();
    }
    for (const Arm& arm : block.streets.arms()) {
        for (const float side : both_sides) {
            surveyor.add_houses(arm, side);
            surveyor.add_props(arm, side);
        }
    }
    surveyor.add_towers();
    return block;
}

vec2 offset_between(Chunk origin, Chunk chunk) {
    return vec2{chunk - origin} * chunk_metres;
}

Chunk chunk_at(Chunk origin, vec2 point) {
    return origin + Chunk{glm::floor(point / chunk_metres + 0.5f)};
}

} // namespace oddjobs::sundae_drive

#include "oddjobs/jobs/sundae_drive/city/site_layout.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/jobs/sundae_drive/city/street_layout.hpp"

#include <algorithm>
#include <functional>

namespace oddjobs::sundae_drive {
namespace {

using benday::direction_of;

constexpr float penalty_metres = 8;

/// Places a site's things at random, round its pitch.
class SitePlanner {
public:
    /// Whether a point may take something.
    using Ground = std::function<bool(vec2)>;

    explicit SitePlanner(Surveyor& surveyor)
        : surveyor_(surveyor), block_(surveyor.block),
          pitch_(block_.pitch.value_or(Address{}).pose.position) {}

    /// What is placed from now on stands where this allows.
    void keep_to(Ground ground) {
        allows_ = std::move(ground);
    }

    void open_yard(vec2 middle, float half_side) {
        const float room = chunk_metres / 2 - 1.5f - half_side;
        const Footprint yard{.centre = glm::clamp(middle, -room, room),
                             .half_size = vec2{half_side}};
        block_.yard = yard;
        keep_to([yard](vec2 point) { return yard.contains(point); });
    }

    /// Ground that faces the street, as near to the pitch as it is found free.
    std::optional<Footprint> claim(vec2 half_size, float elbow_room = 0) {
        constexpr int tries = 260;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const vec2 centre = draw_point(12 + static_cast<float>(attempt) / 5);
            const Footprint ground{centre, facing_from(centre), half_size};
            if (std::ranges::all_of(ground.corners(), allows_) &&
                surveyor_.roadside.claim(ground.grown(elbow_room), street_edge)) {
                return ground;
            }
        }
        return std::nullopt;
    }

    /// One of the site's sights, near the pitch.
    std::optional<Footprint> feature(PropKind kind) {
        const std::optional<Footprint> ground = claim(ground_of(kind, {}, {1, 0}).half_size, 1);
        if (ground) {
            block_.props.push_back({kind, *ground});
        }
        return ground;
    }

    /// Up to so many, within `reach` of the pitch in x and z.
    void scatter(PropKind kind, int count, float reach) {
        constexpr float elbow_room = 1.1f;
        int placed = 0;
        for (int attempt = 0; attempt < 12 * count && placed < count; ++attempt) {
            const vec2 centre = draw_point(reach);
            const vec2 facing = facing_from(centre);
            const bool fits =
                std::ranges::all_of(ground_of(kind, centre, facing).corners(), allows_) &&
                surveyor_.add_prop(kind, centre, facing, elbow_room);
            placed += fits ? 1 : 0;
        }
    }

    void reserve_green() {
        block_.green = claim({3.5f, 4.5f}, 0.5f);
    }

    /// The crowd stands within earshot of the pitch, off the road and apart. Only its own chunk's
    /// roads are known, so it keeps to that.
    void find_haunts() {
        constexpr std::size_t most = 18;
        constexpr float earshot = 19;
        for (int attempt = 0; attempt < 1200 && block_.haunts.size() < most; ++attempt) {
            const vec2 point = draw_point(earshot);
            const auto is_beside = [&](vec2 haunt) {
                return benday::within(point, haunt, 2);
            };
            const auto is_under = [&](const Prop& prop) {
                return prop.ground.distance_to(point) < 1;
            };
            if (benday::within(point, pitch_, earshot) && chunk_at({}, point) == Chunk{} &&
                block_.streets.nearest(point).gap > kerb_offset + 2.5f &&
                block_.keep_in_bounds(point, 0.6f) == point &&
                !(block_.green && block_.green->contains(point)) &&
                std::ranges::none_of(block_.haunts, is_beside) &&
                std::ranges::none_of(block_.props, is_under)) {
                block_.haunts.push_back(point);
            }
        }
    }

    void add_jump() {
        constexpr float run_up = 9;
        const vec2 half = Jump::half_size;
        // It lies along the street, to be taken on the way by.
        if (const std::optional<Footprint> ground = claim({half.y + 0.5f, half.x + run_up})) {
            block_.jumps.push_back({{ground->centre, benday::right_of(ground->forward), half}});
        }
    }

    /// Rocks close the beach and the bay along the chunk's border.
    void add_breakwater() {
        constexpr int to_a_side = 11;
        const float spacing = (chunk_metres - 4) / to_a_side;
        for (const Heading side : benday::all_headings) {
            const vec2 out = direction(side);
            for (int index = -to_a_side / 2; index <= to_a_side / 2; ++index) {
                const vec2 centre = out * (chunk_metres / 2 - 2.1f) +
                                    benday::right_of(out) * (spacing * static_cast<float>(index));
                if (block_.seaward(centre) > 0) {
                    surveyor_.add_prop(PropKind::rocks, centre, -out);
                }
            }
        }
    }

    void add_goal() {
        constexpr float depth = penalty_metres + 4;
        if (const std::optional<Footprint> field = claim({depth / 2, 6})) {
            block_.goal =
                ground_of(PropKind::goal, field->to_world({1 - depth / 2, 0}), field->forward);
            block_.props.push_back({PropKind::goal, *block_.goal});
        }
    }

private:
    vec2 draw_point(float reach) {
        const float east = surveyor_.random.uniform(-reach, reach);
        const float south = surveyor_.random.uniform(-reach, reach);
        return pitch_ + vec2{east, south};
    }

    vec2 facing_from(vec2 point) const {
        return direction_of(block_.streets.nearest(point).pose.position - point);
    }

    Surveyor& surveyor_;
    Block& block_;
    vec2 pitch_;
    Ground allows_;
};

constexpr float whole_chunk = chunk_metres / 2 - 1.5f;
constexpr float town_square = 34;
constexpr float anywhere = 70;

void lay_out_park(SitePlanner& planner) {
    planner.open_yard({}, whole_chunk);
    planner.add_jump();
    planner.reserve_green();
    for (const PropKind kind : {PropKind::bandstand, PropKind::fountain, PropKind::swings}) {
        planner.feature(kind);
    }
    planner.scatter(PropKind::picnic_table, 4, 28);
    planner.scatter(PropKind::flower_bed, 9, 45);
    planner.scatter(PropKind::park_tree, 24, anywhere);
}

void lay_out_seafront(SitePlanner& planner, const Block& block) {
    const auto between = [&block](float near, float far) {
        return [&block, near, far](vec2 point) {
            const float metres = block.seaward(point);
            return metres > near && metres < far;
        };
    };
    planner.add_breakwater();
    planner.keep_to(between(0, beach_edge - 1));
    planner.reserve_green();
    planner.feature(PropKind::lifeguard_tower);
    planner.scatter(PropKind::beach_hut, 5, anywhere);
    planner.scatter(PropKind::parasol, 9, 40);
    planner.scatter(PropKind::sandcastle, 4, 30);
    planner.keep_to(between(beach_edge + 6, chunk_metres));
    planner.scatter(PropKind::harbour_light, 1, anywhere);
    planner.scatter(PropKind::sailing_boat, 4, anywhere);
}

void lay_out_bridge(SitePlanner& planner, Block& block) {
    constexpr float moored_at = street_edge + 7;
    const Address pitch = block.pitch.value_or(Address{});
    const Footprint deck{pitch.pose.position, pitch.pose.forward};
    for (const vec2 place : {vec2{7, 1}, vec2{-6, 1}, vec2{5, -1}, vec2{-8, -1}}) {
        block.moorings.push_back(deck.to_world(place * vec2{1, moored_at}));
    }
    planner.keep_to([](vec2 point) { return std::max(std::abs(point.x), std::abs(point.y)) > 38; });
    planner.scatter(PropKind::reeds, 12, anywhere);
    planner.keep_to([&block](vec2 point) {
        return block.streets.nearest(point).gap > moored_at + 4 && glm::length(point) < 42;
    });
    planner.scatter(PropKind::sailing_boat, 3, anywhere);
}

void lay_out_hill(SitePlanner& planner) {
    planner.open_yard({}, whole_chunk);
    planner.reserve_green();
    planner.feature(PropKind::observatory);
    planner.scatter(PropKind::telescope, 3, 18);
    planner.scatter(PropKind::bench, 3, 22);
    planner.scatter(PropKind::boulder, 9, anywhere);
    planner.scatter(PropKind::pine, 30, anywhere);
}

void lay_out_school(SitePlanner& planner, vec2 middle) {
    planner.open_yard(middle, town_square);
    planner.add_goal();
    planner.feature(PropKind::schoolhouse);
    planner.reserve_green();
    for (const PropKind kind : {PropKind::climbing_frame, PropKind::slide, PropKind::swings}) {
        planner.feature(kind);
    }
    planner.scatter(PropKind::bike_rack, 2, 30);
    planner.scatter(PropKind::flower_bed, 3, 40);
    planner.scatter(PropKind::park_tree, 9, anywhere);
}

void lay_out_market(SitePlanner& planner, Surveyor& surveyor, vec2 middle) {
    constexpr float past_the_pitch = 24;
    planner.open_yard(middle, town_square);

    // The dairy stall is on another arm, so that its bay and the pitch lie apart.
    const PropFacts dairy = facts_of(PropKind::dairy_stall);
    for (const float side : {1.0f, -1.0f}) {
        const Footprint ground =
            footprint_at(surveyor.block.streets.arms().back(),
                         {past_the_pitch, side, front_offset + 1, dairy.width, dairy.depth});
        if (!surveyor.block.depot_bay &&
            surveyor.add_prop(PropKind::dairy_stall, ground.centre, ground.forward)) {
            add_depot_bay(surveyor, ground);
        }
    }
    planner.reserve_green();
    planner.feature(PropKind::market_hall);
    planner.scatter(PropKind::stall, 12, 21);
    planner.scatter(PropKind::stall, 8, anywhere);
    planner.scatter(PropKind::crates, 10, 34);
}

} // namespace

void lay_out_site(Surveyor& surveyor, Site site) {
    Block& block = surveyor.block;
    BENDAY_ASSERT(block.pitch.has_value());
    const vec2 middle =
        (block.streets.hub() + block.pitch.value_or(Address{}).pose.position) / 2.0f;
    SitePlanner planner(surveyor);
    switch (site) {
    case Site::park:
        lay_out_park(planner);
        break;
    case Site::seafront:
        lay_out_seafront(planner, block);
        break;
    case Site::bridge:
        lay_out_bridge(planner, block);
        break;
    case Site::hill:
        lay_out_hill(planner);
        break;
    case Site::school:
        lay_out_school(planner, middle);
        break;
    case Site::market:
        lay_out_market(planner, surveyor, middle);
        break;
    }
    planner.find_haunts();
}

vec2 penalty_spot(const Footprint& goal) {
    return goal.to_world({penalty_metres, 0});
}

} // namespace oddjobs::sundae_drive

#include "oddjobs/jobs/bin_day/rules/nearest.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

// Bins cannot be seen until a lamp has shone on them. Someone must sweep the pavements ahead with a
// head torch.

/// A stretch of pavement, and whether anyone has looked there.
struct Lookout {
    vec2 position{};
    bool is_searched = false;

    BENDAY_FIELDS(position, is_searched);
};

bool is_lit_up(const State& state, vec2 place) {
    constexpr float arms_length = 2;
    constexpr float torch_cosine = 0.8f;
    constexpr float headlamp_reach = 14;
    constexpr float headlamp_cosine = 0.985f;
    const auto shines_on_it = [&](const Worker& worker) {
        return benday::within(worker.position, place, arms_length) ||
               is_in_cone(worker.pose(), state.tuning().twists.torch_reach, torch_cosine, place);
    };
    return std::ranges::any_of(state.world.crew, shines_on_it) ||
           is_in_cone(state.world.truck.pose, headlamp_reach, headlamp_cosine, place);
}

bool is_under_lamp(const Town& town, const Spot& spot) {
    constexpr float lamplight = 4.5f;
    return std::ranges::any_of(town.plot(spot.tile).fixtures, [&](const Fixture& fixture) {
        return fixture.kind == Furniture::lamp &&
               benday::within(fixture.position, spot.position, lamplight);
    });
}

class Night : public DayVariant<std::vector<Lookout>, NoArt> {
    void lay_out(Level& level, const std::string& /*seed*/) override {
        const Town& town = *level.town;
        for (Spot& spot : level.spots) {
            spot.is_hidden = spot.work == Work::bin && spot.contents != Contents::prize &&
                             !is_under_lamp(town, spot);
        }
        for (const Leg leg : std::span(level.round).subspan(1)) {
            for (const Heading side : benday::all_headings) {
                for (const int along : {-38, 0, 38}) {
                    if (!town.roads.leads(leg.tile, side)) {
                        mine().push_back({beside_road(town.roads, leg.tile, side, along, 59)});
                    }
                }
            }
        }
    }

    void play(State& state) override {
        constexpr float worth_a_look = 12;
        World& world = state.world;
        const Footprint area = play_area(world.truck.pose);
        for (Load& load : world.loads) {
            if (load.is_hidden && area.contains(load.position) && is_lit_up(state, load.position)) {
                load.is_hidden = false;
                state.announce({Happening::bin_found, load.position});
            }
        }
        for (Lookout& lookout : mine()) {
            if (lookout.is_searched || !area.contains(lookout.position)) {
                continue;
            }
            lookout.is_searched = is_lit_up(state, lookout.position);
            const float ahead = truck_body(world.truck.pose).to_local(lookout.position).x;
            if (ahead > -worth_a_look) {
                world.conditions.calls.push_back({Task::scout, lookout.position, 9 - ahead});
            }
        }
    }

    void show(const Easel& easel, const NoArt& /*meshes*/) const override {
        const State& state = easel.state;
        easel.scene.look.nightfall.amount = 1;
        for (const Worker& worker : state.world.crew) {
            const vec2 position = easel.between(worker.position, worker.velocity);
            easel.scene.lights.push_back(
                {.at = benday::raised(position - worker.facing * 1.5f, 3.4f),
                 .colour = benday::rgb(0xfff6d0),
                 .reach = state.tuning().twists.torch_reach + 4,
                 .beam = benday::raised(worker.facing, -0.62f),
                 .cone = 42});
        }
    }
};

} // namespace

VariantPointer make_night() {
    return std::make_unique<Night>();
}

} // namespace oddjobs::bin_day

#include "oddjobs/jobs/bin_day/view/atmosphere.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::seconds_per_tick;

constexpr int flakes = 1400;
constexpr int drops = 3400;

/// How far the runaway has got when the picture starts to whiten.
constexpr float whitens_from = 0.6f;

/// A low sun, which is warm on the snow and leaves blue shade.
void set_winter_light(benday::Look& look) {
    look.toward_sun = {-0.68f, 0.66f, 0.5f};
    look.full_light_above = 0.3f;
    look.shade = {0.64f, 0.68f, 0.94f};
    look.dot_shade = {0.5f, 0.53f, 0.86f};
    look.snowfall.colour = benday::rgb(0xfffaf2);
    look.snowfall.edge = benday::rgb(0x9db4f2);
}

} // namespace

Atmosphere::Atmosphere(const State& state, const benday::Options& options)
    : is_winter_(options.season == "winter" || state.level->is_frozen),
      is_stormy_(state.level->extras.story == Story::storm), world_clock_(state.world.clock),
      ticks_(state.world.clock) {}

void Atmosphere::advance(const State& state) {
    constexpr float seconds_in = 0.2f;
    constexpr float seconds_out = 0.35f;
    const bool is_rewinding = state.ledger.is_rewinding || state.ledger.runaway > 0;
    step_ = is_rewinding ? std::min(state.world.clock - world_clock_, -1) : 1;
    ticks_ += step_;
    world_clock_ = state.world.clock;

    tape_ += is_rewinding ? seconds_per_tick / seconds_in : -seconds_per_tick / seconds_out;
    tape_ = std::clamp(tape_, 0.0f, 1.0f);
}

void Atmosphere::draw(const benday::Frame& frame, const Glimpse& glimpse,
                      const benday::Viewport& /*viewport*/) const {
    Scene& scene = frame.scene;
    benday::Look& look = scene.look;
    const float ticks = static_cast<float>(ticks_) - static_cast<float>(step_) * (1 - frame.blend);
    scene.seconds = ticks * seconds_per_tick;

    if (is_winter_) {
        set_winter_light(look);
        look.snowfall.cover = 1;
        look.snowfall.flakes = is_stormy_ ? 0 : flakes;
        for (benday::Thing& thing : scene.things) {
            thing.gathers_snow = true;
        }
    }
    if (is_stormy_) {
        look.rainfall.drops = drops;
    }

    const float runaway = glimpse.state.ledger.runaway;
    look.tape = {.strength = benday::ease_in_out(tape_),
                 .wildness = runaway,
                 .wobble = frame.shake ? 1 : 0.2f,
                 .seconds = glimpse.seconds};
    look.whiteout = benday::ease_in_out((runaway - whitens_from) / (1 - whitens_from));
}

} // namespace oddjobs::bin_day

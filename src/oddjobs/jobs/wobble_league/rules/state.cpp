#include "oddjobs/jobs/wobble_league/rules/state.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/hazards.hpp"
#include "oddjobs/jobs/wobble_league/rules/referee.hpp"
#include "oddjobs/jobs/wobble_league/rules/setting_up.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {

State::State(const benday::Options& options, std::shared_ptr<const Pitch> where,
             const Tuning& numbers)
    : Field(options, numbers),
      MatchPart{.pitch = std::move(where), .arena_clock = random.below(10'000)} {
    if (fixture.seconds) {
        tuning.round_ticks = *fixture.seconds * benday::ticks_per_second;
    }
    build_arena(*this);
    add_hazards(*this);
    add_animals();
    if (!is_playing(Sport::sumo)) {
        add_ball();
    }
    line_up(*this);
}

benday::Stance State::stance_of(std::size_t surface) const {
    if (surface < Pitch::first_mover) {
        return {};
    }
    // A body turns about its middle, and a flap's surface is measured from its hinge.
    const std::size_t mover = surface - Pitch::first_mover;
    benday::Stance stance = world.stance(movers.at(mover));
    if (mover < pitch->plan.flaps.size()) {
        stance.at = stance.to_world(-middle_of(pitch->plan.flaps[mover].block));
    }
    return stance;
}

std::array<int, 2> State::score() const {
    std::array<int, 2> sum = points;
    for (const benday::PaintMap& map : paint) {
        sum[0] += map.score()[0];
        sum[1] += map.score()[1];
    }
    return sum;
}

int State::credit_of(const Animal& animal) const {
    constexpr auto texels_per_square_metre =
        static_cast<int>(paint_texels_per_metre * paint_texels_per_metre);
    return animal.points / (paint.empty() ? 1 : texels_per_square_metre);
}

int State::ticks_left() const {
    return tuning.round_ticks + (is_sudden_death() ? tuning.sudden_death_ticks : 0) - clock;
}

bool State::is_sudden_death() const {
    return times(Happening::sudden_death) > 0;
}

float State::rope_radius() const {
    constexpr float metres_per_tick = 0.2f * benday::seconds_per_tick;
    constexpr float tightest = 1;
    const auto overtime = static_cast<float>(std::max(clock - tuning.round_ticks, 0));
    return std::max(ring_radius - metres_per_tick * overtime, tightest);
}

float State::liveliness() const {
    return 1 + 2 * (rowdiness - 1);
}

} // namespace oddjobs::wobble_league

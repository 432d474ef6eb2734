#include "oddjobs/jobs/wobble_league/rules/state.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/hazards/hazards.hpp"
#include "oddjobs/jobs/wobble_league/rules/referee.hpp"
#include "oddjobs/jobs/wobble_league/rules/setting_up.hpp"
#include "oddjobs/jobs/wobble_league/sports/sport.hpp"

#include <algorithm>
#include <limits>

namespace oddjobs::wobble_league {

State::State(const benday::Options& options, std::shared_ptr<const Pitch> where,
             const Tuning& numbers)
    : Field(options, numbers), MatchPart{.pitch = std::move(where)} {
    if (fixture.seconds) {
        tuning.round_ticks = *fixture.seconds * benday::ticks_per_second;
    }
    build_arena(*this);
    add_hazards(*this);
    add_animals();
    rules_of(fixture.sport).set_up(*this);
    line_up(*this);
    for (int animal = options.seats; fixture.visitors && animal < std::ssize(animals); ++animal) {
        visitors.push_back({.skill = fixture.visitors->skill,
                            .style = rival_at(fixture.visitors->rival).style,
                            .random = {options.seed, "animal-bot", animal}});
    }
}

const Plan& State::plan() const {
    return pitch->plan;
}

int State::leader() const {
    const auto best = static_cast<int>(std::ranges::max_element(points) - points.begin());
    return lead_of(best) > 0 ? best : nobody;
}

int State::lead_of(int team) const {
    int best_other = 0;
    for (int other = 0; other < std::ssize(points); ++other) {
        best_other = std::max(best_other, other == team ? 0 : points.at(other));
    }
    return points.at(team) - best_other;
}

int State::ticks_left() const {
    return tuning.round_ticks + (is_sudden_death() ? tuning.sudden_death_ticks : 0) - clock;
}

bool State::is_sudden_death() const {
    return times(Happening::sudden_death) > 0;
}

float State::liveliness() const {
    return 1 + 2 * (rowdiness - 1);
}

} // namespace oddjobs::wobble_league

#include "oddjobs/jobs/wobble_league/sports/sport.hpp"

#include <array>

namespace oddjobs::wobble_league {

const SportRules& rules_of(Sport sport) {
    constexpr std::array all{paint_ball_rules, soccer_rules, sumo_rules, crown_rules,
                             hot_potato_rules};
    return all.at(static_cast<std::size_t>(sport))();
}

} // namespace oddjobs::wobble_league

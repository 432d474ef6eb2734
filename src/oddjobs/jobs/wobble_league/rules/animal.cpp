#include "oddjobs/jobs/wobble_league/rules/animal.hpp"

namespace oddjobs::wobble_league {

bool Animal::is_in_control() const {
    return doing <= Doing::biting;
}

bool Animal::can_be_knocked() const {
    return guard == 0 && !is_out && doing < Doing::carried;
}

void Animal::start(Doing what, int for_ticks) {
    doing = what;
    ticks = 0;
    lasts = for_ticks;
    partner = nobody;
}

} // namespace oddjobs::wobble_league

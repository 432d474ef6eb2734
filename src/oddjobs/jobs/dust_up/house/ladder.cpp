#include "oddjobs/jobs/dust_up/house/ladder.hpp"

#include "oddjobs/jobs/dust_up/house/sides.hpp"

namespace oddjobs::dust_up {

std::optional<int> rung_of(const benday::Options& options) {
    const std::optional<int> number = rung_extra().in(options);
    return number ? std::optional(*number - 1) : std::nullopt;
}

int rival_seat(const benday::Options& options) {
    return team_of(options, 1) == 1 ? 1 : 2;
}

benday::Options at_rung(benday::Options options, int rung, std::string_view twist) {
    const Rival& rival = rivals.at(rung);
    options.place = rival.house;
    options.difficulty = rival.difficulty;
    options.twist = rung >= first_twisted_rung ? twist : "";
    options.attempt.reset();
    score_extra().clear(options);
    rung_extra().set(options, rung + 1);
    return options;
}

benday::Extra<int> rung_extra() {
    return benday::number_extra("rung", 1, static_cast<int>(rivals.size()));
}

} // namespace oddjobs::dust_up

#include "oddjobs/jobs/wobble_league/career/job_career.hpp"

#include "oddjobs/jobs/wobble_league/career/career.hpp"

namespace oddjobs::wobble_league {
namespace {

void plan_party_round(PartyRound& round, const PartyLap& lap) {
    constexpr std::array<std::string_view, sport_names.size()> sport_icons{"paint_splat",
                                                                           "football", "sumo_ring"};
    benday::Options& options = round.options;
    options.place = lap.in_turn(arena_names);
    options.mode = lap.in_turn(sport_names);
    set_pairing(options, lap.number % 2 == 0);
    set_length(options, PartyLap::round_seconds);
    set_entrants(options, lap.save.section<Career>().entrants);
    round.subject = options.mode;
    round.icons = {sport_icons.at(static_cast<std::size_t>(Fixture::of(options).sport)),
                   "long_neck", "trophy"};
}

Rack hats() {
    return {.name = hats_rack,
            .wares = hat_names,
            .key_prefix = "HAT_",
            .shelf = 1,
            .is_earned =
                [](const Save& save, int hat) {
                    return is_owned(hat_names.at(hat), save.section<Career>().found);
                },
            .put_on =
                [](Save& save, int hat) {
                    save.section<Career>().entrants.front().hat = hat;
                }};
}

} // namespace

const JobCareer& job_career() {
    static const JobCareer described{.save = save_section<Career>(),
                                     .achievements = {{"fresh_coat", "paint_win", 1},
                                                      {"by_a_neck", "goal", 10},
                                                      {"out_you_go", "ring_out", 10},
                                                      {"nosy_parker", "found", 5}},
                                     .plan_party_round = plan_party_round,
                                     .rack = hats()};
    return described;
}

} // namespace oddjobs::wobble_league

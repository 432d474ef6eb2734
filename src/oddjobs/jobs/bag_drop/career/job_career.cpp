#include "oddjobs/jobs/bag_drop/career/job_career.hpp"

#include "oddjobs/jobs/bag_drop/career/career.hpp"

namespace oddjobs::bag_drop {
namespace {

void plan_party_round(PartyRound& round, const PartyLap& /*lap*/) {
    round.options.mode = "rush";
    round.icons = {"bag_drop", "switch", "star_won"};
}

} // namespace

const JobCareer& job_career() {
    static const JobCareer described{.save = save_section<Career>(),
                                     .achievements = {{"right_first_time", "flawless_puzzle", 1},
                                                      {"frequent_flyer", "boarded", 200},
                                                      {"nothing_to_declare", "flawless_rush", 1}},
                                     .plan_party_round = plan_party_round,
                                     .wages = {"bag_drop_star"}};
    return described;
}

} // namespace oddjobs::bag_drop

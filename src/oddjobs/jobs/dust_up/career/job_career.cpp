#include "oddjobs/jobs/dust_up/career/job_career.hpp"

#include "oddjobs/jobs/dust_up/career/career.hpp"
#include "oddjobs/jobs/dust_up/house/house.hpp"
#include "oddjobs/jobs/dust_up/house/sides.hpp"

namespace oddjobs::dust_up {
namespace {

void plan_party_round(PartyRound& round, const PartyLap& lap) {
    round.options.place = lap.in_turn(house_names);
    round.options.mode = mode_names.at(lap.number % 2);
    round.icons = {"broom", "mallet", "trophy"};
}

} // namespace

const JobCareer& job_career() {
    static const JobCareer described{.save = save_section<Career>(),
                                     .achievements = {{"china_shop", "broke", 50},
                                                      {"elbow_grease", "cleaned", 50},
                                                      {"head_start", "bounced", 3},
                                                      {"whirlwind", "whirled", 3}},
                                     .plan_party_round = plan_party_round};
    return described;
}

} // namespace oddjobs::dust_up

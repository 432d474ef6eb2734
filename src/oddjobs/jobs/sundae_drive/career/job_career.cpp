#include "oddjobs/jobs/sundae_drive/career/job_career.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/career/career.hpp"
#include "oddjobs/jobs/sundae_drive/trade/parlour.hpp"

#include <algorithm>
#include <numeric>

namespace oddjobs::sundae_drive {
namespace {

/// The driver brings the customers to the hatch, so those two share its sales. Fair bots sell a
/// third as much from a seat on the roof.
BySeat tips_for(const BySeat& sold) {
    constexpr int tip_for_a_throw = 3;
    const int at_the_hatch = sold[0] + sold[1];
    return {at_the_hatch, at_the_hatch, tip_for_a_throw * sold[2], tip_for_a_throw * sold[3]};
}

benday::Result score_party_round(const benday::Result& result) {
    constexpr int ice_creams_for_a_star = 5;
    const int sold = std::reduce(result.credits.begin(), result.credits.end());
    return {.stars = std::min(sold / ice_creams_for_a_star, most_party_points),
            .credits = tips_for(result.credits)};
}

void plan_party_round(PartyRound& round, const PartyLap& lap) {
    round.whistle_ticks = PartyLap::round_seconds * benday::ticks_per_second;
    round.icons = {"sundae", "wheel", "thrown_cone"};
    write_progress(round.options, {.livery = lap.save.section<Career>().progress.livery});
}

Rack paints() {
    return {.name = paints_rack,
            .wares = livery_names,
            .key_prefix = "LIVERY_",
            .shelf = 2,
            .is_earned =
                [](const Save& save, int livery) {
                    return feat_for(save.section<Career>().progress, livery).is_done();
                },
            .put_on =
                [](Save& save, int livery) {
                    save.section<Career>().progress.livery = livery;
                }};
}

} // namespace

const JobCareer& job_career() {
    static const JobCareer described{.save = save_section<Career>(),
                                     .achievements = {{"big_scoop", "served", 100},
                                                      {"sightseer", "landmark", 3},
                                                      {"tall_order", "order", 5},
                                                      {"street_skittles", "toppled", 20}},
                                     .plan_party_round = plan_party_round,
                                     .score_party_round = score_party_round,
                                     .wages = {"ice_cream"},
                                     .rack = paints()};
    return described;
}

} // namespace oddjobs::sundae_drive

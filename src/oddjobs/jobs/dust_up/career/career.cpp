#include "oddjobs/jobs/dust_up/career/career.hpp"

#include "benday/play/state_game.hpp"
#include "oddjobs/jobs/dust_up/house/house.hpp"
#include "oddjobs/jobs/dust_up/house/ladder.hpp"
#include "oddjobs/jobs/dust_up/house/sides.hpp"
#include "oddjobs/jobs/dust_up/rules/scoring.hpp"
#include "oddjobs/jobs/dust_up/variants/variants.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

template <int (*Score)(const State&, Side)>
BySeat by_side(const benday::Game& game) {
    const auto& state = benday::state_of<State>(game);
    BySeat scores{};
    for (int seat = 0; seat < state.seats(); ++seat) {
        scores.at(seat) = Score(state, state.aliens[seat].side);
    }
    return scores;
}

int things_held(const State& state, Side side) {
    return state.count_owned_by(side);
}

std::vector<RoundKind> party_rounds() {
    using enum LineUp;
    std::vector<RoundKind> rounds{
        {.name = "inspection",
         .line_up = pairs,
         .icon = "twist_inspector",
         .twist = "inspector",
         .team_score = by_side<percent_of>},
        {.name = "open-house",
         .line_up = pairs,
         .icon = "twist_airlock",
         .twist = "airlock",
         .team_score = by_side<things_held>,
         .hides_score = true},
        {.name = "home-alone",
         .line_up = solo,
         .icon = "cape",
         .twist = "spin",
         .team_score = by_side<percent_of>},
        {.name = "busy-hands",
         .icon = "twist_gravity_off",
         .twist = "gravity-off",
         .hides_score = true},
        {.name = "blackout",
         .line_up = pairs,
         .icon = "twist_lights_out",
         .twist = "lights-out",
         .counts = "clobbered",
         .hides_score = true},
    };
    for (RoundKind& round : rounds) {
        round.is_whistled = true;
    }
    return rounds;
}

void plan_party_round(benday::Options& options, const RoundSetting& setting) {
    options.place = setting.random.pick(house_names);
    options.mode = setting.random.pick(mode_names);
    first_side_extra().set(options, setting.random.pick(both_sides));
    set_cast(options, setting.save.section<Career>().cast);
    // A round that the meters decide is over once one of them is full.
    if (!setting.kind.hides_score) {
        benday::lasts_extra().clear(options);
    }
}

void store_looks(const Save& save, int seat, NamedTexts& looks) {
    const Outfit& outfit = save.section<Career>().cast.at(seat);
    looks["alien"] = breed_names.at(outfit.breed);
    looks["alien_hat"] = hat_names.at(outfit.hat);
}

void wear_looks(Save& save, int seat, const NamedTexts& looks) {
    save.section<Career>().cast.at(seat) = {choice_in(looks, "alien", breed_names),
                                            choice_in(looks, "alien_hat", hat_names)};
}

} // namespace

Career Career::read(const benday::Entry& entry) {
    Career career{.matches = entry["matches"].whole(0, most_count, 0),
                  .quickest_win = entry["quickest_win_ticks"].whole(0, most_count, 0)};
    for (std::size_t side = 0; side < career.rounds_won.size(); ++side) {
        career.rounds_won.at(side) =
            entry["rounds_won"][side_names.at(side)].whole(0, most_count, 0);
    }
    career.matches_won = read_by_skill(entry["matches_won"]);
    career.ladder = entry["ladder"].whole(0, static_cast<int>(rivals.size()), 0);
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        const benday::Entry player = entry["aliens"][seat_keys.at(seat)];
        Outfit& outfit = career.cast.at(seat);
        outfit = {.breed = player["breed"].choice(breed_names, outfit.breed),
                  .hat = player["hat"].choice(hat_names, outfit.hat)};
    }
    return career;
}

void Career::write(benday::Report& to) const {
    to["matches"] = std::min(matches, most_count);
    to["quickest_win_ticks"] = quickest_win;
    for (std::size_t side = 0; side < rounds_won.size(); ++side) {
        to["rounds_won"][side_names.at(side)] = std::min(rounds_won.at(side), most_count);
    }
    write_by_skill(to["matches_won"], matches_won);
    to["ladder"] = ladder;
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        benday::Report& player = to["aliens"][seat_keys.at(seat)];
        player["breed"] = breed_names.at(cast.at(seat).breed);
        player["hat"] = hat_names.at(cast.at(seat).hat);
    }
}

void finish_round(Save& save, const RoundPlayed& round) {
    const benday::Options& options = round.options;
    save.last_game = {round.time, "dust-up", options.place, options.seats};
    if (round.people.none()) {
        return;
    }
    std::array<bool, 2> has_people{};
    for (int seat = 0; seat < options.seats; ++seat) {
        has_people.at(team_of(options, seat)) |= round.people[seat];
    }

    auto& career = save.section<Career>();
    const int winning_team = round.winners[0] ? 0 : 1;
    const Score before = Score::of(options);
    const Side side = before.side_of(winning_team);
    if (has_people.at(winning_team)) {
        ++career.rounds_won.at(index_of(side));
        career.quickest_win =
            career.quickest_win == 0 ? round.ticks : std::min(career.quickest_win, round.ticks);
    }

    const Score score = before.after(side);
    if (!score.ends_match(options)) {
        return;
    }
    ++career.matches;
    if (has_people.at(1 - score.leading_team())) {
        return;
    }
    const std::optional<int> rung = rung_of(options);
    if (!rung) {
        ++career.matches_won.at(static_cast<std::size_t>(round.skill));
    } else if (score.leading_team() == 0 && *rung == career.ladder) {
        ++career.ladder;
    }
}

const JobCareer& job_career() {
    static const JobCareer described{.save = save_section<Career>(),
                                     .achievements = {{"china_shop", "broke", 50},
                                                      {"elbow_grease", "cleaned", 50},
                                                      {"head_start", "bounced", 3},
                                                      {"whirlwind", "whirled", 3},
                                                      {"social_climber", "", 6, "ladder",
                                                       [](const Save& save) {
                                                           return save.section<Career>().ladder;
                                                       }}},
                                     .party_rounds = party_rounds(),
                                     .plan_party_round = plan_party_round,
                                     .looks = SeatLooks{store_looks, wear_looks}};
    return described;
}

} // namespace oddjobs::dust_up

#pragma once

#include "benday/play/extra.hpp"
#include "benday/play/job.hpp"

namespace oddjobs::dust_up {

/// What a bot likes to do. Each is a percentage of the usual.
struct Habits {
    int fighting = 100; ///< At 0 it never swings, throws or lays a trap.
    int tricks = 100;   ///< Traps and throws.
    int hunting = 0;    ///< How far it goes only to pick a fight. Usually it does not.
    int chains = 100;   ///< Chains as the wrecker, and debris as the cleaner.
    int heavy_things = 100;
    int rhythm = 100;
    int prize = 100;
    int pet = 100;
};

struct Rival {
    std::string_view name;
    int breed = 0;
    std::string_view house;
    benday::Skill skill = benday::Skill::fair;
    int difficulty = 1;
    Habits habits;
};

using benday::Skill;

// clang-format off
/// From the lowest rung up. Each brings in the `Feature` of the same number.
inline constexpr std::array<Rival, 6> rivals{{
    {"dozy_mumble",  1, "glasshouse", Skill::clumsy, 1, {.fighting = 60, .prize = 160}},
    {"big_oona",     3, "bunkhouse",  Skill::clumsy, 2, {.fighting = 200, .heavy_things = 250}},
    {"domino_dot",   2, "glasshouse", Skill::fair,   2, {.fighting = 30, .chains = 400, .prize = 70}},
    {"slick_vinnie", 4, "bunkhouse",  Skill::fair,   3, {.fighting = 25, .tricks = 400}},
    {"maestro_fizz", 0, "penthouse",  Skill::fair,   4, {.rhythm = 200}},
    {"the_landlady", 5, "glasshouse", Skill::sharp,  4, {.hunting = 100, .pet = 300}},
}};
// clang-format on

/// The rung from which each round has a twist.
constexpr int first_twisted_rung = 2;

/// In a match of the ladder, the rival's index. Throws `benday::Error`.
std::optional<int> rung_of(const benday::Options& options);

/// The first seat of the second team.
int rival_seat(const benday::Options& options);

/// The same seats and cast, at the start of that rung's match. `twist` is its first, if it has any.
benday::Options at_rung(benday::Options options, int rung, std::string_view twist);

/// The rung, counted from 1.
benday::Extra<int> rung_extra();

} // namespace oddjobs::dust_up

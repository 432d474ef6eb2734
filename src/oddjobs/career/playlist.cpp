#include "oddjobs/career/playlist.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/random.hpp"
#include "oddjobs/jobs/dust_up/house/house.hpp"
#include "oddjobs/jobs/dust_up/house/sides.hpp"

#include <fmt/core.h>

namespace oddjobs {
namespace {

constexpr int round_seconds = 60;

/// The seed picks the first, and each lap takes the next.
std::string in_turn(std::span<const std::string_view> names, const PartyPlan& plan, int lap) {
    const auto count = static_cast<int>(names.size());
    const int first = benday::Random(plan.seed, names.front()).below(count);
    return std::string(names[(first + lap) % count]);
}

std::vector<PartyRound> rounds_of_lap(const PartyPlan& plan, const Save& save, int lap) {
    const auto make = [&](const std::string& job, std::string place, std::string mode) {
        return PartyRound{job,
                          {.seed = benday::seed_from(fmt::format("{} {} {}", plan.seed, job, lap)),
                           .seats = benday::most_seats,
                           .difficulty = plan.difficulty,
                           .place = std::move(place),
                           .mode = std::move(mode),
                           .season = plan.season}};
    };
    const bool is_in_village = save.bin_day.has_village && lap % 2 == 1;
    const PartyRound bins = make("bin-day", is_in_village ? "village" : "town", "round");

    PartyRound drive = make("sundae-drive", "city", "drive");
    drive.whistle_ticks = round_seconds * benday::ticks_per_second;
    sundae_drive::write_progress(drive.options, {.livery = save.sundae_drive.progress.livery});

    const PartyRound rush = make("bag-drop", "endless", "rush");
    const PartyRound duel = make("dust-up", in_turn(dust_up::house_names, plan, lap),
                                 std::string(dust_up::mode_names.at(lap % 2)));

    PartyRound match = make("wobble-league", in_turn(wobble_league::arena_names, plan, lap),
                            in_turn(wobble_league::sport_names, plan, lap));
    match.options.extras["teams"] = wobble_league::pairing_names.at((lap + 1) % 2);
    match.options.extras["lasts"] = std::to_string(round_seconds);
    set_entrants(match.options, save.wobble_league.entrants);
    return {bins, drive, rush, duel, match};
}

} // namespace

std::string_view PartyRound::subject() const {
    return job == "wobble-league" ? options.mode : job;
}

std::vector<PartyRound> make_playlist(const PartyPlan& plan, const Save& save) {
    std::vector<PartyRound> playlist;
    for (int lap = 0; lap < plan.laps; ++lap) {
        std::vector<PartyRound> rounds = rounds_of_lap(plan, save, lap);
        benday::Random(plan.seed, "playlist", lap).shuffle(rounds);
        if (!playlist.empty() && playlist.back().job == rounds.front().job) {
            std::swap(rounds.front(), rounds.back());
        }
        playlist.insert(playlist.end(), rounds.begin(), rounds.end());
    }
    return playlist;
}

} // namespace oddjobs

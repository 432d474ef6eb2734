#include "oddjobs/jobs/bag_drop/career/career.hpp"

#include "benday/play/state_game.hpp"
#include "oddjobs/jobs/bag_drop/bag_drop.hpp"
#include "oddjobs/jobs/bag_drop/rules/extras.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

#include <algorithm>
#include <numeric>

namespace oddjobs::bag_drop {
namespace {

BySeat bags_by_side(const benday::Game& game) {
    const Rush& rush = *benday::state_of<State>(game).rush;
    BySeat bags{};
    for (int seat = 0; seat < rush.seats(); ++seat) {
        bags.at(seat) = rush.sides().at(rush.side_of(seat)).delivered;
    }
    return bags;
}

std::vector<RoundKind> party_rounds() {
    using enum LineUp;
    return {
        {.name = "musical-gates", .icon = "swap", .mode = "musical-gates"},
        {.name = "gremlins", .icon = "bag_drop/spanner", .mode = "gremlins"},
        {.name = "rival-airlines",
         .line_up = pairs,
         .icon = "plane",
         .mode = "versus",
         .team_score = bags_by_side,
         .is_whistled = true},
        {.name = "short-staffed",
         .line_up = solo,
         .icon = "bag_drop",
         .mode = "versus",
         .team_score = bags_by_side,
         .is_whistled = true},
    };
}

} // namespace

Career Career::read(const benday::Entry& entry) {
    Career career{.endless = entry["endless"].whole(0, most_count, 0),
                  .dailies = entry["dailies"].whole(0, most_count, 0),
                  .last_daily = entry["last_daily"].text(),
                  .best_rush = entry["best_rush"].whole(0, benday::hardest_difficulty, 0),
                  .best_overtime = entry["best_overtime"].whole(0, most_count, 0)};
    for (std::size_t level = 0; level < career.stars.size(); ++level) {
        career.stars.at(level) = entry["stars"][level_names.at(level)].whole(0, 3, 0);
        const benday::Entry layout = entry["layouts"][level_names.at(level)];
        career.layouts.at(level) = {layout["laid"].text(), layout["gates"].text(),
                                    layout["hints"].whole(0, most_count, 0)};
    }
    return career;
}

void Career::write(benday::Report& to) const {
    to["endless"] = std::min(endless, most_count);
    to["dailies"] = std::min(dailies, most_count);
    to["last_daily"] = last_daily;
    to["best_rush"] = best_rush;
    to["best_overtime"] = std::min(best_overtime, most_count);
    for (std::size_t level = 0; level < stars.size(); ++level) {
        to["stars"][level_names.at(level)] = stars.at(level);
        if (const KeptLayout& layout = layouts.at(level); !layout.laid.empty()) {
            to["layouts"][level_names.at(level)] = benday::Report::Fields{
                {"laid", layout.laid}, {"gates", layout.gates}, {"hints", layout.hints}};
        }
    }
}

std::optional<int> next_puzzle(const Career& career) {
    const auto index = static_cast<int>(std::ranges::find(career.stars, 0) - career.stars.begin());
    return index < std::ssize(career.stars) ? std::optional(index) : std::nullopt;
}

int stars_of(const Career& career) {
    return std::reduce(career.stars.begin(), career.stars.end());
}

void finish_shift(Save& save, const benday::Options& options, const benday::Result& result,
                  const std::string& time) {
    save.last_game = {time, "bag-drop", options.place, options.seats};
    auto& career = save.section<Career>();
    const int stars = result.stars;
    if (options.mode == "overtime") {
        career.best_overtime = std::max(career.best_overtime, result.scores.front());
    }
    if (stars == 0 || (options.mode != "rush" && options.mode != "puzzle")) {
        return;
    }
    if (options.mode == "rush") {
        career.best_rush = std::max(career.best_rush, options.difficulty);
    } else if (const std::optional<int> index = level_index(options.place)) {
        career.stars.at(*index) = std::max(career.stars.at(*index), stars);
    } else if (options.place == "daily" && options.seed != career.last_daily) {
        career.last_daily = options.seed;
        ++career.dailies;
    } else if (options.place == "endless") {
        ++career.endless;
    }
}

const JobCareer& job_career() {
    static const JobCareer described{
        .save = save_section<Career>(),
        .achievements = {{"right_first_time", "flawless_puzzle", 1},
                         {"frequent_flyer", "boarded", 200},
                         {"nothing_to_declare", "flawless_rush", 1},
                         {"full_belt", "", 100, "star_won",
                          [](const Save& save) {
                              return stars_of(save.section<Career>());
                          }},
                         {"night_flight", "", 3000, "plane",
                          [](const Save& save) {
                              return save.section<Career>().best_overtime;
                          }}},
        .party_rounds = party_rounds(),
        .wages = {"bag_drop_star"}};
    return described;
}

} // namespace oddjobs::bag_drop

#include "oddjobs/career/puzzles.hpp"

#include <algorithm>
#include <numeric>

namespace oddjobs {

std::optional<int> next_puzzle(const BagDropCareer& career) {
    const auto index = static_cast<int>(std::ranges::find(career.stars, 0) - career.stars.begin());
    return index < std::ssize(career.stars) ? std::optional(index) : std::nullopt;
}

int stars_of(const BagDropCareer& career) {
    return std::reduce(career.stars.begin(), career.stars.end());
}

void finish_shift(Save& save, const benday::Options& options, int stars, const std::string& time) {
    save.last_game = {time, "bag-drop", options.place, options.seats};
    BagDropCareer& career = save.bag_drop;
    if (stars == 0) {
        return;
    }
    if (options.mode == "rush") {
        career.best_rush = std::max(career.best_rush, options.difficulty);
    } else if (const std::optional<int> index = bag_drop::level_index(options.place)) {
        career.stars.at(*index) = std::max(career.stars.at(*index), stars);
    } else if (options.place == "daily" && options.seed != career.last_daily) {
        career.last_daily = options.seed;
        ++career.dailies;
    } else if (options.place == "endless") {
        ++career.endless;
    }
}

} // namespace oddjobs

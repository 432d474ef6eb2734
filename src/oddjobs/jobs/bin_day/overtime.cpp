#include "oddjobs/jobs/bin_day/overtime.hpp"

#include "oddjobs/jobs/bin_day/bin_day.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

std::string deal_twists(const benday::Options& options, int count) {
    const std::vector<std::string_view> last = twists_of(options);
    std::vector<std::string_view> twists = facts().twists;
    std::erase_if(twists, [&](std::string_view twist) {
        return !is_at_home_in(twist, options.place) || std::ranges::count(last, twist) > 0;
    });
    benday::Random(options.seed, "shift twists").shuffle(twists);
    std::string mix(twists.front());
    return count == 1 ? mix : mix.append("+").append(twists.at(1));
}

} // namespace

int overtime_bins(const State& state) {
    return std::min(state.level->extras.overtime.bins + state.world.tally.done[Work::bin],
                    most_overtime);
}

benday::Options first_shift(benday::Options options) {
    Extras extras = read_extras(options);
    if (std::exchange(extras.overtime, {}).shifts > 0) {
        write_extras(options, extras);
        options.difficulty = 1;
        options.twist.clear();
        options.attempt.reset();
    }
    return options;
}

benday::Options next_shift(const benday::Options& options, const State& state) {
    constexpr int mixes_from_shift = 4;
    Extras extras = read_extras(options);
    extras.overtime = {.shifts = std::min(extras.overtime.shifts + 1, most_overtime),
                       .bins = overtime_bins(state),
                       .seconds =
                           (state.deadline() - state.world.clock) / benday::ticks_per_second};
    benday::Options next = with_next_seed(options);
    write_extras(next, extras);
    if (options.place == benday::own_place) {
        next.map = options.map;
    } else {
        next.difficulty = std::min(options.difficulty + 1, benday::hardest_difficulty);
    }
    set_option(next, facts(), "twist",
               deal_twists(next, extras.overtime.shifts < mixes_from_shift ? 1 : 2));
    return next;
}

} // namespace oddjobs::bin_day

#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

// One clock runs from shift to shift. Each bin puts time back on it, and less with every shift.

class Endless : public DayVariant<int, NoArt> {
    void lay_out(Level& level, const std::string& /*seed*/) override {
        constexpr int least_percent = 10;
        constexpr int least_ticks = benday::to_ticks(20);
        const Tuning::Endless& tuning = level.tuning.endless;
        const Overtime& overtime = level.extras.overtime;
        const int percent = std::max(
            tuning.refund_percent - overtime.shifts * tuning.percent_lost_per_shift, least_percent);
        const int bins = std::max(work_along(level.round, level.spots)[Work::bin], 1);
        ticks_per_bin() = level.par_ticks * percent / 100 / bins;
        const int carried = std::max(overtime.seconds * benday::ticks_per_second, least_ticks);
        level.limit_ticks =
            overtime.shifts == 0 ? tuning.start_ticks : std::min(carried, tuning.start_ticks);
        level.earns_time = true;
    }

    void play(State& state) override {
        Tally& tally = state.world.tally;
        tally.earned_ticks = tally.done[Work::bin] * ticks_per_bin();
    }

    void show(const Easel& /*easel*/, const NoArt& /*meshes*/) const override {}

    int& ticks_per_bin() {
        return mine();
    }
};

} // namespace

VariantPointer make_endless() {
    return std::make_unique<Endless>();
}

} // namespace oddjobs::bin_day

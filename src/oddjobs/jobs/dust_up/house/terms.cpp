#include "oddjobs/jobs/dust_up/house/terms.hpp"

#include "benday/play/extra.hpp"
#include "oddjobs/jobs/dust_up/house/ladder.hpp"

namespace oddjobs::dust_up {
namespace {

/// By difficulty.
constexpr std::array<int, benday::hardest_difficulty> leeways{130, 115, 105, 95, 85, 75};

} // namespace

Terms::Terms(const benday::Options& options)
    : leeway_percent(leeways.at(options.difficulty - 1) +
                     benday::extra_time_extra().in(options).value_or(0)),
      seconds(benday::lasts_extra().in(options)) {
    if (const std::optional<int> rung = rung_of(options)) {
        newest = static_cast<Feature>(*rung);
    } else if (options.difficulty == 1) {
        newest = Feature::tricks;
    }
}

} // namespace oddjobs::dust_up

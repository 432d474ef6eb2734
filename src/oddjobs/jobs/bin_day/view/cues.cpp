#include "oddjobs/jobs/bin_day/view/cues.hpp"

#include <algorithm>
#include <array>

namespace oddjobs::bin_day {
namespace {

struct NamedCue {
    Happening what;
    const char* name;
};

constexpr std::array named_cues{
    NamedCue{Happening::picked_up, "picked_up"},
    NamedCue{Happening::thrown, "thrown"},
    NamedCue{Happening::caught, "caught"},
    NamedCue{Happening::emptied, "emptied"},
    NamedCue{Happening::long_throw, "long_throw"},
    NamedCue{Happening::spilled, "spilled"},
    NamedCue{Happening::filled, "filled"},
    NamedCue{Happening::splashed, "splashed"},
    NamedCue{Happening::fire_broke_out, "fire_broke_out"},
    NamedCue{Happening::fire_grew, "fire_grew"},
    NamedCue{Happening::fire_out, "fire_out"},
    NamedCue{Happening::raccoon_appeared, "raccoon_appeared"},
    NamedCue{Happening::swung, "swung"},
    NamedCue{Happening::whacked, "whacked"},
    NamedCue{Happening::raccoon_fled, "raccoon_fled"},
    NamedCue{Happening::bitten, "bitten"},
    NamedCue{Happening::burnt, "burnt"},
    NamedCue{Happening::knocked_out, "knocked_out"},
    NamedCue{Happening::got_up, "got_up"},
    NamedCue{Happening::helped_up, "helped_up"},
    NamedCue{Happening::dashed, "dashed"},
    NamedCue{Happening::brought_back, "brought_back"},
    NamedCue{Happening::way_changed, "way_changed"},
    NamedCue{Happening::halted, "halted"},
    NamedCue{Happening::grabbed, "grabbed"},
    NamedCue{Happening::cannon_fired, "cannon_fired"},
    NamedCue{Happening::honked, "honked"},
    NamedCue{Happening::climbed_in, "climbed_in"},
    NamedCue{Happening::climbed_out, "climbed_out"},
    NamedCue{Happening::rewind_began, "rewind_began"},
    NamedCue{Happening::rewind_ended, "rewind_ended"},
    NamedCue{Happening::piece_blew_off, "piece_blew_off"},
    NamedCue{Happening::ran_away, "ran_away"},
    NamedCue{Happening::struck, "struck"},
    NamedCue{Happening::coin_flew, "coin_flew"},
    NamedCue{Happening::coin_taken, "coin_taken"},
    NamedCue{Happening::pinched, "coin_pinched"},
    NamedCue{Happening::bowled, "bowled"},
    NamedCue{Happening::slipped, "slipped"},
    NamedCue{Happening::flattened, "flattened"},
    NamedCue{Happening::tooted, "tooted"},
    NamedCue{Happening::lifted_mate, "lifted_mate"},
    NamedCue{Happening::tossed_mate, "tossed_mate"},
    NamedCue{Happening::swallowed, "swallowed"},
    NamedCue{Happening::spat_out, "spat_out"},
    NamedCue{Happening::landed, "landed"},
    NamedCue{Happening::crushed, "crushed"},
    NamedCue{Happening::overfilled, "overfilled"},
    NamedCue{Happening::bounced, "bounced"},
    NamedCue{Happening::fuse_lit, "fuse_lit"},
    NamedCue{Happening::defused, "defused"},
    NamedCue{Happening::exploded, "exploded"},
    NamedCue{Happening::fire_spread, "fire_spread"},
    NamedCue{Happening::bin_burnt, "bin_burnt"},
    NamedCue{Happening::streak_rose, "streak_rose"},
    NamedCue{Happening::streak_broke, "streak_broke"},
    NamedCue{Happening::car_hooted, "car_hooted"},
    NamedCue{Happening::run_over, "run_over"},
    NamedCue{Happening::gust_rose, "gust_rose"},
    NamedCue{Happening::bin_found, "bin_found"},
    NamedCue{Happening::bells_rang, "bells_rang"},
    NamedCue{Happening::train_whistled, "train_whistled"},
    NamedCue{Happening::fielded, "fielded"},
    NamedCue{Happening::fell_in, "fell_in"},
    NamedCue{Happening::lid_slammed, "lid_slammed"},
    NamedCue{Happening::wheel_dropped, "wheel_dropped"},
    NamedCue{Happening::cranked, "cranked"},
    NamedCue{Happening::bridge_fell, "bridge_fell"},
    NamedCue{Happening::bogged_down, "bogged_down"},
    NamedCue{Happening::mud_flew, "mud_flew"},
    NamedCue{Happening::pulled_free, "pulled_free"},
    NamedCue{Happening::bleated, "bleated"},
    NamedCue{Happening::butted, "butted"},
    NamedCue{Happening::flushed_out, "flushed_out"},
    NamedCue{Happening::gull_snatched, "gull_snatched"},
    NamedCue{Happening::gull_shooed, "gull_shooed"},
    NamedCue{Happening::king_laughed, "king_laughed"},
    NamedCue{Happening::lobbed, "lobbed"},
    NamedCue{Happening::rival_hit, "rival_hit"},
    NamedCue{Happening::phase_won, "phase_won"},
    NamedCue{Happening::ram_struck, "ram_struck"},
    NamedCue{Happening::portal_opened, "portal_opened"},
    NamedCue{Happening::ram_wrecked, "ram_wrecked"},
};

// A happening with no sound does not compile.
static_assert(named_cues.size() == happening_count);
static_assert(std::ranges::is_sorted(named_cues, {}, &NamedCue::what));

} // namespace

const char* cue_for(Happening what) {
    return named_cues.at(static_cast<std::size_t>(what)).name;
}

} // namespace oddjobs::bin_day

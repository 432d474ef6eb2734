#pragma once

#include "oddjobs/art/materials.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/art/gear.hpp"
#include "oddjobs/jobs/bin_day/rules/events.hpp"

namespace oddjobs::bin_day {

/// The word that a happening is lettered with, and how hard it shakes the picture.
struct Shout {
    Happening what;
    std::string_view key;
    benday::Colour colour;
    float shake = 0;     ///< Metres.
    float height = 4.8f; ///< Low for those that would hide the gear that they are about.
};

inline constexpr std::array shouts{
    Shout{Happening::long_throw, "BURST_LONG_THROW", palette::yellow, 0.06f},
    Shout{Happening::caught, "BURST_CAUGHT", palette::mint},
    Shout{Happening::spilled, "BURST_SPILLED", palette::paper},
    Shout{Happening::fire_broke_out, "BURST_FIRE", palette::orange},
    Shout{Happening::fire_out, "BURST_FIRE_OUT", palette::blue},
    Shout{Happening::whacked, "BURST_WHACKED", palette::yellow, 0.07f},
    Shout{Happening::raccoon_fled, "BURST_FLED", palette::red, 0.12f},
    Shout{Happening::bitten, "BURST_BITTEN", palette::red, 0.12f},
    Shout{Happening::burnt, "BURST_BURNT", palette::red, 0.12f},
    Shout{Happening::knocked_out, "BURST_KNOCKED_OUT", palette::red, 0.16f},
    Shout{Happening::helped_up, "BURST_HELPED_UP", palette::mint},
    Shout{Happening::halted, "BURST_HALTED", palette::red, 0.1f},
    Shout{Happening::grabbed, "BURST_GRABBED", palette::yellow},
    Shout{Happening::cannon_fired, "BURST_CANNON", palette::water},
    Shout{Happening::honked, "BURST_HONKED", palette::orange, 0.25f, 0},
    Shout{Happening::climbed_in, "BURST_CLIMBED_IN", palette::mint},
    Shout{Happening::rewind_began, "BURST_REWIND", art::time_violet, 0.1f, 0},
    Shout{Happening::piece_blew_off, "BURST_BLEW_OFF", palette::orange, 0.4f, 0},
    Shout{Happening::ran_away, "BURST_RAN_AWAY", palette::red, 0.5f, 0},
    Shout{Happening::struck, "BURST_STRUCK", palette::yellow, 0.06f},
    Shout{Happening::coin_flew, "BURST_COIN_FLEW", palette::orange, 0, 6},
    Shout{Happening::pinched, "MOMENT_PINCHED_WORD", palette::mint},
    Shout{Happening::bowled, "BURST_BOWLED", palette::yellow, 0.1f},
    Shout{Happening::slipped, "BURST_SLIPPED", palette::water, 0.08f},
    Shout{Happening::flattened, "BURST_FLATTENED", palette::red, 0.2f},
    Shout{Happening::tooted, "BURST_TOOTED", palette::orange},
    Shout{Happening::tossed_mate, "BURST_TOSSED_MATE", palette::mint},
    Shout{Happening::swallowed, "BURST_SWALLOWED", palette::orange, 0.1f},
    Shout{Happening::spat_out, "BURST_SPAT_OUT", palette::mint},
    Shout{Happening::crushed, "BURST_CRUSHED", palette::orange, 0.14f},
    Shout{Happening::overfilled, "BURST_OVERFILLED", palette::green, 0.3f},
    Shout{Happening::bounced, "BURST_BOUNCED", palette::paper, 0.06f},
    Shout{Happening::defused, "BURST_DEFUSED", palette::mint},
    Shout{Happening::exploded, "BURST_EXPLODED", palette::red, 0.4f},
    Shout{Happening::fire_spread, "BURST_FIRE_SPREAD", palette::orange},
    Shout{Happening::streak_rose, "BURST_STREAK_ROSE", palette::yellow},
    Shout{Happening::streak_broke, "BURST_STREAK_BROKE", palette::smoke},
    Shout{Happening::car_hooted, "BURST_CAR_HOOTED", palette::orange},
    Shout{Happening::run_over, "BURST_RUN_OVER", palette::red, 0.18f},
    Shout{Happening::gust_rose, "BURST_GUST_ROSE", palette::glass},
    Shout{Happening::bells_rang, "BURST_BELLS_RANG", palette::yellow},
    Shout{Happening::fell_in, "BURST_FELL_IN", palette::water, 0.08f},
    Shout{Happening::lid_slammed, "BURST_LID_SLAMMED", palette::yellow, 0.08f},
    Shout{Happening::wheel_dropped, "BURST_WHEEL_DROPPED", palette::red, 0.45f},
    Shout{Happening::bridge_fell, "BURST_BRIDGE_FELL", palette::yellow, 0.3f},
    Shout{Happening::bogged_down, "BURST_BOGGED_DOWN", palette::orange, 0.15f},
    Shout{Happening::pulled_free, "BURST_PULLED_FREE", palette::mint},
    Shout{Happening::bleated, "BURST_BLEATED", palette::paper},
    Shout{Happening::butted, "BURST_BUTTED", palette::red, 0.16f},
    Shout{Happening::flushed_out, "BURST_FLUSHED_OUT", palette::orange, 0.08f},
    Shout{Happening::gull_snatched, "BURST_GULL_SNATCHED", palette::red},
    Shout{Happening::gull_shooed, "BURST_GULL_SHOOED", palette::mint},
    Shout{Happening::king_laughed, "BURST_KING_LAUGHED", palette::red},
    Shout{Happening::rival_hit, "BURST_RIVAL_HIT", palette::yellow, 0.14f},
    Shout{Happening::phase_won, "BURST_PHASE_WON", palette::mint, 0.3f},
    Shout{Happening::ram_struck, "BURST_RAM_STRUCK", palette::red, 0.45f},
    Shout{Happening::ram_wrecked, "BURST_RAM_WRECKED", palette::yellow, 0.35f},
};

/// What flies about when something happens.
struct Debris {
    Happening what;
    benday::Colour colour;
    int count = 5;
    bool is_blast = false; ///< Otherwise it is a shower.
};

inline constexpr std::array debris{
    Debris{Happening::coin_taken, palette::yellow},
    Debris{Happening::pinched, palette::yellow},
    Debris{Happening::fielded, palette::mint},
    Debris{Happening::bowled, palette::yellow},
    Debris{Happening::slipped, palette::water},
    Debris{Happening::run_over, palette::yellow},
    Debris{Happening::butted, palette::yellow},
    Debris{Happening::fell_in, palette::water, 8},
    Debris{Happening::wheel_dropped, palette::smoke, 10},
    Debris{Happening::overfilled, palette::lawn, 18, true},
    Debris{Happening::overfilled, palette::paper, 10},
    Debris{Happening::exploded, palette::orange, 12, true},
    Debris{Happening::exploded, palette::smoke, 8, true},
    Debris{Happening::defused, palette::mint},
    Debris{Happening::fire_spread, palette::orange, 6},
    Debris{Happening::bin_burnt, palette::smoke, 8},
    Debris{Happening::bin_found, palette::yellow, 3},
    Debris{Happening::bridge_fell, palette::paper, 10, true},
    Debris{Happening::mud_flew, art::material::muck, 14},
    Debris{Happening::gull_shooed, palette::white, 7},
    Debris{Happening::rival_hit, palette::yellow, 6},
    Debris{Happening::phase_won, palette::yellow, 14, true},
    Debris{Happening::ram_wrecked, art::material::wood, 16, true},
};

} // namespace oddjobs::bin_day

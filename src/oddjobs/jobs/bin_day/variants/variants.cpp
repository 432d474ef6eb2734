#include "oddjobs/jobs/bin_day/variants/variants.hpp"

namespace oddjobs::bin_day {

benday::VariantList<State> variants() {
    using enum benday::VariantKind;
    // A mode comes first, since twists lay themselves out along its route.
    return {
        {mode, "king", make_king, "town"},
        {mode, "siege", make_siege, "village"},
        {mode, "endless", make_endless},
        {mode, scramble_modes[0], make_scramble},
        {mode, scramble_modes[1], make_long_shots},
        {mode, scramble_modes[2], make_payday},
        {twist, "rush-hour", make_rush_hour, "town"},
        {twist, "level-crossing", make_level_crossing, "town"},
        {twist, "roadworks", make_roadworks, "town"},
        {twist, "black-ice", make_black_ice},
        {twist, "gale", make_gale},
        {twist, "night", make_night},
        {twist, "stowaways", make_stowaways},
        {twist, "gulls", make_gulls},
        {twist, "drawbridge", make_drawbridge, "village"},
        {twist, "mud", make_mud, "village"},
        {twist, "sheep", make_sheep, "village"},
    };
}

} // namespace oddjobs::bin_day

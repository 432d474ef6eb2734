#include "oddjobs/jobs/wobble_league/variants/variants.hpp"

namespace oddjobs::wobble_league {

benday::VariantList<State> variants() {
    return {
        {benday::VariantKind::twist, "gale", make_gale},
        {benday::VariantKind::twist, "two-balls", make_two_balls},
        {benday::VariantKind::twist, "low-gravity", make_low_gravity},
        {benday::VariantKind::twist, "giant-heads", make_giant_heads},
        {benday::VariantKind::twist, "ice", make_ice},
        {benday::VariantKind::twist, "quake", make_quake},
    };
}

} // namespace oddjobs::wobble_league

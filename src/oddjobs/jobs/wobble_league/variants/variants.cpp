#include "oddjobs/jobs/wobble_league/variants/variants.hpp"

#include "oddjobs/jobs/wobble_league/variants/gale.hpp"

namespace oddjobs::wobble_league {

benday::VariantList<State> variants() {
    return {
        {benday::VariantKind::twist, "gale", make_gale},
    };
}

} // namespace oddjobs::wobble_league

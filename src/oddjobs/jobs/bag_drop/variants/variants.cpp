#include "oddjobs/jobs/bag_drop/variants/variants.hpp"

namespace oddjobs::bag_drop {

benday::VariantList<State> variants() {
    return {{benday::VariantKind::mode, "overtime", make_overtime},
            {benday::VariantKind::mode, "versus", make_versus},
            {benday::VariantKind::mode, "musical-gates", make_musical_gates},
            {benday::VariantKind::mode, "gremlins", make_gremlins}};
}

} // namespace oddjobs::bag_drop

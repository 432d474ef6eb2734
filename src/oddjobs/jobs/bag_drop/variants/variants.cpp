#include "oddjobs/jobs/bag_drop/variants/variants.hpp"

namespace oddjobs::bag_drop {

benday::VariantList<State> variants() {
    return {};
}

} // namespace oddjobs::bag_drop

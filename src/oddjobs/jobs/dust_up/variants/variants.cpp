#include "oddjobs/jobs/dust_up/variants/variants.hpp"

namespace oddjobs::dust_up {

benday::VariantList<State> variants() {
    return {};
}

} // namespace oddjobs::dust_up

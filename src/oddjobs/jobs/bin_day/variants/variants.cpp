#include "oddjobs/jobs/bin_day/variants/variants.hpp"

namespace oddjobs::bin_day {

benday::VariantList<State> variants() {
    return {};
}

} // namespace oddjobs::bin_day

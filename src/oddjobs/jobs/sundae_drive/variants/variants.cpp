#include "oddjobs/jobs/sundae_drive/variants/variants.hpp"

namespace oddjobs::sundae_drive {

benday::VariantList<State> variants() {
    return {};
}

} // namespace oddjobs::sundae_drive

#include "oddjobs/career/wares.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/career/job_career.hpp"
#include "oddjobs/module/job_list.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs {
namespace {

bool is_skin_earned(const Save& save, int skin) {
    return skin == 0 || std::ranges::any_of(job_modules(), [&](const JobModule& job) {
               const auto earned = job.career().skins_earned;
               return earned != nullptr && skin < earned(save);
           });
}

std::vector<Rack> list_racks() {
    std::vector<Rack> racks{{.name = skins_rack,
                             .wares = art::skin_names,
                             .key_prefix = "SKIN_",
                             .is_earned = is_skin_earned,
                             .put_on = [](Save& save, int skin) {
                                 save.costumes.front().skin = skin;
                             }}};
    for (const JobModule& job : job_modules()) {
        if (const std::optional<Rack>& rack = job.career().rack) {
            racks.push_back(*rack);
        }
    }
    std::ranges::sort(racks, {}, [](const Rack& rack) { return std::pair(rack.shelf, rack.name); });
    return racks;
}

} // namespace

const std::vector<Rack>& all_racks() {
    static const std::vector<Rack> all = list_racks();
    return all;
}

const Rack& rack_named(std::string_view name) {
    const auto found = std::ranges::find(all_racks(), name, &Rack::name);
    BENDAY_ASSERT(found != all_racks().end());
    return *found;
}

std::string_view Ware::name() const {
    return rack_named(rack).wares[index];
}

} // namespace oddjobs

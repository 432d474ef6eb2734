#include "oddjobs/film/job_props.hpp"

#include "oddjobs/module/job_list.hpp"

#include <algorithm>

namespace oddjobs::film {

const JobProps& all_props() {
    static const JobProps all = [] {
        JobProps joined;
        for (const JobModule& job : job_modules()) {
            const JobProps own = job.film_props != nullptr ? job.film_props() : JobProps{};
            std::ranges::copy(own.actors, std::back_inserter(joined.actors));
            if (joined.read_streets == nullptr) {
                joined.read_streets = own.read_streets;
                joined.street_styles = own.street_styles;
            }
        }
        return joined;
    }();
    return all;
}

} // namespace oddjobs::film

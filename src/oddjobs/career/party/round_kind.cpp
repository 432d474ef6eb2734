#include "oddjobs/career/party/round_kind.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/career/job_career.hpp"
#include "oddjobs/module/job_list.hpp"

namespace oddjobs {

const std::vector<RoundKind>& all_round_kinds() {
    static const std::vector<RoundKind> all = [] {
        std::vector<RoundKind> listed;
        for (const JobModule& job : job_modules()) {
            const std::vector<RoundKind>& own = job.career().party_rounds;
            // Any job may have to give the finale.
            BENDAY_ASSERT(std::ranges::count(own, LineUp::each, &RoundKind::line_up) > 0);
            for (const RoundKind& kind : own) {
                listed.emplace_back(kind).job = job.facts().name;
            }
        }
        return listed;
    }();
    return all;
}

std::vector<std::string_view> round_kind_names() {
    std::vector<std::string_view> names;
    std::ranges::transform(all_round_kinds(), std::back_inserter(names), &RoundKind::name);
    return names;
}

} // namespace oddjobs

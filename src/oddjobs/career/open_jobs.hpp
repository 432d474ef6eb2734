#pragma once

#include "benday/core/assert.hpp"
#include "benday/play/job.hpp"
#include "oddjobs/career/wallet.hpp"
#include "oddjobs/profile/by_type.hpp"

#include <memory>
#include <vector>

namespace oddjobs {

/// Every job, and the prices and wages round them, as the tuning files have them.
class OpenJobs {
public:
    /// Throws `benday::Error`, as `reload` does.
    explicit OpenJobs(const Folders& folders);

    /// Reads the tuning again. Jobs that were handed out before stay valid.
    void reload(const Folders& folders);

    /// Throws `benday::Error` for a name that is no job's.
    const benday::Job& named(std::string_view name) const;

    /// What a job's `TuningFile` has loaded, of which there must be one of that type.
    template <typename Value>
    const Value& tuning() const {
        const auto* found = more_tuning_.find<Value>();
        BENDAY_ASSERT(found != nullptr);
        return *found;
    }

    Tariff tariff;

private:
    std::vector<std::unique_ptr<benday::Job>> jobs_;
    std::vector<std::unique_ptr<benday::Job>> retired_; ///< Open pages may still use them.
    ByType more_tuning_;
};

} // namespace oddjobs

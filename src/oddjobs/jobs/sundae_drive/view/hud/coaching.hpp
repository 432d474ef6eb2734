#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// Leads a newcomer through the first sale, and then through each new thing as it comes up.
class Coach {
public:
    void advance(const State& state);
    void react(const Event& event);

    /// Empty when there is nothing to say.
    std::optional<benday::LabelPart> advice(const benday::Locale& locale, const State& state,
                                            int seat, const benday::ButtonNames& names) const;

private:
    std::optional<benday::LabelPart> at_the_wheel(const benday::Locale& locale, const State& state,
                                                  const benday::ButtonNames& names) const;

    bool has_driven_ = false;
    bool has_slid_ = false;
    bool has_read_map_ = false;
    std::array<int, benday::most_seats> sales_{};
    std::array<bool, benday::most_seats> has_thrown_{};
};

} // namespace oddjobs::sundae_drive

#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/view/customers_view.hpp"

namespace oddjobs::sundae_drive {

/// What one person could press just now. It has no parts if there is nothing.
std::vector<benday::LabelPart> prompt_for(const benday::Locale& locale, const State& state,
                                          int seat, const benday::ButtonNames& names);

/// Each person's prompt, and a newcomer's way to the first sale.
class Prompts {
public:
    void advance(const State& state, const Step& step);
    void react(const Event& event);

    /// They keep out of `taken`, and add their own room to it.
    void draw(const benday::Frame& frame, const Glimpse& glimpse, std::vector<benday::Rect>& taken);

    /// Empty once the first sale has been made and remarked on.
    std::optional<benday::LabelPart> lesson(const benday::Frame& frame, const State& state,
                                            int seat, const benday::ButtonNames& names) const;

private:
    /// A card grows in whenever its words change.
    struct Growth {
        std::string words;
        float since = 0;
        float last_drawn = -1;

        float scale_for(const std::string& now, float seconds);
    };

    std::array<Growth, benday::most_seats> prompts_;
    Growth lesson_;
    bool has_driven_ = false;
    benday::SeatSet have_sold_;
    int ticks_since_new_seller_ = 0;
};

} // namespace oddjobs::sundae_drive

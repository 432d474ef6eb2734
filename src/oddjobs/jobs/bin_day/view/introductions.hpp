#pragma once

#include "benday/ui/labels.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

#include <array>
#include <string>

namespace oddjobs::bin_day {

/// The icon and the words with which a piece of the job is introduced.
benday::LabelPart introduction_of(const benday::Locale& locale, Piece piece);

/// Points for a few seconds at the first of each of the day's new pieces that comes into sight.
class Introductions {
public:
    void advance(const State& state);

    std::optional<Piece> showing() const {
        return showing_;
    }

    /// The label adds the room that it uses to `taken`.
    void draw(const benday::Frame& frame, const benday::Viewport& viewport,
              std::vector<benday::Rect>& taken) const;

private:
    std::optional<Piece> showing_;
    vec2 subject_{};
    std::array<int, all_pieces.size()> ticks_shown_{};
};

} // namespace oddjobs::bin_day

#pragma once

#include "benday/play/options.hpp"
#include "benday/ui/pulse.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// The row under a carousel. For each side it has the next bags, the meter, the lives, and the
/// score with its combo.
class RushCards {
public:
    static constexpr float height = 56;

    /// The rush must outlive it.
    RushCards(const Rush& rush, const benday::Options& options);

    void advance();
    void draw(const benday::Frame& frame, const benday::Rect& row) const;

private:
    struct Motion {
        benday::Pulse lives;
        benday::Pulse multiplier;
        benday::Pulse wave;
        float filled = 0;
    };

    /// The bags that the meter shows, and those that fill it.
    std::pair<int, int> progress(int side) const;

    void draw_contest(const benday::Frame& frame, const Contest& contest,
                      const benday::Rect& row) const;
    void draw_coming(const benday::Frame& frame, int side, const benday::Rect& area) const;
    void draw_meter(const benday::Frame& frame, int side, const benday::Rect& area) const;
    void draw_lives(const benday::Frame& frame, int side, const benday::Rect& area) const;
    void draw_score(const benday::Frame& frame, int side, const benday::Rect& area) const;

    const Rush& rush_;
    int best_ = 0;
    std::array<Motion, 2> motions_{};
};

} // namespace oddjobs::bag_drop

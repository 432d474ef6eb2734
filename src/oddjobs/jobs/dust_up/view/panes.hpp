#pragma once

#include "benday/ui/ring_lens.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

/// A part of the picture that follows some seats.
struct Pane {
    benday::RingLens lens;
    benday::SeatSet seats;
};

/// The band holds the meters and the map. It lies between the views, or under the only one.
struct Layout {
    std::vector<Pane> panes;
    Rect band;
    float painted_scale = 1; ///< The largest that a lens comes to.
};

/// Follows each alien with a camera, and shares the picture among the watched seats. There are two
/// rows, of up to two views each. The views of a row join while their aliens are near each other,
/// and all views join while everybody is.
class Panes {
public:
    explicit Panes(const State& state);

    void advance(std::span<const int> watched);

    Layout lay_out(vec2 picture, std::span<const int> watched, float blend) const;

    /// For a small area, which has room for the alien's own floor only.
    benday::RingLens close_lens_for(int seat, const Rect& area, float blend) const;

private:
    struct Camera {
        ivec2 at{};
        ivec2 last_step{};
    };

    struct Join {
        void advance(int spread);

        /// From 0, while apart, to 1.
        float share(float blend) const;

        bool is_wanted = false;
        int near_ticks = 0;
        int ticks = 0; ///< Of the way from apart to joined.
        int last_step = 0;
    };

    /// The offsets from a seat's camera to the leftmost and the rightmost of some seats'.
    vec2 extent_of(std::span<const int> seats, int from, float blend) const;

    /// How far apart the aliens themselves are.
    int spread_of(std::span<const int> seats) const;

    void add_row(Layout& layout, const Rect& area, std::span<const int> seats, float joined,
                 float blend) const;

    const State& state_;
    std::vector<Camera> cameras_;
    std::array<Join, 2> rows_;
    Join whole_;
};

} // namespace oddjobs::dust_up

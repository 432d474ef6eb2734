#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

Colour space_colour(const House& house);

/// Draws space, the walls, the floors, the furniture and the lifts.
class HouseView {
public:
    explicit HouseView(const State& state);

    void advance(std::span<const Event> events, int ticks);

    void draw(const Sight& sight, Moment moment) const;

private:
    struct Star {
        ivec2 at{};
        float size = 1;
    };

    /// Stars that pass `slowness` times slower than the house.
    struct StarLayer {
        int slowness = 2;
        std::vector<Star> stars;
    };

    void draw_space(const Sight& sight, Moment moment) const;
    void draw_shell(const Sight& sight) const;
    void draw_lifts(const Sight& sight, Moment moment) const;
    void draw_ledges(const Sight& sight, Moment moment) const;

    const State& state_;
    std::vector<StarLayer> layers_;
    std::vector<int> sprung_at_;    ///< For each ledge.
    std::vector<int> lift_heights_; ///< At the last tick.
    std::vector<int> lift_steps_;
};

} // namespace oddjobs::dust_up

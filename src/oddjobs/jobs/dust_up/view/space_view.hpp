#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

struct Decor {
    Colour space;
    Colour trim;
    Colour planet;
    Colour moon;
};

const Decor& decor_of(int house);

/// Draws the stars and planets behind the house. They stream past while it spins.
class SpaceView {
public:
    explicit SpaceView(const State& state);

    void advance();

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

    const State& state_;
    std::vector<StarLayer> layers_;
    int spun_ = 0; ///< Along the ring.
};

} // namespace oddjobs::dust_up

#pragma once

#include "benday/geometry/walls.hpp"

#include <functional>
#include <memory>
#include <span>

namespace benday {

/// Boxes that ride on moving floors between walls, seen from above. The same calls give the same
/// motion on the same build.
class Belts {
public:
    struct Settings {
        vec2 box_size{0.56f, 0.4f}; ///< Along the way that it faces, and across.
        float wall_unit = 1;        ///< The length of one step of the walls' grid.

        /// The share of the speed that a point lacks which it gains in one step. From 0 to 0.6.
        float grip = 0.4f;
    };

    struct Pose {
        vec2 position{};
        vec2 facing{1, 0};
        vec2 velocity{};
    };

    /// Two boxes that have just run into each other.
    struct Knock {
        int one = 0;
        int other = 0;
        float speed = 0; ///< At which they closed.
    };

    /// The velocity of the floor under a point of a box.
    using Floor = std::function<vec2(int box, vec2 point)>;

    /// Each wall becomes one shape, so merge them first.
    Belts(std::span<const Wall> walls, const Settings& settings);
    ~Belts();

    /// The caller numbers the boxes. A box that has the number already is replaced.
    void put(int box, const Pose& pose);
    void remove(int box);

    /// The box must be there.
    Pose pose(int box) const;

    /// Samples each box at four points, pushes each toward the floor's velocity there, and moves
    /// on. A box that goes over half its width in one step may pass through a wall.
    std::vector<Knock> step(float seconds, const Floor& floor);

private:
    struct World;
    std::unique_ptr<World> world_;
};

} // namespace benday

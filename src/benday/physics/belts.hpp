#pragma once

#include "benday/core/fields.hpp"
#include "benday/geometry/walls.hpp"

#include <functional>
#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace benday {

/// Boxes that ride on moving floors between walls, seen from above. The boxes are plain values,
/// so a snapshot restores them exactly. Each step builds a Box2D world afresh, for those boxes
/// that touch something.
class Belts {
public:
    struct Settings {
        vec2 box_size{0.56f, 0.4f}; ///< Along the way that it faces, and across.
        float wall_unit = 1;        ///< The length of one step of the walls' grid.

        /// The share of the speed that a point lacks which it gains in one step. From 0 to 0.6.
        float grip = 0.4f;
    };

    /// What sets one box apart from the usual ones.
    struct Build {
        vec2 size{};
        float grip = 0;        ///< As in `Settings`.
        float rounding = 0.4f; ///< The share of its half width that is cut off each corner.

        bool operator==(const Build&) const = default;

        BENDAY_FIELDS(size, grip, rounding);
    };

    struct Pose {
        vec2 position{};
        vec2 facing{1, 0};
        vec2 velocity{};

        BENDAY_FIELDS(position, facing, velocity);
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

    /// The caller numbers the boxes. A box that has the number already is replaced.
    void put(int box, const Pose& pose);
    void put(int box, const Pose& pose, const Build& build);
    void remove(int box);

    /// Nothing moves a pinned box, until it is put again. The box must be there.
    void pin(int box);

    /// The box must be there.
    Pose pose(int box) const;

    /// Samples each box at four points, pushes each toward the floor's velocity there, and moves
    /// on. A box that goes over half its width in one step may pass through a wall.
    /// `more_walls` stand for this step only, so a game may move them.
    std::vector<Knock> step(float seconds, const Floor& floor,
                            std::span<const Wall> more_walls = {});

    BENDAY_FIELDS(building_, boxes_, touching_);

private:
    struct Building {
        static constexpr bool is_constant = true;

        std::vector<Wall> walls;
        Settings settings;
    };

    struct Box {
        vec2 position{};
        float angle = 0;
        vec2 velocity{};
        float spin = 0;
        Build build;
        bool is_pinned = false;

        BENDAY_FIELDS(position, angle, velocity, spin, build, is_pinned);
    };

    class Step;

    Building building_;
    std::map<int, Box> boxes_;
    std::set<std::pair<int, int>> touching_; ///< Pairs of boxes, with the lower number first.
};

} // namespace benday

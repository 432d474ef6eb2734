#include "benday/physics/belts.hpp"

#include "benday/core/assert.hpp"

#include <box2d/box2d.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <forward_list>
#include <memory>
#include <utility>

namespace benday {
namespace {

b2Vec2 to_box2d(vec2 point) {
    return {point.x, point.y};
}

vec2 from_box2d(b2Vec2 point) {
    return {point.x, point.y};
}

b2EdgeShape edge_between(vec2 from, vec2 to) {
    b2EdgeShape edge;
    edge.SetTwoSided(to_box2d(from), to_box2d(to));
    return edge;
}

/// With its corners cut, a box slips past another's instead of hooking on it.
b2PolygonShape box_shape(const Belts::Build& build) {
    const vec2 half = build.size / 2.0f;
    const float cut = std::min(half.x, half.y) * build.rounding;
    std::vector<b2Vec2> outline;
    for (const vec2 side : {vec2{1, 1}, vec2{-1, 1}, vec2{-1, -1}, vec2{1, -1}}) {
        outline.push_back(to_box2d(side * (half - vec2{cut, 0})));
        outline.push_back(to_box2d(side * (half - vec2{0, cut})));
    }
    b2PolygonShape shape;
    shape.Set(outline.data(), static_cast<int>(outline.size()));
    return shape;
}

} // namespace

/// One step's work. Most boxes touch nothing, and those move on without a Box2D world.
class Belts::Step {
public:
    explicit Step(Belts& belts) : building_(belts.building_) {
        riders_.reserve(belts.boxes_.size());
        for (auto& [number, box] : belts.boxes_) {
            riders_.push_back(
                {number, &box, &hull_of(box.build), {to_box2d(box.position), b2Rot(box.angle)}});
        }
    }

    void drag_boxes(const Floor& floor) const {
        for (const Rider& rider : riders_) {
            if (!rider.box->is_pinned) {
                drag(rider, floor);
            }
        }
    }

    /// Returns every pair of boxes that touch, with the lower number first.
    std::vector<Knock> find_touches(std::span<const Wall> more_walls) {
        for (const std::span<const Wall> walls : {std::span(building_.walls), more_walls}) {
            for (const Wall& wall : walls) {
                find_touches_of(wall);
            }
        }
        std::vector<Knock> touches;
        for (auto one = riders_.begin(); one != riders_.end(); ++one) {
            for (auto other = one + 1; other != riders_.end(); ++other) {
                if (do_touch(*one, *other)) {
                    one->is_touching = true;
                    other->is_touching = true;
                    touches.push_back({one->number, other->number,
                                       glm::distance(one->box->velocity, other->box->velocity)});
                }
            }
        }
        return touches;
    }

    void move_boxes(float seconds) const {
        if (std::ranges::any_of(riders_, &Rider::is_touching)) {
            solve_touching(seconds);
        }
        for (const Rider& rider : riders_) {
            if (!rider.is_touching) {
                rider.box->position += rider.box->velocity * seconds;
                rider.box->angle += rider.box->spin * seconds;
            }
        }
    }

private:
    static constexpr float density = 1;

    /// What boxes of one build share.
    struct Hull {
        Build build;
        b2PolygonShape shape;
        b2MassData mass{};
        float reach = 0; ///< No box touches what is farther than this from its middle.
    };

    struct Rider {
        int number = 0;
        Box* box = nullptr;
        const Hull* hull = nullptr;
        b2Transform transform;
        bool is_touching = false;
    };

    const Hull& hull_of(const Build& build) {
        if (const auto known = std::ranges::find(hulls_, build, &Hull::build);
            known != hulls_.end()) {
            return *known;
        }
        Hull hull{.build = build,
                  .shape = box_shape(build),
                  .reach = glm::length(build.size) / 2 + 2 * b2_polygonRadius};
        hull.shape.ComputeMass(&hull.mass, density);
        return hulls_.emplace_front(hull);
    }

    /// All four impulses are found before any is given, so that no point comes first.
    static void drag(const Rider& rider, const Floor& floor) {
        // The points lie a little inside the corners, which brings the grip on turning near that on
        // sliding.
        constexpr float inset = 0.32f;
        constexpr std::array<vec2, 4> corners{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

        Box& box = *rider.box;
        vec2 push{};
        float torque = 0;
        for (const vec2 corner : corners) {
            const vec2 arm =
                from_box2d(b2Mul(rider.transform.q, to_box2d(corner * box.build.size * inset)));
            const vec2 lack =
                floor(rider.number, box.position + arm) - (box.velocity + right_of(arm) * box.spin);
            push += lack;
            torque += glm::dot(right_of(arm), lack);
        }
        const float share = box.build.grip / corners.size();
        box.velocity += push * share;
        box.spin += torque * share * rider.hull->mass.mass / rider.hull->mass.I;
    }

    void find_touches_of(const Wall& wall) {
        const vec2 from = vec2{wall.from} * building_.settings.wall_unit;
        const vec2 to = vec2{wall.to} * building_.settings.wall_unit;
        const vec2 low = glm::min(from, to);
        const vec2 high = glm::max(from, to);
        bool is_touched = false;
        for (Rider& rider : riders_) {
            const vec2 at = rider.box->position;
            if (within(at, glm::clamp(at, low, high), rider.hull->reach) &&
                does_touch(rider, edge_between(from, to))) {
                rider.is_touching = true;
                is_touched = true;
            }
        }
        if (is_touched) {
            touched_walls_.push_back(edge_between(from, to));
        }
    }

    static bool does_touch(const Rider& rider, const b2EdgeShape& edge) {
        b2Transform unmoved;
        unmoved.SetIdentity();
        b2Manifold manifold;
        b2CollideEdgeAndPolygon(&manifold, &edge, unmoved, &rider.hull->shape, rider.transform);
        return manifold.pointCount > 0;
    }

    static bool do_touch(const Rider& one, const Rider& other) {
        if (!within(one.box->position, other.box->position, one.hull->reach + other.hull->reach)) {
            return false;
        }
        b2Manifold manifold;
        b2CollidePolygons(&manifold, &one.hull->shape, one.transform, &other.hull->shape,
                          other.transform);
        return manifold.pointCount > 0;
    }

    static b2Body* add_body(b2World& world, const Rider& rider) {
        const Box& box = *rider.box;
        b2BodyDef definition;
        definition.type = box.is_pinned ? b2_staticBody : b2_dynamicBody;
        definition.position = to_box2d(box.position);
        definition.angle = box.angle;
        definition.linearVelocity = to_box2d(box.velocity);
        definition.angularVelocity = box.spin;
        b2Body* body = world.CreateBody(&definition);
        b2Fixture& fixture = *body->CreateFixture(&rider.hull->shape, density);
        fixture.SetFriction(0.05f);
        fixture.SetRestitution(0.2f);
        return body;
    }

    void solve_touching(float seconds) const {
        constexpr int velocity_passes = 6;
        constexpr int position_passes = 3;
        // A world is too large for a small stack.
        const auto world = std::make_unique<b2World>(b2Vec2{0, 0});
        world->SetContinuousPhysics(false);
        const b2BodyDef still;
        b2Body& walls = *world->CreateBody(&still);
        for (const b2EdgeShape& edge : touched_walls_) {
            walls.CreateFixture(&edge, 0)->SetFriction(0);
        }
        std::vector<std::pair<Box*, const b2Body*>> bodies;
        for (const Rider& rider : riders_) {
            if (rider.is_touching) {
                bodies.emplace_back(rider.box, add_body(*world, rider));
            }
        }
        world->Step(seconds, velocity_passes, position_passes);
        for (const auto& [box, body] : bodies) {
            box->position = from_box2d(body->GetPosition());
            box->angle = body->GetAngle();
            box->velocity = from_box2d(body->GetLinearVelocity());
            box->spin = body->GetAngularVelocity();
        }
    }

    const Building& building_;
    std::forward_list<Hull> hulls_;
    std::vector<Rider> riders_;
    std::vector<b2EdgeShape> touched_walls_;
};

Belts::Belts(std::span<const Wall> walls, const Settings& settings)
    : building_{{walls.begin(), walls.end()}, settings} {}

void Belts::put(int box, const Pose& pose) {
    put(box, pose, {building_.settings.box_size, building_.settings.grip});
}

void Belts::put(int box, const Pose& pose, const Build& build) {
    remove(box);
    boxes_[box] = {.position = pose.position,
                   .angle = std::atan2(pose.facing.y, pose.facing.x),
                   .velocity = pose.velocity,
                   .build = build};
}

void Belts::pin(int box) {
    BENDAY_ASSERT(boxes_.contains(box));
    Box& pinned = boxes_.at(box);
    pinned.velocity = {};
    pinned.spin = 0;
    pinned.is_pinned = true;
}

void Belts::remove(int box) {
    boxes_.erase(box);
    std::erase_if(touching_,
                  [box](const auto& pair) { return pair.first == box || pair.second == box; });
}

Belts::Pose Belts::pose(int box) const {
    BENDAY_ASSERT(boxes_.contains(box));
    const Box& found = boxes_.at(box);
    return {.position = found.position,
            .facing = from_box2d(b2Rot(found.angle).GetXAxis()),
            .velocity = found.velocity};
}

std::vector<Belts::Knock> Belts::step(float seconds, const Floor& floor,
                                      std::span<const Wall> more_walls) {
    Step work(*this);
    work.drag_boxes(floor);
    const std::vector<Knock> touches = work.find_touches(more_walls);
    work.move_boxes(seconds);

    const auto touched_before = std::exchange(touching_, {});
    std::vector<Knock> knocks;
    for (const Knock& touch : touches) {
        touching_.emplace(touch.one, touch.other);
        if (!touched_before.contains({touch.one, touch.other})) {
            knocks.push_back(touch);
        }
    }
    return knocks;
}

} // namespace benday

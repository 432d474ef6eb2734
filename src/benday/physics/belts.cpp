#include "benday/physics/belts.hpp"

#include "benday/core/assert.hpp"

#include <box2d/box2d.h>

#include <algorithm>
#include <array>
#include <cmath>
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

int number_of(b2Body& body) {
    return static_cast<int>(body.GetUserData().pointer);
}

/// In a fresh world every contact begins, so this hears of all the boxes that touch.
class TouchListener : public b2ContactListener {
public:
    void BeginContact(b2Contact* contact) override {
        b2Body& one = *contact->GetFixtureA()->GetBody();
        b2Body& other = *contact->GetFixtureB()->GetBody();
        if (one.GetType() == b2_dynamicBody && other.GetType() == b2_dynamicBody) {
            touches.push_back({number_of(one), number_of(other),
                               (one.GetLinearVelocity() - other.GetLinearVelocity()).Length()});
        }
    }

    std::vector<Belts::Knock> touches;
};

void add_walls(b2World& world, std::span<const Wall> walls, float unit) {
    const b2BodyDef still;
    b2Body& building = *world.CreateBody(&still);
    for (const Wall& wall : walls) {
        b2EdgeShape edge;
        edge.SetTwoSided(to_box2d(vec2{wall.from} * unit), to_box2d(vec2{wall.to} * unit));
        building.CreateFixture(&edge, 0)->SetFriction(0);
    }
}

/// With its corners cut, a box slips past another's instead of hooking on it.
b2PolygonShape box_shape(vec2 size) {
    const vec2 half = size / 2.0f;
    const float cut = std::min(half.x, half.y) * 0.4f;
    std::vector<b2Vec2> outline;
    for (const vec2 side : {vec2{1, 1}, vec2{-1, 1}, vec2{-1, -1}, vec2{1, -1}}) {
        outline.push_back(to_box2d(side * (half - vec2{cut, 0})));
        outline.push_back(to_box2d(side * (half - vec2{0, cut})));
    }
    b2PolygonShape shape;
    shape.Set(outline.data(), static_cast<int>(outline.size()));
    return shape;
}

b2Body& add_box(b2World& world, int number, b2BodyDef motion, const b2PolygonShape& shape) {
    motion.type = b2_dynamicBody;
    motion.userData.pointer = static_cast<std::uintptr_t>(number);
    b2Body& body = *world.CreateBody(&motion);
    b2Fixture& fixture = *body.CreateFixture(&shape, 1);
    fixture.SetFriction(0.05f);
    fixture.SetRestitution(0.2f);
    return body;
}

/// All four impulses are found before any is given, so that no point comes first.
void drag(int box, b2Body& body, const Belts::Settings& settings, const Belts::Floor& floor) {
    // The points lie a little inside the corners, which brings the grip on turning near that on
    // sliding.
    constexpr float reach = 0.32f;
    constexpr std::array<vec2, 4> corners{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    const float share = settings.grip * body.GetMass() / corners.size();

    std::array<b2Vec2, corners.size()> points{};
    std::array<b2Vec2, corners.size()> lacks{};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        points[index] = body.GetWorldPoint(to_box2d(corners[index] * settings.box_size * reach));
        lacks[index] = to_box2d(floor(box, from_box2d(points[index]))) -
                       body.GetLinearVelocityFromWorldPoint(points[index]);
    }
    for (std::size_t index = 0; index < corners.size(); ++index) {
        body.ApplyLinearImpulse(share * lacks[index], points[index], true);
    }
}

} // namespace

Belts::Belts(std::span<const Wall> walls, const Settings& settings)
    : building_{{walls.begin(), walls.end()}, settings} {}

void Belts::put(int box, const Pose& pose) {
    remove(box);
    boxes_[box] = {.position = pose.position,
                   .angle = std::atan2(pose.facing.y, pose.facing.x),
                   .velocity = pose.velocity};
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

std::vector<Belts::Knock> Belts::step(float seconds, const Floor& floor) {
    constexpr int velocity_passes = 6;
    constexpr int position_passes = 3;
    const Settings& settings = building_.settings;
    TouchListener listener;
    // A world is too large for a small stack.
    const auto world = std::make_unique<b2World>(b2Vec2{0, 0});
    world->SetContinuousPhysics(false);
    world->SetContactListener(&listener);
    add_walls(*world, walls_near_boxes(), settings.wall_unit);

    const b2PolygonShape shape = box_shape(settings.box_size);
    std::vector<b2Body*> bodies;
    for (const auto& [number, box] : boxes_) {
        b2BodyDef motion;
        motion.position = to_box2d(box.position);
        motion.angle = box.angle;
        motion.linearVelocity = to_box2d(box.velocity);
        motion.angularVelocity = box.spin;
        bodies.push_back(&add_box(*world, number, motion, shape));
        drag(number, *bodies.back(), settings, floor);
    }
    world->Step(seconds, velocity_passes, position_passes);
    for (b2Body* body : bodies) {
        boxes_[number_of(*body)] = {from_box2d(body->GetPosition()), body->GetAngle(),
                                    from_box2d(body->GetLinearVelocity()),
                                    body->GetAngularVelocity()};
    }

    const auto touched_before = std::exchange(touching_, {});
    std::vector<Knock> knocks;
    for (const Knock& touch : listener.touches) {
        const std::pair<int, int> pair = std::minmax(touch.one, touch.other);
        touching_.insert(pair);
        if (!touched_before.contains(pair)) {
            knocks.push_back(touch);
        }
    }
    return knocks;
}

std::vector<Wall> Belts::walls_near_boxes() const {
    // Box2D finds its contacts before anything moves, and only within its shapes' thin skins.
    constexpr float skins = 0.05f;
    const Settings& settings = building_.settings;
    const float reach = glm::length(settings.box_size) / 2 + skins;
    std::vector<Wall> walls;
    for (const Wall& wall : building_.walls) {
        const vec2 low = vec2{glm::min(wall.from, wall.to)} * settings.wall_unit - reach;
        const vec2 high = vec2{glm::max(wall.from, wall.to)} * settings.wall_unit + reach;
        const auto is_near = [&](const auto& entry) {
            return glm::clamp(entry.second.position, low, high) == entry.second.position;
        };
        if (std::ranges::any_of(boxes_, is_near)) {
            walls.push_back(wall);
        }
    }
    return walls;
}

} // namespace benday

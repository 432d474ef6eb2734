#include "benday/physics/belts.hpp"

#include <box2d/box2d.h>

#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace benday {
namespace {

b2Vec2 to_box2d(vec2 point) {
    return {point.x, point.y};
}

vec2 from_box2d(b2Vec2 point) {
    return {point.x, point.y};
}

class KnockListener : public b2ContactListener {
public:
    void BeginContact(b2Contact* contact) override {
        b2Body& one = *contact->GetFixtureA()->GetBody();
        b2Body& other = *contact->GetFixtureB()->GetBody();
        if (one.GetType() == b2_dynamicBody && other.GetType() == b2_dynamicBody) {
            knocks.push_back({static_cast<int>(one.GetUserData().pointer),
                              static_cast<int>(other.GetUserData().pointer),
                              (one.GetLinearVelocity() - other.GetLinearVelocity()).Length()});
        }
    }

    std::vector<Belts::Knock> knocks;
};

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

struct Belts::World {
    Settings settings;
    KnockListener listener;
    b2World box2d{b2Vec2{0, 0}};
    std::map<int, b2Body*> boxes;
};

Belts::Belts(std::span<const Wall> walls, const Settings& settings)
    : world_(std::make_unique<World>()) {
    world_->settings = settings;
    world_->box2d.SetContinuousPhysics(false);
    world_->box2d.SetContactListener(&world_->listener);

    const b2BodyDef still;
    b2Body& building = *world_->box2d.CreateBody(&still);
    for (const Wall& wall : walls) {
        b2EdgeShape edge;
        edge.SetTwoSided(to_box2d(vec2{wall.from} * settings.wall_unit),
                         to_box2d(vec2{wall.to} * settings.wall_unit));
        building.CreateFixture(&edge, 0)->SetFriction(0);
    }
}

Belts::~Belts() = default;

void Belts::put(int box, const Pose& pose) {
    remove(box);
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = to_box2d(pose.position);
    definition.angle = std::atan2(pose.facing.y, pose.facing.x);
    definition.linearVelocity = to_box2d(pose.velocity);
    definition.userData.pointer = static_cast<std::uintptr_t>(box);
    b2Body* body = world_->box2d.CreateBody(&definition);

    // With its corners cut, a box slips past another's instead of hooking on it.
    const vec2 half = world_->settings.box_size / 2.0f;
    const float cut = std::min(half.x, half.y) * 0.4f;
    std::vector<b2Vec2> outline;
    for (const vec2 side : {vec2{1, 1}, vec2{-1, 1}, vec2{-1, -1}, vec2{1, -1}}) {
        outline.push_back(to_box2d(side * (half - vec2{cut, 0})));
        outline.push_back(to_box2d(side * (half - vec2{0, cut})));
    }
    b2PolygonShape shape;
    shape.Set(outline.data(), static_cast<int>(outline.size()));
    b2Fixture& fixture = *body->CreateFixture(&shape, 1);
    fixture.SetFriction(0.05f);
    fixture.SetRestitution(0.2f);
    world_->boxes[box] = body;
}

void Belts::remove(int box) {
    if (const auto entry = world_->boxes.extract(box)) {
        world_->box2d.DestroyBody(entry.mapped());
    }
}

Belts::Pose Belts::pose(int box) const {
    const b2Body& body = *world_->boxes.at(box);
    return {.position = from_box2d(body.GetPosition()),
            .facing = from_box2d(body.GetTransform().q.GetXAxis()),
            .velocity = from_box2d(body.GetLinearVelocity())};
}

std::vector<Belts::Knock> Belts::step(float seconds, const Floor& floor) {
    constexpr int velocity_passes = 6;
    constexpr int position_passes = 3;
    for (const auto& [box, body] : world_->boxes) {
        drag(box, *body, world_->settings, floor);
    }
    world_->box2d.Step(seconds, velocity_passes, position_passes);
    return std::exchange(world_->listener.knocks, {});
}

} // namespace benday

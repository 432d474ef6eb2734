#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

namespace oddjobs::wobble_league {
namespace {

/// A row of platforms, to be stood on in turn without touching the ground or the water. A piece's
/// clock counts the ticks since it was first stood on.
class JumpingCourse : public Task {
public:
    JumpingCourse(const Terms& given, std::vector<vec3> tops, bool sinks)
        : Task(given), tops_(std::move(tops)), sinks_(sinks) {
        terms.need = static_cast<int>(tops_.size());
        terms.solid_radius = platform_radius;
    }

    std::vector<Piece> pieces() const override {
        std::vector<Piece> platforms;
        platforms.reserve(tops_.size());
        for (const vec3 top : tops_) {
            platforms.push_back({top});
        }
        return platforms;
    }

    void play(Roam& roam, Attempt& attempt) const override {
        constexpr int sinks_after = 55;
        constexpr float sinking_per_tick = 0.02f;
        for (Piece& platform : attempt.pieces) {
            platform.ticks += platform.is_done ? 1 : 0;
            if (sinks_ && platform.ticks > sinks_after && platform.at.y > park_water.level - 2) {
                platform.at.y -= sinking_per_tick;
            }
        }
        const Animal& jumper = roam.animals.at(attempt.seat);
        Piece& next = attempt.pieces.at(attempt.done);
        if (stands_on(roam, jumper, next)) {
            next.is_done = true;
            score(roam, attempt, next.at);
        } else if (attempt.done > 0 && has_fallen(roam, jumper)) {
            attempt.ruling = Ruling::lost;
        }
    }

    Advice advise(const Roam& roam, const Attempt& attempt) const override {
        constexpr float leap = 3.7f;
        const vec2 here = roam.place_of(attempt.seat);
        const vec2 next = on_ground(tops_.at(attempt.done));
        const Animal& jumper = roam.animals.at(attempt.seat);
        const vec2 run = on_ground(roam.world.velocity(jumper.body));
        const bool is_heading_there = glm::dot(run, benday::direction_of(next - here)) > 3;
        return {.toward = next,
                .jumps = jumper.footing > 0 && benday::within(next, here, leap) &&
                         (is_heading_there || benday::within(next, here, leap - 0.6f))};
    }

private:
    static constexpr float platform_radius = 1.3f;

    static bool stands_on(const Roam& roam, const Animal& animal, const Piece& platform) {
        const vec3 feet = roam.centre_of(animal) - up * body_radius;
        return animal.footing > 0 && std::abs(feet.y - platform.at.y) < 0.3f &&
               benday::within(on_ground(feet), on_ground(platform.at), platform_radius + 0.4f);
    }

    static bool has_fallen(const Roam& roam, const Animal& animal) {
        const vec3 feet = roam.centre_of(animal) - up * body_radius;
        return animal.is_afloat || feet.y < ground_height(on_ground(feet)) + 0.2f;
    }

    std::vector<vec3> tops_;
    bool sinks_;
};

} // namespace

const Task& stumps_task() {
    static const JumpingCourse task({.name = "stumps",
                                     .breed = "toucan",
                                     .host = {{-46.5f, -5.6f}, {0, 1}},
                                     .mat = {-46.2f, -2.4f},
                                     .stand = vec2{-52, -7}},
                                    {{-50.6f, 0.9f, -2.6f},
                                     {-54.8f, 1.5f, -2.2f},
                                     {-58.9f, 2.1f, -3.2f},
                                     {-63, 2.7f, -4.4f},
                                     {-63.4f, 3.3f, -8.6f},
                                     {-59.6f, 3.9f, -10.4f},
                                     {-55.4f, 4.5f, -10}},
                                    false);
    return task;
}

const Task& lily_pads_task() {
    constexpr float top = park_water.level + 0.2f;
    static const JumpingCourse task({.name = "lily-pads",
                                     .breed = "frog",
                                     .host = {{54.6f, 12}, {0, 1}},
                                     .mat = {57.6f, 12.6f},
                                     .stand = vec2{62, 12}},
                                    {{59, top, 7.4f},
                                     {63, top, 5.6f},
                                     {66.2f, top, 2.6f},
                                     {63.2f, top, -0.6f},
                                     {59.2f, top, 1.2f},
                                     {55.2f, top, 3},
                                     {52, top, 0}},
                                    true);
    return task;
}

} // namespace oddjobs::wobble_league

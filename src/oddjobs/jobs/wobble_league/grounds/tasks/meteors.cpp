#include "oddjobs/jobs/wobble_league/grounds/tasks/sites.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"

namespace oddjobs::wobble_league {
namespace {

/// Rocks are dropped on the actor, by turns where it is and where it is heading. Each miss counts,
/// and a hit takes some back.
class Meteors : public Task {
public:
    Meteors()
        : Task({.name = "meteors",
                .breed = "unicorn",
                .host = {room.door + vec2{-7, -8.6f}, {0, 1}},
                .mat = room.door + vec2{-3.6f, -7.4f},
                .stand = room.door + vec2{7.5f, -4.5f},
                .room = moon_set,
                .need = 16,
                .seconds = 25}) {}

    std::vector<Piece> pieces() const override {
        return std::vector<Piece>(2);
    }

    void play(Roam& roam, Attempt& attempt) const override {
        constexpr int ticks_between = 36;
        for (Piece& meteor : attempt.pieces) {
            if (meteor.ticks == 1) {
                land(roam, attempt, on_ground(meteor.at));
            }
            meteor.ticks = std::max(meteor.ticks - 1, 0);
        }
        if (attempt.ticks % ticks_between == 0) {
            const int turn = attempt.ticks / ticks_between % 2;
            const vec3 run = roam.world.velocity(roam.animals.at(attempt.seat).body);
            const vec2 aim = roam.place_of(attempt.seat) + on_ground(run) * (turn == 0 ? 0.9f : 0);
            attempt.pieces.at(turn) = {.at = raised(on_floor(aim, 1)),
                                       .ticks = meteors::fall_ticks};
        }
    }

    /// Makes for the nearest spot that is clear of the shadows.
    Advice advise(const Roam& roam, const Attempt& attempt) const override {
        const vec2 here = roam.place_of(attempt.seat);
        vec2 best = here;
        float least = std::numeric_limits<float>::max();
        for (const float x : {0.0f, -3.0f, 3.0f}) {
            for (const float z : {0.0f, -3.0f, 3.0f}) {
                const vec2 spot = on_floor(here + vec2{x, z}, 2.8f);
                const float cost = danger_at(attempt, spot) + glm::distance(spot, here) +
                                   glm::distance(spot, room.middle()) / 4;
                best = cost < least ? spot : best;
                least = std::min(cost, least);
            }
        }
        return {best};
    }

private:
    static constexpr Room room = rooms[moon_set];

    static vec2 on_floor(vec2 place, float margin) {
        const vec2 reach = on_ground(Room::size) / 2.0f - margin;
        return glm::clamp(place, room.middle() - reach, room.middle() + reach);
    }

    static float danger_at(const Attempt& attempt, vec2 spot) {
        constexpr float dread = 20;
        float danger = 0;
        for (const Piece& meteor : attempt.pieces) {
            const float inside =
                meteors::blast_radius + 0.8f - glm::distance(on_ground(meteor.at), spot);
            danger += meteor.ticks > 0 ? dread * std::max(inside, 0.0f) : 0;
        }
        return danger;
    }

    static void land(Roam& roam, Attempt& attempt, vec2 place) {
        constexpr int forfeit = 3;
        constexpr float blast_speed = 8;
        roam.tidings.push_back({Occasion::crashed, raised(place)});
        for (int seat = 0; seat < std::ssize(roam.animals); ++seat) {
            if (benday::within(roam.place_of(seat), place, meteors::blast_radius)) {
                knock_animal(roam, seat,
                             {.direction = benday::direction_of(roam.place_of(seat) - place),
                              .speed = blast_speed});
            }
        }
        if (benday::within(roam.place_of(attempt.seat), place, meteors::blast_radius)) {
            attempt.done = std::max(attempt.done - forfeit, 0);
            roam.tidings.push_back({Occasion::missed, raised(place)});
        } else {
            ++attempt.done;
        }
    }
};

} // namespace

const Task& meteors_task() {
    static const Meteors task;
    return task;
}

} // namespace oddjobs::wobble_league

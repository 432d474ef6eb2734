#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/sites.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

namespace oddjobs::wobble_league {
namespace {

/// Chicks run from whoever comes near, so they must be herded to their nest from behind. A piece's
/// clock runs with its chick's legs.
class Chicks : public Task {
public:
    Chicks()
        : Task({.name = "chicks",
                .breed = "peacock",
                .host = {{40, 4.8f}, {0, 1}},
                .mat = {43, 5.6f},
                .stand = vec2{44.5f, 0.5f},
                .need = 5,
                .seconds = 50}) {}

    std::vector<Piece> pieces() const override {
        std::vector<Piece> brood;
        for (const vec2 offset : {vec2{-4.6f, -1.6f}, vec2{-3.4f, 3.4f}, vec2{1, 4.8f},
                                  vec2{4.6f, 2}, vec2{4.2f, -2.6f}}) {
            brood.push_back({on_surface(chicks::nest + offset), benday::direction_of(offset)});
        }
        return brood;
    }

    void play(Roam& roam, Attempt& attempt) const override {
        for (Piece& chick : attempt.pieces) {
            if (chick.is_done) {
                continue;
            }
            move_chick(chick, roam);
            if (benday::within(on_ground(chick.at), chicks::nest, chicks::nest_radius - 0.4f)) {
                chick.is_done = true;
                score(roam, attempt, chick.at);
            }
        }
    }

    Advice advise(const Roam& roam, const Attempt& attempt) const override {
        const vec2 here = roam.place_of(attempt.seat);
        const Piece* chick =
            nearest_piece(attempt, here, [](const Piece& piece) { return !piece.is_done; });
        if (chick == nullptr) {
            return {here};
        }
        const vec2 place = on_ground(chick->at);
        return {way_round(here, place, place + benday::direction_of(place - chicks::nest) * 2.0f)};
    }

private:
    static constexpr float range = 5.4f;

    /// The sum of the directions from all who are close enough to frighten a chick.
    static vec2 fright_at(const Roam& roam, vec2 place) {
        constexpr float too_close = 2.8f;
        vec2 away{};
        for (int seat = 0; seat < std::ssize(roam.animals); ++seat) {
            if (benday::within(roam.place_of(seat), place, too_close)) {
                away += benday::direction_of(place - roam.place_of(seat));
            }
        }
        return away;
    }

    /// A chick that is running roughly toward its nest bends toward it. One that is left alone
    /// strolls off again.
    static void move_chick(Piece& chick, const Roam& roam) {
        constexpr float running = 3.8f;
        constexpr float strolling = 1.6f;
        constexpr float homing = 0.7f;
        const vec2 place = on_ground(chick.at);
        const vec2 away = fright_at(roam, place);
        const vec2 homeward = benday::direction_of(chicks::nest - place);
        const bool is_frightened = away != vec2{};
        const float pull = homing * std::max(glm::dot(away, homeward), 0.0f);
        chick.facing = benday::direction_of(is_frightened ? away + homeward * pull
                                                          : benday::right_of(homeward) - homeward);
        const float stride = (is_frightened ? running : strolling) * benday::seconds_per_tick;
        const vec2 from_nest = place + chick.facing * stride - chicks::nest;
        chick.at = on_surface(chicks::nest + benday::limited(from_nest, range));
        chick.ticks += is_frightened ? 2 : 1;
    }
};

} // namespace

const Task& chicks_task() {
    static const Chicks task;
    return task;
}

} // namespace oddjobs::wobble_league

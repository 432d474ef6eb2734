#include "oddjobs/jobs/wobble_league/grounds/tasks/sites.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

namespace oddjobs::wobble_league {
namespace {

/// A robot walks about with the chef's hat, which must be headed loose. The one piece is the hat,
/// whose clock runs down while it swings out of reach.
class HatThief : public Task {
public:
    HatThief()
        : Task({.name = "hat-thief",
                .breed = "cat",
                .host = {{32, -37}, {0, 1}},
                .mat = {30.6f, -34},
                .need = 3,
                .seconds = 25}) {}

    std::vector<Piece> pieces() const override {
        return {Piece{}};
    }

    void play(Roam& roam, Attempt& attempt) const override {
        constexpr int swinging_ticks = 80;
        Piece& hat = attempt.pieces.front();
        hat.at = raised(roam.layout.robot(0, roam.tick).position, hat_thief::hat_height);
        hat.ticks = std::max(hat.ticks - 1, 0);
        const auto heads_it = [&](const Animal& animal) {
            constexpr float reach = 1.6f;
            constexpr float high_enough = 1.7f;
            const vec3 centre = roam.centre_of(animal);
            return centre.y > high_enough &&
                   benday::within(on_ground(centre), on_ground(hat.at), reach);
        };
        if (hat.ticks == 0 && std::ranges::any_of(roam.animals, heads_it)) {
            hat.ticks = swinging_ticks;
            score(roam, attempt, hat.at);
        }
    }

    Advice advise(const Roam& roam, const Attempt& attempt) const override {
        constexpr int ticks_ahead = 18;
        const vec2 meeting = roam.layout.robot(0, roam.tick + ticks_ahead).position;
        return {.toward = meeting,
                .jumps = attempt.pieces.front().ticks == 0 &&
                         benday::within(roam.place_of(attempt.seat), meeting, 1.5f)};
    }
};

} // namespace

const Task& hat_thief_task() {
    static const HatThief task;
    return task;
}

} // namespace oddjobs::wobble_league

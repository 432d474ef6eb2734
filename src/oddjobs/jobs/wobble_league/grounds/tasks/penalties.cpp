#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/sites.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

namespace oddjobs::wobble_league {
namespace {

/// The host keeps goal. She paces her line, so a shot must go to the side that she has left. The
/// one piece's clock counts down to the ball's return to the spot.
class Penalties : public Task {
public:
    Penalties()
        : Task({.name = "penalties",
                .breed = "pig",
                .host = {penalties::goal + vec2{0, 0.8f}, {0, 1}},
                .mat = penalties::spot + vec2{0, 3},
                .stand = vec2{-7, 12},
                .need = 3,
                .seconds = 45}) {}

    std::vector<Piece> pieces() const override {
        return {Piece{on_terrain(penalties::spot)}};
    }

    std::vector<vec2> posts() const override {
        constexpr vec2 aside{penalties::half_width + 0.4f, -0.3f};
        return {penalties::goal + aside, penalties::goal + aside * vec2{-1, 1}};
    }

    void equip(Roam& roam) const override {
        roam.add_ball();
        tidy(roam);
    }

    void tidy(Roam& roam) const override {
        spot_ball(roam, roam.balls.front(), penalties::spot);
    }

    void play(Roam& roam, Attempt& attempt) const override {
        int& wait = attempt.pieces.front().ticks;
        move_keeper(roam, attempt);
        if (wait == 0) {
            wait = settle_shot(roam, attempt) ? return_ticks : 0;
        } else if (--wait == 0) {
            tidy(roam);
            roam.tidings.push_back({Occasion::popped, on_terrain(penalties::spot)});
        }
    }

    Advice advise(const Roam& roam, const Attempt& attempt) const override {
        constexpr float run_up = 2.6f;
        const vec2 here = roam.place_of(attempt.seat);
        const bool is_dead = attempt.pieces.front().ticks > 0;
        const vec2 ball = is_dead ? penalties::spot : on_ground(ball_of(roam));
        const vec2 corner = penalties::goal + vec2{0.65f * penalties::half_width, 0};
        const vec2 mark = ball - benday::direction_of(corner - ball) * run_up;
        const bool is_open = attempt.host.position.x < penalties::goal.x - 0.8f;
        if (!is_dead && is_open && benday::within(mark, here, 0.3f)) {
            return {.toward = corner, .dashes = true};
        }
        return {way_round(here, ball, mark)};
    }

private:
    static constexpr int return_ticks = 45;

    static vec3 ball_of(const Roam& roam) {
        return roam.world.stance(roam.balls.front().body).at;
    }

    /// She goes for a ball that is on its way or close by, and otherwise paces.
    static void move_keeper(const Roam& roam, Attempt& attempt) {
        constexpr float stride = 3.4f * benday::seconds_per_tick;
        constexpr int ticks_each_way = 110;
        constexpr float beat = penalties::half_width - 1.2f;
        const bool is_alert = ball_of(roam).z < penalties::spot.y - 1.5f;
        const float pacing = attempt.ticks / ticks_each_way % 2 == 0 ? -beat : beat;
        const float wanted = is_alert ? ball_of(roam).x - penalties::goal.x : pacing;
        const float gap =
            penalties::goal.x + std::clamp(wanted, -beat, beat) - attempt.host.position.x;
        attempt.host.position.x += std::clamp(gap, -stride, stride);
    }

    /// Returns whether the ball is dead: in, saved or wide.
    static bool settle_shot(Roam& roam, Attempt& attempt) {
        constexpr float keepers_reach = 1.7f;
        constexpr float astray = 11;
        const vec3 ball = ball_of(roam);
        const vec2 offset = on_ground(ball) - penalties::goal;
        if (benday::within(on_ground(ball), attempt.host.position, keepers_reach)) {
            roam.world.set_velocity(roam.balls.front().body, {offset.x, 7, 8});
        } else if (offset.y < 0 && std::abs(offset.x) < penalties::half_width) {
            roam.world.set_velocity(roam.balls.front().body, {0, 1, -1});
            score(roam, attempt, ball);
            return true;
        } else if (offset.y >= 0 && benday::within(on_ground(ball), penalties::spot, astray)) {
            return false;
        }
        roam.tidings.push_back({Occasion::missed, ball});
        return true;
    }
};

} // namespace

const Task& penalties_task() {
    static const Penalties task;
    return task;
}

} // namespace oddjobs::wobble_league

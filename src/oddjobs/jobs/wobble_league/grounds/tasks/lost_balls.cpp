#include "oddjobs/jobs/wobble_league/grounds/tasks/sites.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

namespace oddjobs::wobble_league {
namespace {

/// Three balls lie in the ferns, to be carried, thrown or kicked into the host's ring. They follow
/// the penalties' ball in `Field::balls`.
class LostBalls : public Task {
public:
    LostBalls()
        : Task({.name = "lost-balls",
                .breed = "goose",
                .hat = "viking",
                .host = {{-43.2f, 6.4f}, {0, 1}},
                .mat = {-46, 7.4f},
                .need = static_cast<int>(lies.size()),
                .seconds = 75}) {}

    std::vector<Piece> pieces() const override {
        std::vector<Piece> balls;
        balls.reserve(lies.size());
        for (const vec2 lie : lies) {
            balls.push_back({on_terrain(lie)});
        }
        return balls;
    }

    void equip(Roam& roam) const override {
        for (std::size_t ball = 0; ball < lies.size(); ++ball) {
            roam.add_ball();
        }
        tidy(roam);
    }

    void tidy(Roam& roam) const override {
        for (std::size_t ball = 0; ball < lies.size(); ++ball) {
            spot_ball(roam, roam.balls.at(first_ball + ball), lies.at(ball));
        }
    }

    /// The ferns hold a ball on its slope until somebody touches it, and slow it afterwards. Unlike
    /// a match's ball, it can be carried for any time.
    void keep(Roam& roam) const override {
        constexpr vec3 speed_kept{0.985f, 1, 0.985f};
        for (std::size_t number = 0; number < lies.size(); ++number) {
            Ball& ball = roam.balls.at(first_ball + number);
            if (ball.holder != nobody) {
                roam.animals.at(ball.holder).lasts = 0;
            } else if (ball.last_seat == nobody && !is_home(roam, ball)) {
                spot_ball(roam, ball, lies.at(number));
            } else {
                roam.world.set_velocity(ball.body, roam.world.velocity(ball.body) * speed_kept);
            }
        }
    }

    void play(Roam& roam, Attempt& attempt) const override {
        for (std::size_t number = 0; number < lies.size(); ++number) {
            Piece& piece = attempt.pieces.at(number);
            Ball& ball = roam.balls.at(first_ball + number);
            piece.at = roam.world.stance(ball.body).at;
            if (!piece.is_done && is_home(roam, ball)) {
                piece.is_done = true;
                score(roam, attempt, piece.at);
            }
            if (piece.is_done) {
                spot_ball(roam, ball, lost_balls::ring + berths.at(number));
            }
        }
    }

    Advice advise(const Roam& roam, const Attempt& attempt) const override {
        const vec2 here = roam.place_of(attempt.seat);
        const Piece* ball =
            nearest_piece(attempt, here, [](const Piece& piece) { return !piece.is_done; });
        return ball == nullptr ? Advice{here} : fetch(roam, attempt.seat, on_ground(ball->at));
    }

private:
    static constexpr std::size_t first_ball = 1;
    static constexpr std::array<vec2, 3> lies{{{-51, 13}, {-58, 5.5f}, {-64.5f, 2}}};
    static constexpr std::array<vec2, 3> berths{{{0, -1.1f}, {1, 0.6f}, {-1, 0.6f}}};

    static bool is_home(const Roam& roam, const Ball& ball) {
        return benday::within(on_ground(roam.world.stance(ball.body).at), lost_balls::ring,
                              lost_balls::ring_radius);
    }

    /// The button stays down from the start of the dash until the ball is home.
    static Advice fetch(const Roam& roam, int seat, vec2 ball) {
        constexpr float lunge = 3.8f;
        const Animal& fetcher = roam.animals.at(seat);
        if (fetcher.doing == Doing::biting) {
            return {.toward = lost_balls::ring, .carries = true};
        }
        const bool pounces =
            fetcher.dash_rest == 0 && benday::within(roam.place_of(seat), ball, lunge);
        return {.toward = ball, .dashes = pounces, .carries = fetcher.doing == Doing::dashing};
    }
};

} // namespace

const Task& lost_balls_task() {
    static const LostBalls task;
    return task;
}

} // namespace oddjobs::wobble_league

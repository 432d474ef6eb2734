#include "oddjobs/jobs/wobble_league/grounds/tasks/sites.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

namespace oddjobs::wobble_league {
namespace {

/// The director calls "Draw!", and words that only sound like it. A swing must follow the true
/// call, sooner each time, and nothing else.
class Duel : public Task {
public:
    Duel()
        : Task({.name = "duel",
                .breed = "dalmatian",
                .hat = "cowboy",
                .host = {door + vec2{-5.4f, -5.6f}, {0, 1}},
                .mat = door + vec2{-1.2f, -6.4f},
                .stand = door + vec2{5.5f, -3},
                .room = desert_set,
                .need = 3}) {}

    std::vector<Piece> pieces() const override {
        return {Piece{.at = raised(door + vec2{2.2f, -7}), .ticks = 1}, Piece{}};
    }

    void play(Roam& roam, Attempt& attempt) const override {
        Piece& bandit = attempt.pieces.at(duel::bandit);
        if (attempt.ticks == 1 || (bandit.is_done && bandit.ticks < -fallen_ticks)) {
            bandit.is_done = false;
            bandit.ticks = roam.random.between(130, 230);
        }
        --bandit.ticks;
        bluff(roam, attempt);
        if (bandit.is_done) {
            return;
        }
        if (bandit.ticks == 0) {
            roam.tidings.push_back({Occasion::popped, bandit.at});
        }
        const bool has_drawn = roam.animals.at(attempt.seat).held.has(swing_button);
        if (has_drawn && bandit.ticks <= 0) {
            bandit = {.at = bandit.at, .is_done = true};
            score(roam, attempt, bandit.at);
        } else if (has_drawn || bandit.ticks < -allowed_ticks.at(attempt.done)) {
            attempt.ruling = Ruling::lost;
        }
    }

    Advice advise(const Roam& /*roam*/, const Attempt& attempt) const override {
        constexpr int reaction_ticks = 16;
        const Piece& bandit = attempt.pieces.at(duel::bandit);
        return {.toward = terms.mat, .swings = !bandit.is_done && bandit.ticks < -reaction_ticks};
    }

private:
    static constexpr vec2 door = rooms[desert_set].door;
    static constexpr std::array allowed_ticks{60, 45, 34};
    static constexpr int fallen_ticks = 60;

    /// After the first round, one false call comes before each true one.
    static void bluff(Roam& roam, Attempt& attempt) {
        constexpr int ticks_before_call = 90;
        constexpr int ticks_shown = 40;
        const Piece& bandit = attempt.pieces.at(duel::bandit);
        int& left = attempt.pieces.at(duel::bluff).ticks;
        left = std::max(left - 1, 0);
        if (attempt.done > 0 && bandit.ticks == ticks_before_call) {
            left = ticks_shown;
            roam.tidings.push_back({Occasion::popped, raised(attempt.host.position)});
        }
    }
};

} // namespace

const Task& duel_task() {
    static const Duel task;
    return task;
}

} // namespace oddjobs::wobble_league

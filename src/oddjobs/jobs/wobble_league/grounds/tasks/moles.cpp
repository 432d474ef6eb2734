#include "oddjobs/jobs/wobble_league/grounds/tasks/sites.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

namespace oddjobs::wobble_league {
namespace {

/// Moles come up in the gardener's lawn, too far apart to be hit from one spot.
class Moles : public Task {
public:
    Moles()
        : Task({.name = "moles",
                .breed = "llama",
                .hat = "flower",
                .host = {{-6, 9.5f}, {0, 1}},
                .mat = {-3.4f, 8.2f},
                .stand = vec2{0, 3},
                .need = 8,
                .seconds = 25}) {}

    std::vector<Piece> pieces() const override {
        std::vector<Piece> holes;
        for (const vec2 offset : {vec2{-5, 0.5f}, vec2{-2, -3.6f}, vec2{2.8f, -3.2f},
                                  vec2{4.2f, 0.6f}, vec2{2.4f, 4}, vec2{-2.4f, 4.2f}}) {
            holes.push_back({on_terrain(moles::garden + offset)});
        }
        return holes;
    }

    void play(Roam& roam, Attempt& attempt) const override {
        constexpr int ticks_between = 70;
        for (Piece& mole : attempt.pieces) {
            mole.ticks = std::max(mole.ticks - 1, 0);
            if (is_up(mole) && strike_at(roam, on_ground(mole.at), 0.5f)) {
                mole.is_done = true;
                mole.ticks = dazed_ticks;
                score(roam, attempt, mole.at);
            }
        }
        if (attempt.ticks % ticks_between == 1) {
            raise_one(roam, attempt);
        }
    }

    Advice advise(const Roam& roam, const Attempt& attempt) const override {
        const vec2 here = roam.place_of(attempt.seat);
        const Piece* mole = nearest_piece(attempt, here, is_up);
        if (mole == nullptr) {
            return {moles::garden};
        }
        return {.toward = on_ground(mole->at),
                .swings = benday::within(here, on_ground(mole->at), 3)};
    }

private:
    static constexpr int dazed_ticks = 30;

    static bool is_up(const Piece& mole) {
        return mole.ticks > 0 && !mole.is_done;
    }

    /// No mole comes up within reach of whoever is after it.
    static void raise_one(Roam& roam, Attempt& attempt) {
        constexpr float wariness = 4.6f;
        std::vector<Piece*> free;
        for (Piece& hole : attempt.pieces) {
            if (hole.ticks == 0 &&
                !benday::within(on_ground(hole.at), roam.place_of(attempt.seat), wariness)) {
                free.push_back(&hole);
            }
        }
        if (!free.empty()) {
            Piece& mole = *roam.random.pick(free);
            mole = {.at = mole.at, .ticks = moles::up_ticks};
            roam.tidings.push_back({Occasion::popped, mole.at});
        }
    }
};

} // namespace

const Task& moles_task() {
    static const Moles task;
    return task;
}

} // namespace oddjobs::wobble_league

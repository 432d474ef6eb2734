#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

namespace oddjobs::wobble_league {
namespace {

/// A monster film: every tower of a cardboard city must fall before the reel runs out. A piece is
/// the top of its tower, and once that has fallen, faces the way that it fell.
class Rampage : public Task {
public:
    Rampage()
        : Task({.name = "rampage",
                .breed = "giraffe",
                .host = {{-2.5f, -37}, {0, 1}},
                .mat = {-5.4f, -36.4f},
                .stand = vec2{-5, -32},
                .need = 8,
                .seconds = 10,
                .solid_radius = tower_radius}) {}

    std::vector<Piece> pieces() const override {
        return {{{-10.5f, 3.4f, -33.5f}}, {{-14.6f, 2.8f, -32.6f}}, {{-18.4f, 3.6f, -34.6f}},
                {{-9.8f, 4.2f, -38.2f}},  {{-14.2f, 4.6f, -37.4f}}, {{-18.8f, 4.4f, -39}},
                {{-16.6f, 5.4f, -42.6f}}, {{-12.2f, 5, -42}}};
    }

    void play(Roam& roam, Attempt& attempt) const override {
        constexpr float underground = -1;
        for (Piece& tower : attempt.pieces) {
            const vec2 place = on_ground(tower.at);
            if (!tower.is_done && strike_at(roam, place, tower_radius)) {
                tower = {.at = raised(place, underground),
                         .facing = benday::direction_of(place - roam.place_of(attempt.seat)),
                         .is_done = true};
                score(roam, attempt, raised(place, 1));
                roam.tidings.push_back({Occasion::crashed, raised(place)});
            }
        }
    }

    Advice advise(const Roam& roam, const Attempt& attempt) const override {
        const vec2 here = roam.place_of(attempt.seat);
        const Piece* tower =
            nearest_piece(attempt, here, [](const Piece& piece) { return !piece.is_done; });
        const vec2 place = tower == nullptr ? here : on_ground(tower->at);
        return {.toward = place, .swings = benday::within(place, here, 3.2f)};
    }

private:
    static constexpr float tower_radius = 0.9f;
};

} // namespace

const Task& rampage_task() {
    static const Rampage task;
    return task;
}

} // namespace oddjobs::wobble_league

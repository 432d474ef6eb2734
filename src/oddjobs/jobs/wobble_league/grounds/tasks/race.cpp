#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/sites.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

namespace oddjobs::wobble_league {
namespace {

/// A lap of the meadow through flags, against the host.
class Race : public Task {
public:
    Race()
        : Task({.name = "race",
                .breed = "fox",
                .hat = "cone",
                .host = {{14, -2}, {0, 1}},
                .mat = {11.2f, -1.4f},
                .need = static_cast<int>(flags.size()),
                .seconds = 26,
                .count_in = 3 * count_ticks}) {}

    std::vector<Piece> pieces() const override {
        std::vector<Piece> all;
        vec2 before = terms.mat;
        for (const vec2 flag : flags) {
            all.push_back({on_surface(flag), benday::direction_of(flag - before)});
            before = flag;
        }
        return all;
    }

    std::vector<vec2> posts() const override {
        return {};
    }

    void play(Roam& roam, Attempt& attempt) const override {
        Piece& next = attempt.pieces.at(attempt.done);
        if (benday::within(roam.place_of(attempt.seat), on_ground(next.at), race::flag_reach)) {
            next.is_done = true;
            score(roam, attempt, next.at);
        }
        run_rival(attempt);
    }

    Advice advise(const Roam& /*roam*/, const Attempt& attempt) const override {
        return {flags.at(attempt.done)};
    }

private:
    static constexpr std::array<vec2, 12> flags{{{12.5f, -7},
                                                 {19, -8.5f},
                                                 {27, -5.5f},
                                                 {26.5f, 1},
                                                 {14, 1},
                                                 {13.5f, 17.5f},
                                                 {1, 17.5f},
                                                 {-13, 17},
                                                 {-23, 12},
                                                 {-22.5f, -0.5f},
                                                 {-8, -1},
                                                 {7, 1}}};

    /// The rival runs straight from flag to flag. Each piece's clock is 1 once the rival has
    /// passed it.
    static void run_rival(Attempt& attempt) {
        constexpr float stride = 5.1f * benday::seconds_per_tick;
        const auto next = std::ranges::find(attempt.pieces, 0, &Piece::ticks);
        if (next == attempt.pieces.end()) {
            attempt.ruling = Ruling::lost;
            return;
        }
        const vec2 way = on_ground(next->at) - attempt.host.position;
        attempt.host = {attempt.host.position + benday::limited(way, stride),
                        benday::direction_of(way, attempt.host.forward)};
        next->ticks = glm::length(way) < 1 ? 1 : 0;
    }
};

} // namespace

const Task& race_task() {
    static const Race task;
    return task;
}

} // namespace oddjobs::wobble_league

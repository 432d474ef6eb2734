#include "oddjobs/film/performance.hpp"

namespace oddjobs::film {

Performance::Performance(const Play& play, const benday::Job& job)
    : play_(play), session_(job.make(play.recording.options), {.permits_fire = true}) {
    if (play.is_recorded) {
        session_.play_back(play.recording);
    }
}

const benday::Game& Performance::game() const {
    return session_.game();
}

bool Performance::is_over() const {
    return session_.is_over() || game().tick() == play_.recording.ticks;
}

void Performance::step() {
    const int tick = game().tick();
    while (!is_over() && game().tick() == tick) {
        session_.advance();
    }
}

} // namespace oddjobs::film

#include "oddjobs/film/performance.hpp"

#include <algorithm>

namespace oddjobs::film {

Performance::Performance(const Play& play, const benday::Job& job)
    : play_(play), match_(job.make(play.recording.options)), playback_(play.recording) {}

const benday::Game& Performance::game() const {
    return match_.game();
}

bool Performance::is_over() const {
    return match_.is_over() || game().tick() == play_.recording.ticks;
}

void Performance::step() {
    if (is_over()) {
        return;
    }
    benday::Match::People recorded;
    if (play_.is_recorded) {
        std::ranges::copy(playback_.inputs_at(game().tick()), recorded.begin());
    }
    match_.step(recorded);
}

} // namespace oddjobs::film

#include "oddjobs/screens/story/scout.hpp"

#include <cstddef>
#include <utility>

namespace oddjobs {

void Scout::update(Footage& footage) {
    constexpr int ticks_to_a_task = benday::to_ticks(5);
    constexpr std::size_t most_incidents = 8;
    if (is_done_ || (playing_.is_pending() && !playing_.is_ready())) {
        return;
    }
    std::shared_ptr<Progress> progress = playing_.is_pending() ? playing_.take() : nullptr;
    if (progress) {
        footage.keyframes.keep(progress->rerun.game());
        incidents_ = progress->chronicle.best_incidents(most_incidents);
        is_done_ = progress->rerun.is_over();
    }
    if (is_done_) {
        return;
    }
    playing_ = benday::task_queue().run([progress, job = footage.job, kept = footage.recording] {
        auto on = progress ? progress : std::make_shared<Progress>(Progress{Rerun(*job, kept)});
        for (int tick = 0; tick < ticks_to_a_task && !on->rerun.is_over(); ++tick) {
            const std::vector<benday::Input> inputs = on->rerun.step();
            on->chronicle.hear(on->rerun.game(), inputs, {});
        }
        return on;
    });
}

const std::vector<Incident>& Scout::incidents() const {
    return incidents_;
}

} // namespace oddjobs

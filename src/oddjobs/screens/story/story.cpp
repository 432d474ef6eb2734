#include "oddjobs/screens/story/story.hpp"

#include "benday/core/error.hpp"
#include "oddjobs/screens/context.hpp"
#include "oddjobs/screens/story/clip.hpp"

namespace oddjobs {

LevelStory::LevelStory(Footage footage, std::vector<Incident> incidents,
                       std::vector<Honour> honours)
    : footage_(std::move(footage)), honours_(std::move(honours)) {
    if (!incidents.empty()) {
        best_ = incidents.front();
    }
    std::ranges::sort(incidents, {}, [](const Incident& incident) {
        return std::pair(incident.tick, incident.seat);
    });
    for (Incident& incident : incidents) {
        panels_.push_back({std::move(incident)});
    }
}

void LevelStory::develop(Context& context) {
    constexpr benday::vec2 shape{0.92f, 0.56f};
    if (is_developed()) {
        return;
    }
    Panel& panel = panels_[developed_];
    if (!loading_.is_pending()) {
        loading_ = footage_.load(panel.incident.tick + panel.incident.lag);
    }
    if (!loading_.is_ready()) {
        return;
    }
    ++developed_;
    try {
        const std::unique_ptr<Replay> replay = loading_.take();
        const benday::Frame frame =
            context.begin_picture(shape * static_cast<float>(context.stage.size().y));
        replay->draw(close_up_frame(frame, panel.incident));
        panel.picture = std::make_shared<const benday::Image>(context.stage.photograph());
    } catch (const benday::Error& problem) {
        // A kept game may no longer load under the player's tuning.
        warn(problem.what());
    }
}

bool LevelStory::is_developed() const {
    return developed_ == panels_.size();
}

const std::vector<LevelStory::Panel>& LevelStory::panels() const {
    return panels_;
}

const std::optional<Incident>& LevelStory::best() const {
    return best_;
}

const std::vector<Honour>& LevelStory::honours() const {
    return honours_;
}

const Footage& LevelStory::footage() const {
    return footage_;
}

Footage footage_of(Context& context, const std::string& kept_as) {
    auto recording = std::make_shared<const benday::Recording>(context.kept_games.read(kept_as));
    const benday::Job& job = context.jobs.named(recording->job);
    return {&job, std::move(recording)};
}

} // namespace oddjobs

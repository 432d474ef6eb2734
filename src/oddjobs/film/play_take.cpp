#include "benday/core/clock.hpp"
#include "oddjobs/film/performance.hpp"
#include "oddjobs/film/take.hpp"
#include "oddjobs/module/job_list.hpp"

namespace oddjobs::film {
namespace {

class PlayTake : public Take {
public:
    PlayTake(const Play& play, const Folders& folders, Stage& stage)
        : play_(play), job_(open_job(play.recording.job, folders)), performance_(play, *job_),
          view_(performance_.game().make_view()) {
        stage.set_locale(stage.locale(), wording_for(*job_, performance_.game().options()));
        view_->finish_loading();
        // A view learns the picture's shape from its first frame.
        view_->draw(stage.begin());
        for (int tick = 0; tick < benday::to_ticks(play.from); ++tick) {
            benday::Soundscape unheard;
            step(unheard);
        }
    }

    void advance(benday::Soundscape& sounds) override {
        step(sounds);
    }

    void draw(benday::Frame frame) override {
        frame.hud = frame.hud && play_.hud;
        view_->draw(frame);
    }

private:
    void step(benday::Soundscape& sounds) {
        performance_.step();
        view_->advance();
        view_->listen(sounds);
    }

    const Play& play_;
    std::unique_ptr<benday::Job> job_;
    Performance performance_;
    std::unique_ptr<benday::View> view_;
};

} // namespace

std::unique_ptr<Take> make_take(const Play& play, const Folders& folders, Stage& stage) {
    return std::make_unique<PlayTake>(play, folders, stage);
}

} // namespace oddjobs::film

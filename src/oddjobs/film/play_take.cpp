#include "benday/core/clock.hpp"
#include "benday/play/match.hpp"
#include "oddjobs/film/take.hpp"
#include "oddjobs/jobs/jobs.hpp"

namespace oddjobs::film {
namespace {

class PlayTake : public Take {
public:
    PlayTake(const Play& play, const Folders& folders, Stage& stage)
        : play_(play), job_(open_job(play.recording.job, folders)),
          match_(job_->make(play.recording.options)), playback_(play.recording),
          view_(match_.game().make_view()) {
        stage.set_locale(stage.locale(), wording_for(*job_, match_.game().options()));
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
        benday::Match::People recorded;
        if (play_.is_recorded) {
            std::ranges::copy(playback_.inputs_at(match_.game().tick()), recorded.begin());
        }
        if (!match_.is_over()) {
            match_.step(recorded);
        }
        view_->advance();
        view_->listen(sounds);
    }

    const Play& play_;
    std::unique_ptr<benday::Job> job_;
    benday::Match match_;
    benday::Playback playback_;
    std::unique_ptr<benday::View> view_;
};

} // namespace

std::unique_ptr<Take> make_take(const Play& play, const Folders& folders, Stage& stage) {
    return std::make_unique<PlayTake>(play, folders, stage);
}

} // namespace oddjobs::film

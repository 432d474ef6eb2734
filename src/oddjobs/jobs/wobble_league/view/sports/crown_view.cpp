#include "oddjobs/jobs/wobble_league/art/kit.hpp"
#include "oddjobs/jobs/wobble_league/sports/crown.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"
#include "oddjobs/jobs/wobble_league/view/sports/sport_view.hpp"

namespace oddjobs::wobble_league {
namespace {

class CrownView : public SportView {
public:
    explicit CrownView(const State& state) : state_(state) {}

    /// It sits askew on top of any hat. A loose one is drawn with the balls.
    void draw(const benday::Frame& frame, const Troupe& troupe) override {
        if (state_.holder == nobody || state_.is_over) {
            return;
        }
        const benday::Placement perched{.at = {0, 0.72f, 0}, .roll = 10, .scale = vec3{0.62f}};
        const benday::mat4 head = head_frame(troupe.posture(state_.holder, frame.blend));
        art::add_part(frame.scene, crown_, head * perched.matrix(),
                      {.silhouette = palette::yellow});
    }

    void draw_status(const benday::Frame& frame, float /*width*/) const override {
        const bool is_doubled = is_crown_doubled(state_);
        draw_status_line(frame,
                         frame.locale.text(is_doubled ? "WOBBLE_DOUBLE_TIME" : "WOBBLE_FIRST_TO",
                                           {{"COUNT", state_.tuning.crown_seconds}}),
                         is_doubled ? palette::yellow : palette::paper);
    }

private:
    const State& state_;
    benday::MeshRef crown_ = make_crown();
};

} // namespace

std::unique_ptr<SportView> make_crown_view(const State& state) {
    return std::make_unique<CrownView>(state);
}

} // namespace oddjobs::wobble_league

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/art/kit.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"
#include "oddjobs/jobs/wobble_league/view/sports/sport_view.hpp"

namespace oddjobs::wobble_league {
namespace {

benday::MeshRef make_spark() {
    art::MeshBuilder mesh;
    const std::vector<vec2> star = benday::star_points(7, 0.2f, 0.5f);
    for (std::size_t point = 0; point < star.size(); ++point) {
        mesh.face({{}, -vec3{star[point], 0}, -vec3{star[(point + 1) % star.size()], 0}},
                  palette::yellow);
    }
    return mesh.build();
}

class HotPotatoView : public SportView {
public:
    explicit HotPotatoView(const State& state) : state_(state) {}

    /// It rides on its holder's head, and swells and glows as its fuse runs out.
    void draw(const benday::Frame& frame, const Troupe& troupe) override {
        if (state_.holder == nobody || state_.is_over) {
            return;
        }
        const float left = static_cast<float>(state_.fuse) * benday::seconds_per_tick;
        const float heat = std::max(1 - left / 4, 0.0f);
        const float throb = frame.shake ? std::abs(art::wave(6 * std::sqrt(left))) : 0;
        const art::animals::Posture posture = troupe.posture(state_.holder, frame.blend);
        const float size = 0.62f + 0.3f * heat + 0.1f * throb;
        perch_ = posture.neck.back() + up * (0.6f * posture.head_size + size);
        const benday::Placement riding{
            .at = perch_, .pitch = -25, .roll = 14 * art::wave(2 * left), .scale = vec3{size}};
        art::add_part(
            frame.scene, potato_, riding.matrix(),
            {.flash = with_opacity(palette::red, 0.75f * heat), .silhouette = palette::orange});
        const benday::Placement burning{.at = {0.15f, 1.45f, 0.1f}, .roll = 700 * left};
        art::add_part(frame.scene, spark_, riding.matrix() * burning.matrix(),
                      {.surface = benday::Surface::glowing});
    }

    void draw_status(const benday::Frame& frame, float /*width*/) const override {
        draw_status_line(
            frame, frame.locale.text("WOBBLE_FIRST_TO", {{"COUNT", state_.tuning.potato_points}}),
            palette::paper);
    }

    /// The seconds that are left on the fuse, which grow as they run out.
    void draw_labels(const benday::Frame& frame, const benday::Viewport& viewport) const override {
        constexpr int urgent_seconds = 3;
        if (state_.holder == nobody || state_.is_over) {
            return;
        }
        const int seconds = state_.fuse / benday::ticks_per_second + 1;
        frame.canvas.text(std::to_string(seconds), frame.canvas.project(viewport, perch_),
                          benday::Align::centre,
                          benday::outlined(seconds <= urgent_seconds ? 54 : 34));
    }

private:
    const State& state_;
    vec3 perch_{}; ///< Where it was last drawn.
    benday::MeshRef potato_ = make_potato();
    benday::MeshRef spark_ = make_spark();
};

} // namespace

std::unique_ptr<SportView> make_hot_potato_view(const State& state) {
    return std::make_unique<HotPotatoView>(state);
}

} // namespace oddjobs::wobble_league

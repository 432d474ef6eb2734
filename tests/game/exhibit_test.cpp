#include "benday/core/clock.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/screens/gallery.hpp"
#include "support/support.hpp"

#include <algorithm>
#include <numeric>

namespace oddjobs {
namespace {

TEST(Exhibit, PlaysItsEffectOverAndOverAndObeysTheSwitch) {
    const Scratch profile;
    const Folders folders{project_folder() / "data", profile.folder()};
    const std::vector<std::string_view> names = effect_names();
    Exhibit exhibit(folders, static_cast<int>(std::ranges::find(names, "portal") - names.begin()));

    const benday::Locale locale;
    benday::Canvas canvas(folders.data / "icons");
    const auto is_lit = [&](bool on) {
        benday::Scene scene;
        canvas.begin(scene);
        exhibit.draw({.scene = scene, .canvas = canvas, .locale = locale, .hud = false}, on);
        return scene.look.lamp.reach > 0;
    };

    int openings = 0;
    bool was_lit = false;
    for (int second = 0; second < 17; ++second) {
        for (int tick = 0; tick < benday::ticks_per_second; ++tick) {
            exhibit.advance();
        }
        openings += is_lit(true) && !was_lit ? 1 : 0;
        was_lit = is_lit(true);
        EXPECT_FALSE(is_lit(false));
    }
    EXPECT_EQ(openings, 3);
}

/// The kit's tests cover the switches that only the renderer reads.
TEST(Exhibit, SwitchesThatViewsReadChangeThePicture) {
    const Folders folders{.data = project_folder() / "data", .cache = shared_cache()};
    const benday::Locale locale = load_locale(folders, "en");
    Stage stage(folders, locale, {.size = {640, 360}, .hud = false});
    for (const std::string_view name : {"water", "sprite-outline", "tentacles", "robots"}) {
        const int effect = benday::require_name("the effect", name, effect_names());
        const auto [on, off] = show_effect(stage, folders, effect);
        const int changed =
            std::transform_reduce(on.pixels.begin(), on.pixels.end(), off.pixels.begin(), 0,
                                  std::plus<>(), std::not_equal_to<>());
        EXPECT_GT(changed, 200) << name;
    }
}

} // namespace
} // namespace oddjobs

#include "oddjobs/shell/gallery.hpp"

#include "benday/core/clock.hpp"
#include "benday/play/match.hpp"
#include "oddjobs/jobs/jobs.hpp"

#include <functional>
#include <numeric>

namespace oddjobs {
namespace {

using benday::Image;
using benday::Look;

struct Effect {
    std::string_view name;
    std::string_view job;
    bool Look::* switched_by;
    int moments = 1; ///< Of which the one that shows it best is taken.
};

constexpr std::array effects{
    Effect{"halftone", "bin-day", &Look::halftone},
    Effect{"dither", "bin-day", &Look::dither},
    Effect{"posterize", "bin-day", &Look::posterize},
    Effect{"outline", "bin-day", &Look::outline},
    Effect{"see-through", "bin-day", &Look::see_through, 24},
};

Image shoot(Stage& stage, benday::View& view, const Effect& effect, bool on) {
    const benday::Frame frame = stage.begin();
    view.draw(frame);
    frame.scene.look.*effect.switched_by = on;
    stage.draw();
    return stage.picture();
}

int pixels_changed(const Image& one, const Image& other) {
    return std::transform_reduce(one.pixels.begin(), one.pixels.end(), other.pixels.begin(), 0,
                                 std::plus<>(), std::not_equal_to<>());
}

} // namespace

std::vector<std::string_view> effect_names() {
    std::vector<std::string_view> names;
    names.reserve(effects.size());
    for (const Effect& effect : effects) {
        names.push_back(effect.name);
    }
    return names;
}

Image show_effect(Stage& stage, const Folders& folders, int effect, bool on) {
    constexpr int first_moment = benday::to_ticks(25);
    constexpr int between_moments = benday::to_ticks(3);
    const Effect& shown = effects.at(effect);
    const std::unique_ptr<benday::Job> job = open_job(shown.job, folders);
    benday::Options options = default_options(job->facts());
    options.seed = "gallery";
    benday::Match match(job->make(options));
    const std::unique_ptr<benday::View> view = match.game().make_view();

    Image best;
    int most_changed = -1;
    for (int moment = 0; moment < shown.moments; ++moment) {
        while (match.game().tick() < first_moment + moment * between_moments && !match.is_over()) {
            match.step();
            view->advance();
        }
        const Image with = shoot(stage, *view, shown, true);
        const Image without = shoot(stage, *view, shown, false);
        const int changed = pixels_changed(with, without);
        if (changed > most_changed) {
            most_changed = changed;
            best = on ? with : without;
        }
    }
    return best;
}

} // namespace oddjobs

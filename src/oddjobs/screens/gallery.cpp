#include "oddjobs/screens/gallery.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/tasks.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/screens/gallery_take.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace oddjobs {
namespace {

using benday::Image;

using benday::to_ticks;

const std::vector<Effect>& all_effects() {
    static const std::vector<Effect> all = [] {
        std::vector<Effect> listed;
        for (const JobModule& job : job_modules()) {
            for (Effect effect : job.gallery != nullptr ? job.gallery() : std::vector<Effect>{}) {
                effect.job = job.facts().name;
                effect.place = effect.place.empty() ? job.facts().places.front() : effect.place;
                listed.push_back(effect);
            }
        }
        return listed;
    }();
    return all;
}

GalleryScript script_for(const Effect& effect, const benday::Job& job, const Folders& folders) {
    constexpr float command_lead = 0.6f;
    GalleryScript script{.options = default_options(job.facts()),
                         .first_tick = to_ticks(effect.start),
                         .waits = effect.waits};
    script.options.seed = "gallery";
    script.options.place = effect.place;
    script.options.season = effect.season;
    if (!effect.mode.empty()) {
        script.options.mode = effect.mode;
    }
    if (effect.prepare != nullptr) {
        effect.prepare(script.options);
    }
    if (!effect.command.empty()) {
        script.command.emplace_back(effect.command);
        script.command_after = to_ticks(effect.picture_after - command_lead);
    }
    if (effect.seeks) {
        script = effect.seeks(job, folders, script);
        script.first_tick = std::max(script.first_tick - to_ticks(effect.picture_after), 0);
    }
    return script;
}

void draw_take(const benday::Frame& frame, GalleryTake& take, const Effect& effect, bool on) {
    frame.scene.look.*effect.switched_by = on;
    benday::Frame zoomed = frame;
    zoomed.lens = [&](benday::Camera camera) {
        if (effect.viewpoint) {
            camera.eye = effect.viewpoint->eye();
            camera.target = effect.viewpoint->target;
        }
        camera.field_of_view /= effect.zoom;
        return frame.camera(camera);
    };
    take.view().draw(effect.zoom == 1 && !effect.viewpoint ? frame : zoomed);
    if (effect.dress != nullptr) {
        effect.dress(frame.scene.look, static_cast<float>(take.ticks()) * benday::seconds_per_tick);
    }
}

Image shoot(Stage& stage, GalleryTake& take, const Effect& effect, bool on) {
    draw_take(stage.begin(), take, effect, on);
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
    names.reserve(all_effects().size());
    for (const Effect& effect : all_effects()) {
        names.push_back(effect.name);
    }
    return names;
}

EffectPictures show_effect(Stage& stage, const Folders& folders, int effect) {
    const Effect& shown = all_effects().at(effect);
    const std::unique_ptr<benday::Job> job = open_job(shown.job, folders);
    GalleryTake take(*job, script_for(shown, *job, folders));
    stage.set_locale(stage.locale(), std::string(shown.place));

    EffectPictures best;
    int most_changed = -1;
    for (int moment = 0; moment < shown.moments; ++moment) {
        while (take.ticks() <
               to_ticks(shown.picture_after) + moment * to_ticks(shown.between_moments)) {
            take.advance();
        }
        const Image with = shoot(stage, take, shown, true);
        const Image without = shoot(stage, take, shown, false);
        const int changed = pixels_changed(with, without);
        if (changed > most_changed) {
            most_changed = changed;
            best = {with, without};
        }
    }
    return best;
}

struct Exhibit::Parts {
    const Effect& effect;
    std::unique_ptr<benday::Job> job;
    std::unique_ptr<GalleryTake> take;
    benday::Task<std::unique_ptr<GalleryTake>> next_take; ///< It is last, since it reads the job.
};

Exhibit::Exhibit(const Folders& folders, int effect)
    : parts_(std::make_unique<Parts>(Parts{.effect = all_effects().at(effect)})) {
    Parts& parts = *parts_;
    parts.job = open_job(parts.effect.job, folders);
    parts.take =
        std::make_unique<GalleryTake>(*parts.job, script_for(parts.effect, *parts.job, folders));
}

Exhibit::~Exhibit() = default;

/// The next take is made on another thread as this one nears its end, so that the loop does not
/// hold up a frame.
void Exhibit::advance() {
    constexpr int notice = to_ticks(2);
    Parts& parts = *parts_;
    parts.take->advance();
    const int ticks_left = to_ticks(parts.effect.length) - parts.take->ticks();
    if (ticks_left <= notice && !parts.next_take.is_pending()) {
        parts.next_take =
            benday::task_queue().run([&job = *parts.job, script = parts.take->script()] {
                return std::make_unique<GalleryTake>(job, script);
            });
    }
    if (ticks_left <= 0) {
        parts.take = parts.next_take.take();
    }
}

void Exhibit::draw(const benday::Frame& frame, bool on) {
    draw_take(frame, *parts_->take, parts_->effect, on);
}

} // namespace oddjobs

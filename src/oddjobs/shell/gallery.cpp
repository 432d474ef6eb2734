#include "oddjobs/shell/gallery.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/jobs.hpp"
#include "oddjobs/shell/gallery_take.hpp"

#include <algorithm>
#include <functional>
#include <future>
#include <numeric>

namespace oddjobs {
namespace {

using benday::Image;
using benday::Look;
using benday::to_ticks;

using Setting = std::pair<std::string_view, std::string_view>;

using Search = Script (*)(const benday::Job&, const Folders&, Script);

/// Times are in seconds.
struct Effect {
    std::string_view name;
    bool Look::* switched_by;
    std::string_view job = "bin-day";
    std::string_view place = "town";
    std::string_view season = "summer";
    Setting extra;
    std::string_view command; ///< The first seat gives it just before the picture is taken.
    bool waits = false;
    Search seeks = nullptr; ///< If there is one, the picture is taken at the moment that it finds.
    float start = 25;       ///< Into the level.
    float picture_after = 0;
    float length = 40;
    int moments = 1; ///< Of which the picture is the one that shows it best.
    float between_moments = 3;
    std::string_view mode; ///< If not the job's first.
};

constexpr Effect at_dusk(Effect effect) {
    effect.job = "sundae-drive";
    effect.place = "city";
    return effect;
}

constexpr Effect in_arena(std::string_view arena, Effect effect) {
    effect.job = "wobble-league";
    effect.place = arena;
    return effect;
}

/// The bots walk the grounds the same way each time, so a moment is known by its second.
constexpr Effect at_grounds(std::string_view name, bool Look::* switched_by, float second) {
    return in_arena("grounds", {.name = name,
                                .switched_by = switched_by,
                                .start = second - 3,
                                .picture_after = 3,
                                .length = 9});
}

constexpr std::array effects{
    Effect{.name = "halftone", .switched_by = &Look::halftone},
    Effect{.name = "dither", .switched_by = &Look::dither},
    Effect{.name = "posterize", .switched_by = &Look::posterize},
    Effect{.name = "outline", .switched_by = &Look::outline},
    Effect{.name = "see-through", .switched_by = &Look::see_through, .moments = 24},
    Effect{.name = "snow", .switched_by = &Look::snow, .season = "winter"},
    Effect{.name = "rain",
           .switched_by = &Look::rain,
           .extra = {"story", "storm"},
           .start = 8,
           .length = 15},
    Effect{.name = "water",
           .switched_by = &Look::water,
           .place = "village",
           .seeks = find_water,
           .start = 0,
           .picture_after = 4,
           .length = 10},
    Effect{.name = "rewind",
           .switched_by = &Look::rewind,
           .extra = {"gear", "time_machine"},
           .command = "rewind",
           .picture_after = 1.5f,
           .length = 5},
    Effect{.name = "portal",
           .switched_by = &Look::portal,
           .place = "village",
           .extra = {"story", "arrival"},
           .waits = true,
           .start = 0,
           .picture_after = 2.3f,
           .length = 7},
    Effect{.name = "dump-pile", .switched_by = &Look::maps, .waits = true, .start = 0},
    at_dusk({.name = "edge-ink", .switched_by = &Look::edge_ink, .start = 4}),
    at_dusk({.name = "painted-sky", .switched_by = &Look::painted_sky, .start = 4}),
    at_dusk({.name = "haze", .switched_by = &Look::haze, .start = 4}),
    at_dusk({.name = "shadow-tint", .switched_by = &Look::shadow_tint, .start = 4}),
    at_dusk({.name = "saturation", .switched_by = &Look::saturation, .start = 4}),
    at_dusk({.name = "belly",
             .switched_by = &Look::belly,
             .seeks = find_bellies,
             .start = 0,
             .picture_after = 3,
             .length = 10,
             .moments = 5,
             .between_moments = 0.4f}),
    Effect{.name = "sprite-outline",
           .switched_by = &Look::sprite_outline,
           .job = "dust-up",
           .place = "glasshouse",
           .start = 2,
           .moments = 24,
           .between_moments = 0.7f},
    in_arena("aquarium", {.name = "paint", .switched_by = &Look::paint, .start = 12}),
    in_arena("tiny-town",
             {.name = "lightmap", .switched_by = &Look::lightmap, .start = 2, .mode = "soccer"}),
    in_arena("junkyard", {.name = "ambient-occlusion",
                          .switched_by = &Look::ambient_occlusion,
                          .start = 2,
                          .mode = "soccer"}),
    in_arena("tiny-town", {.name = "height-gradient",
                           .switched_by = &Look::height_gradient,
                           .start = 2,
                           .mode = "soccer"}),
    in_arena("junkyard", {.name = "hit-ripple",
                          .switched_by = &Look::hit_ripple,
                          .seeks = find_ripples,
                          .start = 5,
                          .picture_after = 2,
                          .length = 10}),
    in_arena("aquarium", {.name = "smear",
                          .switched_by = &Look::smear,
                          .seeks = find_smears,
                          .start = 2,
                          .picture_after = 2,
                          .length = 10,
                          .mode = "sumo"}),
    in_arena(
        "aquarium",
        {.name = "tank-glass", .switched_by = &Look::tank_glass, .start = 2, .picture_after = 4}),
    in_arena("aquarium",
             {.name = "smush", .switched_by = &Look::smush, .start = 2, .picture_after = 0.6f}),
    in_arena("aquarium", {.name = "tentacles",
                          .switched_by = &Look::limbs,
                          .start = 7,
                          .moments = 12,
                          .between_moments = 0.6f}),
    at_grounds("splash-ripples", &Look::splash_ripples, 38.6f),
    at_grounds("reflection", &Look::reflection, 39.5f),
    at_grounds("grass", &Look::grass, 4),
    at_grounds("foliage", &Look::foliage, 22),
    at_grounds("indoor-mask", &Look::indoor_mask, 56),
    at_grounds("billboards", &Look::billboards, 26),
    at_grounds("robots", &Look::limbs, 76),
};

Script script_for(const Effect& effect, const benday::Job& job, const Folders& folders) {
    constexpr float command_lead = 0.6f;
    Script script{.options = default_options(job.facts()),
                  .first_tick = to_ticks(effect.start),
                  .waits = effect.waits};
    script.options.seed = "gallery";
    script.options.place = effect.place;
    script.options.season = effect.season;
    if (!effect.mode.empty()) {
        script.options.mode = effect.mode;
    }
    if (!effect.extra.first.empty()) {
        script.options.extras.emplace(effect.extra);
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

void draw_take(const benday::Frame& frame, Take& take, const Effect& effect, bool on) {
    frame.scene.look.*effect.switched_by = on;
    take.view().draw(frame);
}

Image shoot(Stage& stage, Take& take, const Effect& effect, bool on) {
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
    names.reserve(effects.size());
    for (const Effect& effect : effects) {
        names.push_back(effect.name);
    }
    return names;
}

EffectPictures show_effect(Stage& stage, const Folders& folders, int effect) {
    const Effect& shown = effects.at(effect);
    const std::unique_ptr<benday::Job> job = open_job(shown.job, folders);
    Take take(*job, script_for(shown, *job, folders));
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
    std::unique_ptr<Take> take;
    std::future<std::unique_ptr<Take>> next_take; ///< It is last, since it reads the job.
};

Exhibit::Exhibit(const Folders& folders, int effect)
    : parts_(std::make_unique<Parts>(Parts{.effect = effects.at(effect)})) {
    Parts& parts = *parts_;
    parts.job = open_job(parts.effect.job, folders);
    parts.take = std::make_unique<Take>(*parts.job, script_for(parts.effect, *parts.job, folders));
}

Exhibit::~Exhibit() = default;

/// The next take is made on another thread as this one nears its end, so that the loop does not
/// hold up a frame.
void Exhibit::advance() {
    constexpr int notice = to_ticks(2);
    Parts& parts = *parts_;
    parts.take->advance();
    const int ticks_left = to_ticks(parts.effect.length) - parts.take->ticks();
    if (ticks_left <= notice && !parts.next_take.valid()) {
        parts.next_take =
            std::async(std::launch::async, [&job = *parts.job, script = parts.take->script()] {
                return std::make_unique<Take>(job, script);
            });
    }
    if (ticks_left <= 0) {
        parts.take = parts.next_take.get();
    }
}

void Exhibit::draw(const benday::Frame& frame, bool on) {
    draw_take(frame, *parts_->take, parts_->effect, on);
}

} // namespace oddjobs

#include "oddjobs/jobs/wobble_league/view/treasures.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/jobs/wobble_league/art/hats.hpp"

namespace oddjobs::wobble_league {
namespace {

bool is_animal(std::string_view name) {
    return benday::find_name(animal_names, name).has_value();
}

} // namespace

Treasures::Treasures(const Roam& roam) : roam_(roam), told_(roam.member.found) {
    art::MeshBuilder gem;
    gem.lathe(
        {.profile = {{0, -0.24f}, {0.13f, 0}, {0, 0.24f}}, .colour = palette::yellow, .sides = 4});
    sparkle_ = gem.build();
    for (const std::string_view name : hidden_names) {
        art::animals::Model& model = models_.emplace_back();
        if (is_animal(name)) {
            model = art::animals::make_model(name, "none", palette::mint);
        } else {
            art::MeshBuilder mesh;
            art::animals::add_hat(mesh, name, palette::seats[3]);
            model.head = mesh.build();
        }
    }
}

void Treasures::advance() {
    ++ticks_since_news_;
    for (int find = 0; find < std::ssize(hidden_names); ++find) {
        if (roam_.member.found[find] && !told_[find]) {
            told_.set(find);
            news_ = find;
            ticks_since_news_ = 0;
        }
    }
}

/// Hats spin. Animals are young ones, who doze until somebody comes.
void Treasures::draw(benday::Scene& scene) const {
    constexpr float young = 0.7f;
    for (int find = 0; find < std::ssize(hidden_names); ++find) {
        const std::optional<vec3> place = roam_.place_of_find(find);
        if (!place) {
            continue;
        }
        for (const float phase : art::spread(3, 1)) {
            const float turn = scene.seconds / 2.5f + phase;
            const vec3 offset{art::wave(turn), 0.9f + 0.4f * art::wave(2 * turn),
                              art::wave(turn + 0.25f)};
            art::add_part(scene, sparkle_, benday::Placement{.at = *place + offset}.matrix(),
                          {.surface = benday::Surface::glowing});
        }
        const art::animals::Model& model = models_[find];
        if (!model.body) {
            const benday::Placement spinning{
                .at = *place + up * (0.15f * art::wave(scene.seconds / 2) - 0.2f),
                .yaw = 120 * scene.seconds,
                .roll = 12,
                .scale = vec3{1.7f}};
            art::add_part(scene, model.head, spinning.matrix());
            continue;
        }
        art::animals::Posture posture{.seconds = scene.seconds};
        posture.neck = art::animals::swaying_neck(posture, 0.25f, 0.45f);
        const std::size_t first = scene.things.size();
        add_animal(scene, model, posture);
        const benday::mat4 stood =
            benday::Placement{.at = on_terrain(on_ground(*place)), .scale = vec3{young}}.matrix();
        for (benday::Thing& part : std::span(scene.things).subspan(first)) {
            part.transform = stood * part.transform;
        }
    }
}

void Treasures::draw_news(const benday::Frame& frame) const {
    constexpr float shown_for = 4;
    const float seconds = static_cast<float>(ticks_since_news_) * benday::seconds_per_tick;
    if (news_ == nobody || seconds > shown_for) {
        return;
    }
    const std::string_view name = hidden_names.at(news_);
    const std::string kind = is_animal(name) ? "ANIMAL_" : "HAT_";
    const std::string headline = frame.locale.text(
        "GROUNDS_" + kind + "FOUND", {{"NAME", frame.locale.text(benday::key_for(kind, name))}});
    const std::string note = frame.locale.text("GROUNDS_FOUND_NOTE");
    benday::Canvas& canvas = frame.canvas;
    const float width =
        std::max(canvas.measure(headline, {.size = 34}).x, canvas.measure(note).x) + 48;
    const float scale =
        benday::overshoot(4 * seconds) * benday::ease_in_out(4 * (shown_for - seconds));
    const benday::Canvas::Scope placed =
        canvas.place({.at = {canvas.size().x / 2, 130}, .tilt = -2, .scale = scale});
    canvas.card(benday::centred({}, {width, 92}), {.fill = palette::yellow, .see_through = true});
    canvas.text(headline, {0, -16}, benday::Align::centre, {.size = 34});
    canvas.text(note, {0, 22}, benday::Align::centre);
}

} // namespace oddjobs::wobble_league

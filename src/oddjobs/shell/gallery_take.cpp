#include "oddjobs/shell/gallery_take.hpp"

#include "benday/core/clock.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::vec2;

/// The share of the first viewport that water fills, if nothing hides it. Pixels near the middle
/// are tried, a few hundred of them.
float share_of_water(const benday::Scene& scene) {
    constexpr int tries_across = 16;
    const benday::Viewport& viewport = scene.viewports.front();
    std::vector<std::array<vec2, 3>> triangles;
    for (const benday::Thing& thing : scene.things) {
        const benday::Mesh& mesh = *thing.mesh;
        const auto corner = [&](std::size_t index) {
            const benday::vec3 point = mesh.vertices[mesh.indices[index]].position;
            return viewport.camera.project(benday::transform_point(thing.transform, point),
                                           viewport.area);
        };
        for (std::size_t first = 0;
             thing.surface == benday::Surface::water && first < mesh.indices.size(); first += 3) {
            triangles.push_back({corner(first), corner(first + 1), corner(first + 2)});
        }
    }

    int wet = 0;
    for (int tried = 0; tried < tries_across * tries_across; ++tried) {
        const vec2 step{benday::ivec2{tried % tries_across, tried / tries_across}};
        const vec2 share = 0.2f + 0.6f * (step + 0.5f) / static_cast<float>(tries_across);
        const vec2 pixel = viewport.area.corner + viewport.area.size * share;
        const auto is_left_of = [&](vec2 from, vec2 to) {
            return glm::dot(benday::right_of(to - from), pixel - from) < 0;
        };
        const auto covers = [&](const std::array<vec2, 3>& corners) {
            return is_left_of(corners[0], corners[1]) && is_left_of(corners[1], corners[2]) &&
                   is_left_of(corners[2], corners[0]);
        };
        wet += std::ranges::any_of(triangles, covers) ? 1 : 0;
    }
    return static_cast<float>(wet) / (tries_across * tries_across);
}

/// Grows with the pixels that bellies add to the first viewport, away from the HUD at its edges.
float bulk_of_bellies(const benday::Scene& scene) {
    const benday::Viewport& viewport = scene.viewports.front();
    const benday::Camera& camera = viewport.camera;
    const benday::Rect clear = benday::centred(viewport.area.centre(), viewport.area.size * 0.6f);
    float bulk = 0;
    for (const benday::Thing& thing : scene.things) {
        const benday::vec3 middle = benday::transform_point(thing.transform, thing.belly.centre);
        if (thing.belly.swell > 0 && clear.contains(camera.project(middle, viewport.area))) {
            const float size = glm::length(thing.transform[1]) / glm::distance(middle, camera.eye);
            bulk += thing.belly.swell * size * size;
        }
    }
    return bulk;
}

float bulk_of_ripples(const benday::Scene& scene) {
    float bulk = 0;
    for (const benday::Ripple& ripple : scene.ripples) {
        bulk += ripple.strength * ripple.radius * ripple.radius;
    }
    return bulk;
}

/// Those of a head in a scrum count for less, since little of them shows.
float length_of_smears(const benday::Scene& scene) {
    constexpr float elbow_room = 2.5f;
    constexpr float under_hud = 3.2f;
    float length = 0;
    for (const benday::Thing& thing : scene.things) {
        const auto is_near = [&](const benday::Thing& other) {
            return glm::distance(other.transform[3], thing.transform[3]) < elbow_room;
        };
        if (thing.smear.drag != benday::vec3{} && thing.transform[3].y < under_hud) {
            const auto crowding = static_cast<float>(std::ranges::count_if(scene.things, is_near));
            length += glm::length(thing.smear.drag) / (crowding * crowding);
        }
    }
    return scene.ripples.empty() ? length : 0;
}

/// Looks at a take's scenes without drawing them.
class Viewfinder {
public:
    explicit Viewfinder(const Folders& folders) : canvas_(folders.data / "icons") {}

    const benday::Scene& look_after(Take& take, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            take.advance();
        }
        scene_.clear();
        canvas_.begin(scene_);
        take.view().draw({.scene = scene_, .canvas = canvas_, .locale = no_texts_, .hud = false});
        return scene_;
    }

private:
    benday::Locale no_texts_;
    benday::Canvas canvas_;
    benday::Scene scene_;
};

/// In ticks.
struct Hunt {
    int length = 0;
    int between_looks = 1;
    float (*measure)(const benday::Scene&) = nullptr;
};

Script find_most(const benday::Job& job, const Folders& folders, Script script, const Hunt& hunt) {
    Viewfinder viewfinder(folders);
    Take take(job, script);
    float most = 0;
    while (take.ticks() < hunt.length) {
        const float measured = hunt.measure(viewfinder.look_after(take, hunt.between_looks));
        if (measured > most) {
            most = measured;
            script.first_tick = take.script().first_tick + take.ticks();
        }
    }
    return script;
}

} // namespace

Take::Take(const benday::Job& job, Script script)
    : script_(std::move(script)), match_(job.make(script_.options)) {
    // The view is costly to advance, and needs only this long to settle.
    constexpr int lead_in = benday::to_ticks(2);
    script_.options = match_.game().options();
    while (match_.game().tick() < script_.first_tick - lead_in && !match_.is_over()) {
        match_.step();
    }
    view_ = match_.game().make_view();
    view_->finish_loading();
    while (match_.game().tick() < script_.first_tick && !match_.is_over()) {
        match_.step();
        view_->advance();
    }
}

void Take::advance() {
    benday::Match::People people;
    if (ticks_ == script_.command_after && !script_.command.empty()) {
        people.front() = benday::Input{.commands = {script_.command}};
    }
    if (!script_.waits && !match_.is_over()) {
        match_.step(people);
    }
    view_->advance();
    ++ticks_;
}

int Take::ticks() const {
    return ticks_;
}

bool Take::is_over() const {
    return match_.is_over();
}

benday::View& Take::view() {
    return *view_;
}

const Script& Take::script() const {
    return script_;
}

Script find_water(const benday::Job& job, const Folders& folders, Script script) {
    constexpr int most_levels = 4;
    constexpr int between_looks = benday::to_ticks(2);
    constexpr float plenty = 0.15f;
    Viewfinder viewfinder(folders);

    Script best = script;
    float most_water = 0;
    for (int level = 0; level < most_levels && most_water < plenty; ++level) {
        Take take(job, script);
        while (!take.is_over()) {
            const float water = share_of_water(viewfinder.look_after(take, between_looks));
            if (water > most_water) {
                most_water = water;
                best = take.script();
                best.first_tick += take.ticks();
            } else if (most_water >= plenty) {
                break;
            }
        }
        script.options = with_next_seed(script.options);
    }
    return best;
}

Script find_bellies(const benday::Job& job, const Folders& folders, Script script) {
    return find_most(job, folders, std::move(script),
                     {benday::to_ticks(75), benday::to_ticks(1), bulk_of_bellies});
}

Script find_ripples(const benday::Job& job, const Folders& folders, Script script) {
    return find_most(job, folders, std::move(script), {benday::to_ticks(30), 3, bulk_of_ripples});
}

Script find_smears(const benday::Job& job, const Folders& folders, Script script) {
    return find_most(job, folders, std::move(script), {benday::to_ticks(30), 2, length_of_smears});
}

} // namespace oddjobs

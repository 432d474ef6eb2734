#include "oddjobs/film/cast.hpp"

#include "oddjobs/module/catalogue.hpp"
#include "oddjobs/module/job_list.hpp"

#include <algorithm>

namespace oddjobs::film {
namespace {

using art::Placement;
using art::Scene;

benday::mat4 placing(const Mark& mark, vec3 size) {
    return Placement{.at = mark.at, .yaw = mark.yaw, .scale = size}.matrix();
}

Player cast_figure(const Part& part, art::Outfit outfit) {
    constexpr float running = 5;
    outfit.size *= part.size.y;
    return [figure = make_figure(outfit), gesture = part.gesture](Scene& scene, const Mark& mark) {
        const art::FigurePose pose{
            .at = mark.at,
            .yaw = mark.yaw,
            .metres_walked = mark.metres,
            .pace = std::min(mark.speed / running, 1.0f),
            .gesture = gesture,
            .progress = gesture == art::Gesture::whack ? glm::fract(2 * mark.seconds) : 0.5f,
            .seconds = mark.seconds};
        add_figure(scene, figure, pose, {});
    };
}

benday::MeshRef make_shape(const Part& part) {
    art::MeshBuilder mesh;
    if (part.name == "box") {
        mesh.box({.size = part.size, .colour = part.colour});
    } else {
        mesh.ball({.at = {0, part.size.y / 2, 0},
                   .radii = part.size / 2.0f,
                   .colour = part.colour,
                   .sides = 20});
    }
    return mesh.build();
}

} // namespace

Player cast_thing(benday::Thing thing, vec3 size) {
    return [thing = std::move(thing), size](Scene& scene, const Mark& mark) {
        scene.things.emplace_back(thing).transform = placing(mark, size) * thing.transform;
    };
}

Player cast_jointed(vec3 size, Player draw) {
    return [size, draw = std::move(draw)](Scene& scene, const Mark& mark) {
        const std::size_t before = scene.things.size();
        draw(scene, mark);
        for (benday::Thing& thing : std::span(scene.things).subspan(before)) {
            thing.transform = placing(mark, size) * thing.transform;
        }
    };
}

std::vector<std::string_view> actor_names() {
    std::vector<std::string_view> names{"person", "villager", "crew-1",
                                        "crew-2", "crew-3",   "crew-4"};
    const std::vector<std::string_view> models = art::model_names();
    for (const Actor& actor : all_props().actors) {
        if (std::ranges::count(models, actor.name) == 0) {
            names.push_back(actor.name);
        }
    }
    names.insert(names.end(), {"box", "ball"});
    return names;
}

bool is_person(const Part& part) {
    return part.name == "person" || part.name == "villager" || part.name.starts_with("crew-");
}

Player cast(const Part& part, benday::Random& random) {
    if (part.name == "person" || part.name == "villager") {
        return cast_figure(part, part.name == "person" ? art::passer_by_outfit(random)
                                                       : art::villager_outfit(random));
    }
    if (part.name.starts_with("crew-")) {
        return cast_figure(part, art::crew_outfit(part.name.back() - '1'));
    }
    if (part.name == "box" || part.name == "ball") {
        return cast_thing({make_shape(part)}, vec3{1});
    }
    const std::vector<Actor>& actors = all_props().actors;
    if (const auto actor = std::ranges::find(actors, part.name, &Actor::name);
        actor != actors.end()) {
        return actor->cast(part);
    }
    return cast_thing({flatten(art::make_model(part.name, random))}, part.size);
}

const JobProps& all_props() {
    static const JobProps all = [] {
        JobProps joined;
        for (const JobModule& job : job_modules()) {
            const JobProps own = job.film_props != nullptr ? job.film_props() : JobProps{};
            std::ranges::copy(own.actors, std::back_inserter(joined.actors));
            if (joined.read_streets == nullptr) {
                joined.read_streets = own.read_streets;
                joined.street_styles = own.street_styles;
            }
        }
        return joined;
    }();
    return all;
}

} // namespace oddjobs::film

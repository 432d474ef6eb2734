#include "oddjobs/film/cast.hpp"

#include "oddjobs/art/catalogue.hpp"
#include "oddjobs/art/goose.hpp"
#include "oddjobs/art/heap.hpp"
#include "oddjobs/art/ice_cream_truck.hpp"
#include "oddjobs/art/lorry.hpp"
#include "oddjobs/art/raccoon.hpp"
#include "oddjobs/art/rubbish.hpp"

#include <algorithm>

namespace oddjobs::film {
namespace {

using art::Placement;
using art::Scene;

benday::mat4 placing(const Mark& mark, vec3 size) {
    return Placement{.at = mark.at, .yaw = mark.yaw, .scale = size}.matrix();
}

Player cast_thing(benday::Thing thing, vec3 size) {
    return [thing = std::move(thing), size](Scene& scene, const Mark& mark) {
        scene.things.emplace_back(thing).transform = placing(mark, size) * thing.transform;
    };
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

/// Pests and vehicles are drawn at the origin, and then moved, so that they can be of any size.
template <typename Add>
Player cast_jointed(vec3 size, Add add) {
    return [size, add = std::move(add)](Scene& scene, const Mark& mark) {
        const std::size_t before = scene.things.size();
        add(scene, mark);
        for (benday::Thing& thing : std::span(scene.things).subspan(before)) {
            thing.transform = placing(mark, size) * thing.transform;
        }
    };
}

art::PestPose pest_pose(const Mark& mark) {
    const float rearing = mark.speed > 0 ? 0 : 0.5f + 0.4f * art::wave(mark.seconds);
    return {.metres_walked = mark.metres, .rear_up = rearing, .seconds = mark.seconds};
}

Player cast_fire(const Part& part) {
    return [flame = art::make_flame(), size = part.size.y](Scene& scene, const Mark& mark) {
        scene.things.push_back(art::flickering(flame, mark.at, size, mark.seconds));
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

std::optional<Player> cast_mover(const Part& part) {
    if (part.name == "raccoon") {
        return cast_jointed(part.size,
                            [model = art::make_raccoon()](Scene& scene, const Mark& mark) {
                                add_raccoon(scene, model, pest_pose(mark), {});
                            });
    }
    if (part.name == "goose") {
        return cast_jointed(part.size, [model = art::make_goose()](Scene& scene, const Mark& mark) {
            add_goose(scene, model, pest_pose(mark), {});
        });
    }
    if (part.name == "lorry") {
        return cast_jointed(part.size, [model = art::make_lorry()](Scene& scene, const Mark& mark) {
            add_lorry(scene, model, {.metres_driven = mark.metres, .seconds = mark.seconds});
        });
    }
    if (part.name == "ice-cream-truck") {
        return cast_jointed(part.size, [model = make_ice_cream_truck(art::liveries[0])](
                                           Scene& scene, const Mark& mark) {
            add_ice_cream_truck(scene, model,
                                {.metres_driven = mark.metres, .cone_turn = 90 * mark.seconds});
        });
    }
    return std::nullopt;
}

} // namespace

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
    if (part.name == "fire") {
        return cast_fire(part);
    }
    if (part.name == "rubbish" || part.name == "heap") {
        return cast_thing(part.name == "heap" ? art::heap()
                                              : benday::Thing{art::make_fire_pile(false)},
                          part.size);
    }
    if (part.name == "box" || part.name == "ball") {
        return cast_thing({make_shape(part)}, vec3{1});
    }
    if (std::optional<Player> mover = cast_mover(part)) {
        return *mover;
    }
    return cast_thing({flatten(art::make_model(part.name, random))}, part.size);
}

} // namespace oddjobs::film

#include "oddjobs/jobs/bin_day/pages/comic/director.hpp"

#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace oddjobs::bin_day {
namespace {

using art::Gesture;
using benday::Placement;
using benday::rgb;
using benday::Scene;
using benday::vec3;

constexpr float running_speed = 6;

/// How an `Hour` is lit.
struct Daylight {
    benday::Colour sky;
    float nightfall = 0;
    vec3 tint{1};
};

constexpr std::array daylights{
    Daylight{rgb(0xffd9b0), 0.12f, {1, 0.7f, 0.6f}}, Daylight{rgb(0xa8e4f7)},
    Daylight{rgb(0xf7a0b4), 0.3f, {0.95f, 0.55f, 0.6f}},
    Daylight{rgb(0x2c2763), 0.6f, {0.33f, 0.37f, 0.66f}}, Daylight{rgb(0x565b8a)}};

benday::Colour sky_at(Hour hour) {
    return daylights.at(static_cast<std::size_t>(hour)).sky;
}

void set_light(benday::Look& look, Hour hour) {
    constexpr int raindrops = 8000;
    const Daylight& light = daylights.at(static_cast<std::size_t>(hour));
    look.nightfall.amount = light.nightfall;
    look.nightfall.moonlight = light.tint;
    look.toward_sun = {-0.5f, 0.7f, 0.62f};
    look.rainfall.gloom = {0.86f, 0.88f, 0.98f};
    look.rainfall.drops = hour == Hour::storm ? raindrops : 0;
}

Placement placement_of(const Actor& actor) {
    return {.at = actor.at, .yaw = actor.yaw, .pitch = actor.pitch, .scale = vec3{actor.size}};
}

float metres_gone(const Actor& actor, float seconds) {
    return actor.is_moving ? running_speed * seconds : 0;
}

/// A blow or a throw is made over and over, and a flinch is held.
art::FigurePose figure_pose_of(const Actor& actor, float seconds) {
    return {.at = actor.at,
            .yaw = actor.yaw,
            .metres_walked = metres_gone(actor, seconds),
            .pace = actor.is_moving ? 1.0f : 0.0f,
            .gesture = actor.gesture,
            .progress = actor.gesture == Gesture::flinch ? 0.15f + 0.05f * art::wave(4 * seconds)
                                                         : 0.2f + 0.2f * art::wave(seconds),
            .seconds = seconds};
}

art::PestPose pest_pose_of(const Actor& actor, float seconds) {
    return {.metres_walked = metres_gone(actor, seconds),
            .rear_up = actor.gesture == Gesture::none ? 0 : 0.85f + 0.15f * art::wave(seconds),
            .seconds = seconds};
}

art::KingPose king_pose_of(const Actor& actor) {
    return {.lid = actor.gesture == Gesture::flinch ? 0.4f : 0,
            .gloat = actor.gesture == Gesture::cheer ? 1.0f : 0.0f,
            .reel = actor.gesture == Gesture::flinch ? 1.0f : 0.0f};
}

} // namespace

benday::Camera camera_for(const ComicShot& shot) {
    constexpr float field_of_view = 28;
    const float distance = shot.metres_high / 2 / std::tan(glm::radians(field_of_view / 2));
    return camera_on(
        {.target = shot.target, .distance = distance, .pitch = shot.pitch, .yaw = shot.yaw},
        field_of_view);
}

vec3 speaker_in(const ComicShot& shot) {
    constexpr vec3 crown{0, 5.5f, 2.2f};
    const Actor& actor = shot.actors.front();
    const vec3 head{0, actor.role == Role::pest ? 1.5f : 2.5f, 0};
    if (actor.role == Role::king_afoot) {
        return actor.at + vec3{0, 3.1f, 0};
    }
    return benday::transform_point(placement_of(actor).matrix(),
                                   actor.role == Role::king ? crown : head);
}

void Director::stage(Context& context, Scene& scene, const benday::Rect& area,
                     const ComicShot& shot, Moment moment) {
    constexpr float seconds_between_actors = 0.37f;
    if (shot.setting == Setting::town || shot.setting == Setting::village) {
        moment.is_in_village = shot.setting == Setting::village;
    }
    scene.seconds = moment.seconds;
    set_light(scene.look, shot.hour);
    scene.viewports.push_back(
        {.camera = camera_for(shot), .area = area, .background = sky_at(shot.hour)});
    add_set(context, scene, shot, moment);
    for (const Actor& actor : shot.actors) {
        add_actor(context, scene, actor, moment);
        moment.seconds += seconds_between_actors;
    }
}

void Director::add_set(Context& context, Scene& scene, const ComicShot& shot, Moment moment) {
    if (shot.setting == Setting::shop) {
        context.studio.add_garage(scene);
        keeper_.add_counter(scene, {.at = {0, 0, 1.1f}});
        return;
    }
    std::optional<ComicSet>& set = moment.is_in_village ? village_ : town_;
    if (!set) {
        set = moment.is_in_village ? make_village_set() : make_town_set();
    }
    scene.things.push_back({.mesh = set->ground, .surface = benday::Surface::ground});
    // The scenery is washed with the sky's colour, so that the actors stand out.
    constexpr std::array<float, 5> shifts{0, 9, -19, 20, -10};
    const Placement shifted{.at = {shifts.at(moment.street % shifts.size()), 0, 0}};
    scene.things.push_back({.mesh = set->scenery,
                            .transform = shifted.matrix(),
                            .flash = with_opacity(sky_at(shot.hour), 0.36f)});
}

void Director::add_actor(Context& context, Scene& scene, const Actor& actor, Moment moment) const {
    const art::FigurePose pose = figure_pose_of(actor, moment.seconds);
    if (actor.role <= Role::p4) {
        context.studio.add_worker(scene, context.roster.costumes(), static_cast<int>(actor.role),
                                  pose);
        if (actor.gesture == Gesture::carry_overhead) {
            const Placement held{.at = actor.at + vec3{0, 2.3f, 0}, .yaw = actor.yaw};
            art::add_part(scene, moment.is_in_village ? barrel_ : bin_, held.matrix());
        }
    } else if (actor.role == Role::keeper) {
        keeper_.add_to(scene, pose, moment.is_in_village, true);
    } else if (actor.role == Role::portal) {
        portal_.add_to(scene, placement_of(actor), 1, moment.seconds);
    } else {
        const std::size_t first = scene.things.size();
        add_model(scene, actor, moment);
        carry(scene, first, placement_of(actor).matrix());
    }
    if (actor.role == Role::machine) {
        scene.lights.push_back({.at = actor.at + vec3{0, 1.5f, 1.5f},
                                .colour = art::time_violet,
                                .is_nocturnal = true});
    }
}

/// Adds it about the origin.
void Director::add_model(Scene& scene, const Actor& actor, Moment moment) const {
    constexpr vec3 lorry_roof{0, 3.28f, -0.5f};
    const float seconds = moment.seconds;
    const art::LorryPose driven{.metres_driven = metres_gone(actor, seconds), .seconds = seconds};
    if (actor.role == Role::pest && moment.is_in_village) {
        add_goose(scene, goose_, pest_pose_of(actor, seconds), {});
    } else if (actor.role == Role::pest) {
        add_raccoon(scene, raccoon_, pest_pose_of(actor, seconds), {});
    } else if (actor.role == Role::king) {
        add_kings_lorry(scene, king_, driven, king_pose_of(actor), {});
    } else if (actor.role == Role::king_afoot) {
        add_king(scene, king_, king_pose_of(actor), seconds, {});
    } else if (actor.role == Role::lorry) {
        add_lorry(scene, lorry_, driven);
    } else if (actor.role == Role::time_lorry) {
        add_lorry(scene, lorry_, driven);
        add_machine(scene, {.at = lorry_roof, .yaw = -actor.yaw}, seconds);
    } else {
        add_prop(scene, actor.role, moment);
    }
}

void Director::add_prop(Scene& scene, Role role, Moment moment) const {
    const auto add = [&scene](const benday::MeshRef& mesh, const Placement& placement = {}) {
        art::add_part(scene, mesh, placement.matrix());
    };
    switch (role) {
    case Role::machine:
        add_machine(scene, {}, moment.seconds);
        break;
    case Role::fire:
        add(fire_pile_);
        scene.things.push_back(art::flickering(flame_, {0, 0.4f, 0}, 1.1f, moment.seconds));
        break;
    case Role::ram:
        add(engines_.ram);
        add(engines_.log, {.at = {0, 0, 0.3f * art::wave(moment.seconds)}});
        break;
    case Role::catapult:
        add(engines_.catapult);
        add(engines_.spoon, {.at = {0, 0.8f, 0}, .pitch = 25});
        break;
    case Role::banner:
        add(engines_.banner);
        break;
    case Role::takings:
        add(takings_);
        break;
    case Role::spilled_bin:
        add(moment.is_in_village ? spilled_barrel_ : spilled_bin_);
        break;
    default:
        add(moment.is_in_village ? barrel_ : bin_);
    }
}

void Director::add_machine(Scene& scene, const Placement& placement, float seconds) const {
    const std::size_t first = scene.things.size();
    const Placement core{.at = {0, 0.8f, 0}, .scale = vec3{1.1f + 0.1f * art::wave(2 * seconds)}};
    const Placement clock{.at = {0, 2, 0}, .roll = 8 * art::wave(3 * seconds)};
    art::add_part(scene, machine_.base, Placement{}.matrix());
    art::add_part(scene, machine_.core, core.matrix(), {.surface = benday::Surface::glowing});
    for (std::size_t piece = 0; piece < art::both_sides.size(); ++piece) {
        const float side = art::both_sides.at(piece);
        const Placement socket{.at = {0.6f * side, 0.25f, 0}, .roll = -34 * side};
        art::add_part(scene, machine_.pieces.at(piece), socket.matrix());
    }
    art::add_part(scene, machine_.pieces.back(), clock.matrix());
    art::add_part(scene, machine_.clock_hand,
                  clock.matrix() * Placement{.roll = -200 * seconds}.matrix());
    carry(scene, first, placement.matrix());
}

} // namespace oddjobs::bin_day

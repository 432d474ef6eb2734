#include "oddjobs/jobs/wobble_league/view/troupe.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using art::animals::Posture;
using benday::seconds_per_tick;

static_assert(art::animals::neck_joints == neck_links + 1);
static_assert(art::animals::neck_spacing == neck_link_length);

/// Nothing runs so far in a tick, so it has been put somewhere else.
constexpr float leap = 1.5f;

/// A ring round an animal's feet.
benday::MeshRef make_marker(Colour colour, bool has_pointer) {
    art::MeshBuilder mesh;
    const std::vector<vec2> corners = benday::circle_points({}, 1.05f, 16);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const vec2 from = corners[corner];
        const vec2 to = corners[(corner + 1) % corners.size()];
        mesh.patch({from * 1.04f, to * 1.04f, to * 0.8f, from * 0.8f}, 0, palette::ink);
        mesh.patch({from, to, to * 0.84f, from * 0.84f}, art::coat, colour);
    }
    if (has_pointer) {
        mesh.patch({{-0.42f, 0.98f}, {0, 1.58f}, {0.42f, 0.98f}}, 0, palette::ink);
        mesh.patch({{-0.33f, 0.98f}, {0, 1.49f}, {0.33f, 0.98f}}, art::coat, colour);
    }
    return mesh.build();
}

benday::MeshRef make_ball(Colour skin, Colour patches) {
    art::MeshBuilder mesh;
    mesh.ball({.radii = vec3{ball_radius}, .colour = skin, .sides = 16});
    const auto add_patch = [&](const benday::Placement& turn) {
        const auto turned = mesh.place(turn);
        mesh.lathe({.profile = {{0.37f, 0.9f * ball_radius},
                                {0.2f, 0.99f * ball_radius},
                                {0, 1.02f * ball_radius}},
                    .colour = patches,
                    .finish = art::Finish::plain,
                    .sides = 7});
    };
    for (const float pole : {0.0f, 180.0f}) {
        add_patch({.pitch = pole});
        for (const float yaw : art::spread(5, 360)) {
            add_patch({.yaw = yaw, .pitch = pole + 63});
        }
    }
    return mesh.build();
}

/// Only what the head gains on the body smears, and only once that is fast.
vec3 smear_for(vec3 whip) {
    constexpr float slowest = 7;
    constexpr float longest = 1.5f;
    const float speed = glm::length(whip);
    return speed > slowest ? -whip / speed * std::min(0.13f * (speed - slowest), longest) : vec3{};
}

} // namespace

art::animals::Model model_of(const Entrant& entrant, int team) {
    return art::animals::make_model(animal_names.at(entrant.animal), hat_names.at(entrant.hat),
                                    team_colour(team));
}

Troupe::Troupe(const Field& field)
    : field_(field), persons_marker_(make_marker(palette::white, true)) {
    for (const Animal& animal : field.animals) {

        Actor& actor =
            actors_.emplace_back(Actor{model_of(animal.entrant, animal.team), animal.entrant});
        actor.now.seconds = 0.37f * static_cast<float>(actors_.size());
        actor.now.facing = animal.facing;
        actor.marker = make_marker(team_colour(animal.team), false);
        follow(actor, animal);
        actor.before = actor.now;
    }
    const bool takes_colour = field.is_playing(Sport::paint_ball);
    for (int team = nobody; team < benday::most_seats; ++team) {
        const bool is_plain = !takes_colour || team == nobody;
        balls_.at(team + 1) = is_plain ? make_ball(palette::white, art::material::rubber)
                                       : make_ball(palette::white, team_colour(team));
    }
    if (field.ball) {
        ball_now_ = field.world.stance(field.ball->body);
        ball_before_ = ball_now_;
    }
}

void Troupe::advance(std::span<const Event> events) {
    ball_swell_ *= 0.8f;
    for (const Event& event : events) {
        if (event.what == Happening::jumped || event.what == Happening::landed) {
            actors_.at(event.seat).now.squash = event.what == Happening::jumped ? -0.7f : 0.9f;
        }
        if (event.what == Happening::ball_struck) {
            ball_swell_ = 0.25f;
        }
    }
    for (std::size_t seat = 0; seat < actors_.size(); ++seat) {
        follow(actors_[seat], field_.animals[seat]);
    }
    if (field_.ball) {
        ball_before_ = std::exchange(ball_now_, field_.world.stance(field_.ball->body));
        ball_before_ =
            glm::distance(ball_before_.at, ball_now_.at) > leap ? ball_now_ : ball_before_;
    }
}

void Troupe::follow(Actor& actor, const Animal& animal) const {
    if (std::exchange(actor.modelled, animal.entrant) != animal.entrant) {
        actor.model = model_of(animal.entrant, animal.team);
    }
    const Posture before = actor.now;
    Posture& now = actor.now;
    actor.sunk = glm::mix(actor.sunk, animal.is_afloat ? 0.32f : 0, 0.2f);
    now.feet = field_.centre_of(animal) - up * (body_radius + actor.sunk);
    now.facing = animal.facing;
    now.seconds += seconds_per_tick;
    now.is_dazed = animal.tumble > 0;
    if (field_.tick == 0) {
        now.neck = art::animals::swaying_neck(now, 0.3f);
    } else {
        std::ranges::copy(animal.neck.points(), now.neck.begin());
    }
    actor.ground = ground_under(field_.centre_of(animal));
    if (glm::distance(now.feet, before.feet) > leap) {
        actor.before = now;
        return;
    }
    actor.before = before;

    const vec3 velocity = (now.feet - before.feet) / seconds_per_tick;
    const float speed = glm::length(on_ground(velocity));
    const float turn = glm::dot(now.facing, benday::right_of(before.facing));
    const bool is_airborne =
        field_.tick > 0 && (animal.footing == 0 || animal.dash > 0) && !animal.is_afloat;
    const float tip = animal.dash > 0 ? 16 : std::clamp(-2 * velocity.y, -20.0f, 20.0f);
    constexpr float treading_water = 3;
    now.metres_run += (speed + (animal.is_afloat ? treading_water : 0)) * seconds_per_tick;
    now.pace = glm::mix(
        now.pace, animal.is_afloat ? 0.8f : std::min(speed / field_.tuning.speed, 1.0f), 0.3f);
    now.flight = glm::mix(now.flight, is_airborne ? 1.0f : 0.0f, 0.3f);
    now.tip = glm::mix(now.tip, tip, 0.3f);
    now.lean =
        glm::mix(now.lean, now.is_dazed ? 70 * art::wave(3 * now.seconds) : 70 * turn, 0.25f);
    actor.squash_speed += -0.22f * now.squash - 0.25f * actor.squash_speed;
    now.squash += actor.squash_speed;

    now.head_velocity = (now.neck.back() - before.neck.back()) / seconds_per_tick;
    const vec3 whip = now.head_velocity - (animal.dash > 0 ? vec3{} : velocity);
    now.smear = glm::mix(now.smear, smear_for(whip), 0.6f);
    now.smear = glm::length(now.smear) < 0.05f || field_.tick <= 1 ? vec3{} : now.smear;
}

float Troupe::ground_under(vec3 point) const {
    const std::optional<Rigids::Hit> hit =
        field_.world.cast(point, point - up * (2 * ceiling), kind::scenery | kind::mover);
    return hit ? hit->at.y : 0;
}

const art::animals::Model& Troupe::model(int seat) const {
    return actors_.at(seat).model;
}

Posture Troupe::posture(int seat, float blend) const {
    const Posture& before = actors_.at(seat).before;
    Posture between = actors_.at(seat).now;
    between.feet = glm::mix(before.feet, between.feet, blend);
    between.facing =
        benday::direction_of(glm::mix(before.facing, between.facing, blend), between.facing);
    between.metres_run = glm::mix(before.metres_run, between.metres_run, blend);
    for (std::size_t joint = 0; joint < between.neck.size(); ++joint) {
        between.neck.at(joint) = glm::mix(before.neck.at(joint), between.neck.at(joint), blend);
    }
    return between;
}

void Troupe::draw(const benday::Frame& frame) const {
    constexpr float clear_of_ground = 0.09f;
    benday::Scene& scene = frame.scene;
    for (int seat = 0; seat < std::ssize(actors_); ++seat) {
        const Animal& animal = field_.animals[seat];
        Posture shown = posture(seat, frame.blend);
        shown.smear = frame.shake ? shown.smear : vec3{};
        const benday::Thing style{.silhouette = team_colour(animal.team)};
        add_animal(scene, actors_[seat].model, shown, style);

        const vec3 under = raised(on_ground(shown.feet), actors_[seat].ground + clear_of_ground);
        scene.blobs.push_back({under, 0.8f});
        const bool is_person = frame.people.at(seat).has_value();
        const benday::Placement placement{.at = under, .yaw = benday::yaw_toward(shown.facing)};
        const float resting = is_person && animal.dash_rest > 0 ? 0.6f : 0;
        if (frame.hud && !animal.is_afloat && (is_person || !field_.fixture.is_roaming)) {
            scene.things.push_back({.mesh = is_person ? persons_marker_ : actors_[seat].marker,
                                    .transform = placement.matrix(),
                                    .surface = benday::Surface::glowing,
                                    .flash = with_opacity(palette::road, resting)});
        }
    }
    draw_ball(scene, frame.blend);
}

void Troupe::draw_ball(benday::Scene& scene, float blend) const {
    if (!field_.ball) {
        return;
    }
    const benday::Stance stance = mix(ball_before_, ball_now_, blend);
    const benday::Placement swollen{.scale = vec3{1 + ball_swell_}};
    scene.things.push_back({.mesh = balls_.at(field_.team_of(field_.ball->last_seat) + 1),
                            .transform = stance.matrix() * swollen.matrix(),
                            .silhouette = palette::white});
    scene.blobs.push_back({raised(on_ground(stance.at), ground_under(stance.at) + 0.03f), 0.75f});
}

} // namespace oddjobs::wobble_league

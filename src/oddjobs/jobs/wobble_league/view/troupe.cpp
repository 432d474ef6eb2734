#include "oddjobs/jobs/wobble_league/view/troupe.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/accessories.hpp"
#include "oddjobs/jobs/wobble_league/art/kit.hpp"
#include "oddjobs/jobs/wobble_league/rules/swings.hpp"
#include "oddjobs/jobs/wobble_league/view/acting.hpp"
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

/// A ring round an animal's feet. Its white and its ink set it off from paint of any colour.
benday::MeshRef make_marker(Colour colour) {
    art::MeshBuilder mesh;
    add_band(mesh, {0.72f, 1.2f}, 0, {palette::ink, palette::ink});
    add_band(mesh, {1, 1.13f}, art::coat, {palette::white, palette::white});
    add_band(mesh, {0.78f, 1}, art::coat, {colour, colour});
    return mesh.build();
}

/// Shows the way that a person's animal faces.
benday::MeshRef make_pointer() {
    art::MeshBuilder mesh;
    mesh.patch({{-0.52f, 1.05f}, {0, 1.85f}, {0.52f, 1.05f}}, 0, palette::ink);
    mesh.patch({{-0.4f, 1.08f}, {0, 1.72f}, {0.4f, 1.08f}}, 2 * art::coat, palette::white);
    return mesh.build();
}

/// One metre in radius.
benday::MeshRef make_reach(Colour colour, float share) {
    art::MeshBuilder mesh;
    add_band(mesh, {0.92f, 1.01f}, 0, {palette::ink, palette::ink}, share);
    add_band(mesh, {0.935f, 0.995f}, art::coat, {colour, palette::white}, share);
    return mesh.build();
}

/// Only what the head gains on the body smears, and only once that is fast.
vec3 smear_for(vec3 whip) {
    constexpr float slowest = 11;
    constexpr float longest = 2.8f;
    const float speed = glm::length(whip);
    return speed > slowest ? -whip / speed * std::min(0.28f * (speed - slowest), longest) : vec3{};
}

} // namespace

std::string_view hat_of(const Entrant& entrant, const benday::Costume& own) {
    return own.hat != 0 ? art::hat_of(own) : hat_names.at(entrant.hat);
}

art::animals::Model model_of(const Entrant& entrant, int team,
                             const std::optional<benday::Costume>& own) {
    const std::string_view hat = hat_of(entrant, own.value_or(benday::Costume{}));
    return art::animals::make_model(animal_names.at(entrant.animal), hat, team_colour(team), own);
}

Troupe::Troupe(const Field& field)
    : field_(field), metronome_(field), pointer_(make_pointer()), balls_(field) {
    for (const Animal& animal : field.animals) {
        const Colour colour = team_colour(animal.team);
        Actor& actor = actors_.emplace_back(Actor{.model = model_of(animal.entrant, animal.team),
                                                  .modelled = animal.entrant,
                                                  .marker = make_marker(colour),
                                                  .arc = make_reach(colour, 0.45f),
                                                  .circle = make_reach(colour, 1)});
        actor.now.seconds = 0.37f * static_cast<float>(actors_.size());
        actor.now.facing = animal.facing;
        follow(actor, animal);
        actor.before = actor.now;
    }
}

void Troupe::advance(std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.what == Happening::jumped || event.what == Happening::landed) {
            actors_.at(event.seat).now.squash = event.what == Happening::jumped ? -0.7f : 0.9f;
        }
    }
    if (!metronome_.beats()) {
        return;
    }
    for (std::size_t seat = 0; seat < actors_.size(); ++seat) {
        follow(actors_[seat], field_.animals[seat]);
    }
    balls_.advance(events);
}

void Troupe::set_mood(int seat, art::animals::Mood mood, int ticks) {
    actors_.at(seat).mood = mood;
    actors_.at(seat).mood_ticks = ticks;
}

void Troupe::dress(const benday::Costumes& costumes) {
    for (int seat = 0; seat < field_.fixture.teams.seats; ++seat) {
        benday::Costume costume = costumes.at(seat);
        // Only one crown may be seen while the crown is played for.
        if (field_.is_playing(Sport::crown) && art::hat_of(costume) == "crown") {
            costume.hat = 0;
        }
        Actor& actor = actors_.at(seat);
        if (std::exchange(actor.costume, costume) != costume) {
            actor.model = model_of(actor.modelled, field_.animals.at(seat).team, costume);
        }
    }
}

void Troupe::follow(Actor& actor, const Animal& animal) const {
    if (std::exchange(actor.modelled, animal.entrant) != animal.entrant) {
        actor.model = model_of(animal.entrant, animal.team, actor.costume);
    }
    actor.before = actor.now;
    Posture& now = actor.now;
    actor.sunk = glm::mix(actor.sunk, animal.is_afloat ? 0.32f : 0, 0.2f);
    actor.tangle = glm::mix(actor.tangle, animal.doing == Doing::tangled ? 1.0f : 0.0f, 0.35f);
    actor.ground = ground_under(field_, field_.centre_of(animal));
    actor.mood_ticks = std::max(actor.mood_ticks - 1, 0);
    now.feet = field_.centre_of(animal) - up * (body_radius + actor.sunk);
    now.facing = animal.facing;
    now.seconds += seconds_per_tick;
    now.mood = actor.mood_ticks > 0 && animal.doing == Doing::running ? actor.mood
                                                                      : mood_of(field_, animal);
    now.head_size = field_.conditions.head_size *
                    (1 + (animal.doing == Doing::charging || animal.doing == Doing::swinging
                              ? 0.35f * animal.charge
                              : 0));
    if (field_.tick == 0) {
        now.neck = art::animals::swaying_neck(now, 0.35f, 0.12f);
    } else {
        std::ranges::copy(animal.neck.points(), now.neck.begin());
    }
    if (actor.tangle > 0.01f) {
        const art::animals::Neck tangled = tangled_neck(field_, animal, now.seconds);
        std::ranges::transform(now.neck, tangled, now.neck.begin(), [&](vec3 loose, vec3 tied) {
            return glm::mix(loose, tied, actor.tangle);
        });
    }
    if (glm::distance(now.feet, actor.before.feet) > leap) {
        now.smear = {};
        actor.before = now;
    } else {
        animate(actor, animal);
    }
}

void Troupe::animate(Actor& actor, const Animal& animal) const {
    constexpr float treading_water = 3;
    const Posture& before = actor.before;
    Posture& now = actor.now;
    const vec3 velocity = (now.feet - before.feet) / seconds_per_tick;
    const bool is_dashing = animal.doing == Doing::dashing;
    const bool is_flailing = animal.doing == Doing::bitten || animal.doing == Doing::carried;
    const float speed = is_flailing ? 12 : glm::length(on_ground(velocity) - animal.drift);
    const float turn = glm::dot(now.facing, benday::right_of(before.facing));
    const bool is_airborne =
        field_.tick > 0 && (animal.footing == 0 || is_dashing) && !animal.is_afloat && !is_flailing;
    const float tip = is_dashing ? 16 : std::clamp(-2 * velocity.y, -20.0f, 20.0f);
    now.metres_run += (speed + (animal.is_afloat ? treading_water : 0)) * seconds_per_tick;
    now.pace = glm::mix(
        now.pace, animal.is_afloat ? 0.8f : std::min(speed / field_.tuning.speed, 1.0f), 0.3f);
    now.flight = glm::mix(now.flight, is_airborne ? 1.0f : 0.0f, 0.3f);
    now.tip = glm::mix(now.tip, animal.doing == Doing::charging ? -22 * animal.charge : tip, 0.3f);
    now.lean = glm::mix(
        now.lean, animal.doing == Doing::tumbling ? 70 * art::wave(3 * now.seconds) : 70 * turn,
        0.25f);
    const float crouch = animal.doing == Doing::ducking ? 0.4f : 0;
    now.flatness = animal.doing == Doing::flattened
                       ? 1
                       : now.flatness + std::clamp(crouch - now.flatness, -0.2f, 0.2f);
    actor.squash_speed += -0.22f * now.squash - 0.25f * actor.squash_speed;
    now.squash = animal.doing == Doing::ducking ? glm::mix(now.squash, 0.5f, 0.6f)
                                                : now.squash + actor.squash_speed;
    now.head_velocity = (now.neck.back() - before.neck.back()) / seconds_per_tick;
    const bool is_flying = is_dashing || animal.doing == Doing::tumbling;
    now.smear =
        glm::mix(now.smear, smear_for(now.head_velocity - (is_flying ? vec3{} : velocity)), 0.7f);
    now.smear = glm::length(now.smear) < 0.05f || field_.tick <= 1 || field_.tempo.hit_stop > 0
                    ? vec3{}
                    : now.smear;
}

const art::animals::Model& Troupe::model(int seat) const {
    return actors_.at(seat).model;
}

Posture Troupe::posture(int seat, float blend) const {
    const float share = metronome_.blend(blend);
    const Posture& before = actors_.at(seat).before;
    Posture between = actors_.at(seat).now;
    between.feet = glm::mix(before.feet, between.feet, share);
    between.facing =
        benday::direction_of(glm::mix(before.facing, between.facing, share), between.facing);
    between.metres_run = glm::mix(before.metres_run, between.metres_run, share);
    for (std::size_t joint = 0; joint < between.neck.size(); ++joint) {
        between.neck.at(joint) = glm::mix(before.neck.at(joint), between.neck.at(joint), share);
    }
    return between;
}

void Troupe::draw(const benday::Frame& frame) const {
    for (int seat = 0; seat < std::ssize(actors_); ++seat) {
        const Animal& animal = field_.animals[seat];
        if (animal.doing == Doing::away) {
            continue;
        }
        Posture shown = posture(seat, frame.blend);
        shown.smear = frame.shake ? shown.smear : vec3{};
        // One who has just been hit flashes while time stands still.
        const bool is_hit = animal.doing == Doing::tumbling && animal.ticks == 0;
        const benday::Thing style{
            .flash =
                with_opacity(palette::white, is_hit && frame.shake && frame.flashes ? 0.55f : 0),
            .silhouette = team_colour(animal.team)};
        add_animal(frame.scene, actors_[seat].model, shown, style);
        draw_marks(frame, seat, shown);
    }
    balls_.draw(frame.scene, metronome_.blend(frame.blend));
}

/// A person's pointer is grey until they can dash again.
void Troupe::draw_marks(const benday::Frame& frame, int seat, const Posture& shown) const {
    constexpr float clear_of_ground = 0.11f;
    const Actor& actor = actors_.at(seat);
    const Animal& animal = field_.animals.at(seat);
    if (!actor.ground) {
        return;
    }
    benday::Placement placement{.at =
                                    raised(on_ground(shown.feet), *actor.ground + clear_of_ground),
                                .yaw = benday::yaw_toward(shown.facing)};
    frame.scene.blobs.push_back({placement.at, 0.8f});
    const bool is_person = seat < benday::most_seats && frame.people.at(seat).has_value();
    if (!frame.hud || animal.is_afloat || (field_.fixture.is_roaming && !is_person)) {
        return;
    }
    const benday::Thing style{.surface = benday::Surface::glowing};
    art::add_part(frame.scene, actor.marker, placement.matrix(), style);
    if (is_person) {
        art::add_part(frame.scene, pointer_, placement.matrix(), style);
        frame.scene.things.back().flash =
            with_opacity(palette::road, animal.dash_rest > 0 || animal.is_burdened ? 0.75f : 0);
    }
    if (animal.doing == Doing::charging && animal.charge > 0) {
        const float reach = reach_of_swing(field_, animal.charge) - body_radius / 2;
        placement.scale = {reach, 1, reach};
        art::add_part(frame.scene, animal.charge < 1 ? actor.arc : actor.circle, placement.matrix(),
                      style);
    }
}

} // namespace oddjobs::wobble_league

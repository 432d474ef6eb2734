#include "oddjobs/jobs/wobble_league/park/grounds_view.hpp"

#include "benday/core/clock.hpp"
#include "benday/scene/group_camera.hpp"
#include "benday/scene/motion_map.hpp"
#include "oddjobs/jobs/wobble_league/park/entrances.hpp"
#include "oddjobs/jobs/wobble_league/park/fanfare.hpp"
#include "oddjobs/jobs/wobble_league/park/parkland.hpp"
#include "oddjobs/jobs/wobble_league/park/pieces.hpp"
#include "oddjobs/jobs/wobble_league/park/requests.hpp"
#include "oddjobs/jobs/wobble_league/park/robots.hpp"
#include "oddjobs/jobs/wobble_league/park/signposts.hpp"
#include "oddjobs/jobs/wobble_league/view/overlays.hpp"
#include "oddjobs/jobs/wobble_league/view/tags.hpp"
#include "oddjobs/jobs/wobble_league/view/wording.hpp"

#include <utility>

namespace oddjobs::wobble_league {
namespace {

using benday::Frame;
using benday::Locale;

class GroundsView : public benday::View {
public:
    GroundsView(const Roam& roam, const std::filesystem::path& cache)
        : roam_(roam), parkland_(roam.layout, roam.member.trophies),
          setting_(std::move(parkland_.setting), cache), troupe_(roam), effects_(roam), cues_(roam),
          fanfare_(roam, effects_, cues_), robots_(roam), hosts_(roam), pieces_(roam),
          entrances_(roam), events_(roam.events) {
        follow_party();
    }

    void advance() override {
        const std::span<const Event> events = events_.take(audience().confirmed_ticks);
        ++ticks_;
        troupe_.advance(events);
        effects_.advance(events);
        robots_.advance();
        hosts_.advance();
        pieces_.advance();
        entrances_.advance();
        requests_.advance();
        follow_party();
        cues_.advance(events, camera_.camera(1).target.x);
        fanfare_.advance(audience().confirmed_ticks, camera_.camera(1).target.x);
    }

    void draw(const Frame& frame) override {
        benday::Scene& scene = frame.scene;
        viewport_ = {.camera = frame.camera(camera_for(frame)),
                     .area = frame.area.value_or(scene.whole()),
                     .background = palette::lawn};
        scene.viewports.push_back(viewport_);
        scene.seconds = (static_cast<float>(ticks_) + frame.blend) * benday::seconds_per_tick;
        if (!frame.area) {
            setting_.oven().start();
            scene.look.ink_width = 2;
        }
        if (roam_.room == outdoors) {
            draw_outdoors(scene);
        } else {
            draw_indoors(scene);
        }
        entrances_.draw(scene);
        pieces_.draw(scene);
        hosts_.draw(scene, viewport_.camera.target);
        troupe_.dress(frame.costumes);
        troupe_.draw(frame);
        effects_.draw(frame);
        draw_overlays(frame, viewport_, roam_.world);
        if (frame.hud && frame.labels) {
            draw_captions(frame);
        }
    }

    std::vector<std::string_view> overlays() const override {
        return {overlay_names.begin(), overlay_names.end()};
    }

    void listen(benday::Soundscape& soundscape) override {
        cues_.listen(soundscape);
        soundscape.music = "clubhouse";
        if (roam_.room == outdoors) {
            soundscape.hums.push_back({.name = "birdsong"});
        }
    }

    vec2 place_of(int seat) const override {
        return viewport_.camera.project(roam_.centre_of(roam_.animals.at(seat)), viewport_.area);
    }

    benday::Staging staging() const override {
        return {.has_countdown = false, .briefs_every_level = false, .shows_while_loading = true};
    }

    void foresee(benday::Scene& scene) const override {
        setting_.foresee(scene);
        scene.room = {.mask = parkland_.interiors.front().mask};
    }

    void finish_loading() override {
        setting_.oven().finish();
    }

    benday::Notice briefing(const Locale& locale) const override {
        return grounds_briefing(locale, roam_);
    }

    void draw_overview(const Frame& frame, const benday::Rect& room) const override {
        draw_grounds_map(frame, roam_, room);
    }

    /// A visit runs straight on into its match, so this is never shown.
    benday::Notice summary(const Locale& locale) const override {
        return grounds_briefing(locale, roam_);
    }

    std::vector<benday::LabelPart> controls(const Locale& locale, const benday::ButtonNames& names,
                                            int /*seat*/) const override {
        std::vector<benday::LabelPart> parts = moves_for(locale, names);
        parts.insert(parts.begin(), {.key = names.stick, .text = locale.text("DUST_RUN")});
        parts.push_back({.key = names[rejoin_button], .text = locale.text("GROUNDS_REJOIN")});
        return parts;
    }

private:
    void draw_captions(const Frame& frame) {
        effects_.draw_words(frame, viewport_);
        fanfare_.draw_words(frame, viewport_);
        draw_tags(frame, viewport_, roam_, troupe_);
        Captioner captioner(frame, viewport_, roam_);
        draw_tally(captioner);
        Requests::draw_card(captioner);
        requests_.draw_speech(captioner, hosts_);
        draw_signposts(captioner);
    }

    /// A room is filmed from one place, far enough back to hold all of it.
    benday::Camera camera_for(const Frame& frame) const {
        if (roam_.room == outdoors) {
            return camera_.camera(frame.blend);
        }
        const vec2 size = frame.area.value_or(frame.scene.whole()).size;
        const benday::Orbit orbit{.target = raised(rooms.at(roam_.room).middle(), 2.2f),
                                  .distance = std::max(50 * size.y / size.x, 31.0f),
                                  .pitch = 30};
        return {.eye = orbit.eye(), .target = orbit.target};
    }

    void follow_party() {
        constexpr float headroom = 5;
        constexpr vec3 ahead{0, 1.5f, -2};
        std::vector<vec3> members;
        vec3 middle{};
        for (int seat = 0; seat < std::ssize(roam_.animals); ++seat) {
            const vec3 feet = on_surface(roam_.place_of(seat));
            members.insert(members.end(), {feet, feet + up * headroom});
            middle += feet / static_cast<float>(roam_.animals.size());
        }
        camera_.follow(focus_of_attempt().value_or(middle) + ahead, members,
                       viewport_.area.size.x / viewport_.area.size.y);
        tread();
    }

    /// Whoever has a task in hand. In a task that ranges too far to be watched from one place, the
    /// camera looks where they are going.
    std::optional<vec3> focus_of_attempt() const {
        constexpr float seconds_ahead = 0.8f;
        if (!roam_.attempt) {
            return std::nullopt;
        }
        const int seat = roam_.attempt->seat;
        const vec2 run = on_ground(roam_.world.velocity(roam_.animals.at(seat).body));
        const bool is_ranging = !task_numbered(roam_.attempt->task).terms.stand;
        const vec2 lead =
            is_ranging ? benday::limited(run, roam_.tuning.speed) * seconds_ahead : vec2{};
        return on_surface(roam_.place_of(seat)) + raised(lead);
    }

    /// Pushes the grass and the plants aside, wherever a body is low enough.
    void tread() {
        constexpr float highest = 1.8f;
        trodden_.follow(on_ground(camera_.camera(1).target));
        const auto stamp = [&](Rigids::Body body, float radius) {
            const vec3 centre = roam_.world.stance(body).at;
            if (centre.y < ground_height(on_ground(centre)) + highest) {
                trodden_.stamp(on_ground(centre), radius,
                               on_ground(roam_.world.velocity(body)) / 2.0f);
            }
        };
        for (const Animal& animal : roam_.animals) {
            stamp(animal.body, 2.4f);
            stamp(animal.neck.tip(), 1.6f);
        }
        for (const Ball& ball : roam_.balls) {
            stamp(ball.body, 1.8f);
        }
        if (roam_.attempt) {
            trodden_.stamp(roam_.attempt->host.position, 2, {});
        }
    }

    void draw_setting(benday::Scene& scene) {
        setting_.draw(scene);
        scene.look.gradient = {.low = -0.5f,
                               .high = 3.5f,
                               .at_low = {0.88f, 0.92f, 1},
                               .at_high = {1.24f, 1.15f, 0.98f}};
        scene.look.baked_light.tint = 0.82f;
    }

    void draw_outdoors(benday::Scene& scene) {
        draw_setting(scene);
        scene.look.waves.ripple = 0.16f;
        scene.look.waves.foam_depth = 0.15f;
        scene.look.blades = {.width = 0.26f, .thins_from = 46};
        scene.things.insert(scene.things.end(), parkland_.unbaked.begin(), parkland_.unbaked.end());
        scene.things.insert(scene.things.end(), parkland_.plants.begin(), parkland_.plants.end());
        scene.lawns = parkland_.lawns;
        mirror_the_lake(scene);
        trodden_.draw(scene);
        robots_.draw(scene);
        for (const Barrier& barrier : barriers) {
            const Placement placement{.at = on_terrain(barrier.middle),
                                      .yaw = benday::yaw_toward(barrier.onward)};
            if (!roam_.is_open(barrier.area)) {
                art::add_part(scene, parkland_.barrier, placement.matrix());
            }
        }
    }

    /// The probe knows only the lake's shores, so the stream has no reflection.
    void mirror_the_lake(benday::Scene& scene) const {
        constexpr float shore = 14;
        constexpr float clearest = 0.84f;
        const float east = viewport_.camera.target.x - bridge::middle.x;
        const float share = glm::smoothstep(10.0f, 20.0f, east);
        scene.probe = benday::Probe{.at = raised(lake_centre, park_water.level + 0.3f),
                                    .reach = shore,
                                    .sky = rgb(0x62bdff)};
        scene.look.waves.mirroring = clearest * share;
    }

    /// The room takes the place of what stood behind its door. The ground stays, under the mask.
    void draw_indoors(benday::Scene& scene) {
        draw_setting(scene);
        std::erase_if(scene.things, [](const benday::Thing& thing) {
            return thing.surface == benday::Surface::solid;
        });
        scene.cards.clear();
        const Parkland::Interior& interior = parkland_.interiors.at(roam_.room);
        scene.things.push_back({.mesh = interior.shell});
        scene.things.push_back({.mesh = interior.props});
        scene.room = {.mask = interior.mask, .outside = palette::ink};
    }

    const Roam& roam_;
    Parkland parkland_;
    LitSetting setting_;
    Troupe troupe_;
    Effects effects_;
    Cues cues_;
    Fanfare fanfare_;
    Robots robots_;
    Hosts hosts_;
    Pieces pieces_;
    Entrances entrances_;
    Requests requests_;
    benday::MotionMap trodden_{{.half_life = 2.6f}};
    benday::GroupCamera camera_{{.pitch = 34,
                                 .yaw = 0,
                                 .closest = 40,
                                 .farthest = 66,
                                 .safe_share = {0.75f, 0.75f},
                                 .half_life = 0.2f}};
    benday::Viewport viewport_{.area = {.size = {1280, 720}}};
    benday::EventReader<Event> events_;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<benday::View> make_grounds_view(const Roam& roam,
                                                const std::filesystem::path& cache) {
    return std::make_unique<GroundsView>(roam, cache);
}

} // namespace oddjobs::wobble_league

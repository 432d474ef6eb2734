#include "oddjobs/jobs/wobble_league/view/grounds_view.hpp"

#include "benday/core/clock.hpp"
#include "benday/scene/group_camera.hpp"
#include "benday/scene/motion_map.hpp"
#include "oddjobs/jobs/wobble_league/scenery/parkland.hpp"
#include "oddjobs/jobs/wobble_league/view/cues.hpp"
#include "oddjobs/jobs/wobble_league/view/effects.hpp"
#include "oddjobs/jobs/wobble_league/view/overlays.hpp"
#include "oddjobs/jobs/wobble_league/view/robots.hpp"
#include "oddjobs/jobs/wobble_league/view/signposts.hpp"
#include "oddjobs/jobs/wobble_league/view/tags.hpp"
#include "oddjobs/jobs/wobble_league/view/treasures.hpp"
#include "oddjobs/jobs/wobble_league/view/wording.hpp"

#include <utility>

namespace oddjobs::wobble_league {
namespace {

using benday::Frame;
using benday::Locale;

MeshRef make_mat(Colour colour) {
    MeshBuilder mesh;
    mesh.patch(benday::circle_points({}, mat_radius + 0.08f, 18), 0, palette::ink);
    mesh.patch(benday::circle_points({}, mat_radius, 18), art::coat, colour);
    return mesh.build();
}

class GroundsView : public benday::View {
public:
    GroundsView(const Roam& roam, const std::filesystem::path& cache)
        : roam_(roam), parkland_(roam.layout), setting_(std::move(parkland_.setting), cache),
          troupe_(roam), effects_(roam), robots_(roam), treasures_(roam), cues_(roam),
          events_(roam.events) {
        follow_party();
    }

    void advance() override {
        const std::span<const Event> events = events_.take(audience().confirmed_ticks);
        ++ticks_;
        troupe_.advance(events);
        effects_.advance(events);
        robots_.advance();
        treasures_.advance();
        follow_party();
        cues_.advance(events, camera_.camera(1).target.x);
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
        if (roam_.set == outdoors) {
            draw_outdoors(scene);
        } else {
            draw_indoors(scene);
        }
        draw_mats(scene);
        treasures_.draw(scene);
        troupe_.draw(frame);
        effects_.draw(frame);
        draw_overlays(frame, viewport_, roam_.world);
        if (frame.hud && frame.labels) {
            effects_.draw_words(frame, viewport_);
            draw_tags(frame, viewport_, roam_, troupe_);
            // Whoever stands before a door has their tag just where its sign hangs.
            draw_signposts(frame, viewport_, roam_);
            treasures_.draw_news(frame);
        }
    }

    std::vector<std::string_view> overlays() const override {
        return {overlay_names.begin(), overlay_names.end()};
    }

    void listen(benday::Soundscape& soundscape) override {
        cues_.listen(soundscape);
        soundscape.music = "clubhouse";
        if (roam_.set == outdoors) {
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
    /// A set is filmed from one place, far enough back to hold all of it.
    benday::Camera camera_for(const Frame& frame) const {
        if (roam_.set == outdoors) {
            return camera_.camera(frame.blend);
        }
        const vec2 size = frame.area.value_or(frame.scene.whole()).size;
        const vec2 middle = film_sets.at(roam_.set).door - vec2{0, FilmSet::room.z / 2};
        const benday::Orbit orbit{.target = raised(middle, 1.2f),
                                  .distance = std::max(41 * size.y / size.x, 27.0f),
                                  .pitch = 32};
        return {.eye = orbit.eye(), .target = orbit.target};
    }

    void follow_party() {
        std::vector<vec3> members;
        vec3 middle{};
        for (const Animal& animal : roam_.animals) {
            const vec3 feet = on_terrain(on_ground(roam_.centre_of(animal)));
            members.insert(members.end(), {feet, feet + up * 4.0f});
            middle += feet / static_cast<float>(roam_.animals.size());
        }
        camera_.follow(middle - vec3{0, 0, 2.5f}, members,
                       viewport_.area.size.x / viewport_.area.size.y);

        trodden_.follow(on_ground(camera_.camera(1).target));
        const auto stamp = [&](Rigids::Body body, float radius) {
            const vec3 centre = roam_.world.stance(body).at;
            if (centre.y < ground_height(on_ground(centre)) + 1.6f) {
                trodden_.stamp(on_ground(centre), radius, on_ground(roam_.world.velocity(body)));
            }
        };
        for (const Animal& animal : roam_.animals) {
            stamp(animal.body, 1.9f);
            stamp(animal.neck.tip(), 1.3f);
        }
        for (const Ball& ball : roam_.balls) {
            stamp(ball.body, 1.7f);
        }
    }

    void draw_setting(benday::Scene& scene) {
        setting_.draw(scene);
        scene.look.gradient = {
            .low = -1, .high = 4, .at_low = {0.86f, 0.9f, 0.98f}, .at_high = {1.22f, 1.14f, 1}};
    }

    void draw_outdoors(benday::Scene& scene) {
        draw_setting(scene);
        scene.look.waves.ripple = 0.5f;
        scene.look.waves.foam_depth = 0.15f;
        scene.things.insert(scene.things.end(), parkland_.unbaked.begin(), parkland_.unbaked.end());
        scene.things.insert(scene.things.end(), parkland_.plants.begin(), parkland_.plants.end());
        scene.lawns = parkland_.lawns;
        scene.probe = benday::Probe{.at = {36, 1.5f, -6}, .reach = 10};
        trodden_.draw(scene);
        robots_.draw(scene);
        for (const Barrier& barrier : roam_.layout.barriers) {
            const Placement placement{.at = on_terrain((barrier.from + barrier.to) / 2.0f),
                                      .yaw = benday::yaw_toward(barrier.to - barrier.from) + 90};
            if (!roam_.is_open(barrier.area)) {
                art::add_part(scene, parkland_.barrier, placement.matrix());
            }
        }
    }

    /// The room takes the place of what stood on the lot. The ground stays, under the mask.
    void draw_indoors(benday::Scene& scene) {
        draw_setting(scene);
        std::erase_if(scene.things, [](const benday::Thing& thing) {
            return thing.surface == benday::Surface::solid;
        });
        const Parkland::Interior& interior = parkland_.interiors.at(roam_.set);
        scene.things.push_back({.mesh = interior.shell});
        scene.things.push_back({.mesh = interior.props});
        scene.room = {.mask = interior.mask};
    }

    /// One fills up as an animal stands on it.
    void draw_mats(benday::Scene& scene) const {
        const std::vector<vec2> mats = roam_.mats();
        for (int mat = 0; mat < std::ssize(mats); ++mat) {
            const Placement placement{.at = on_terrain(mats[mat]) + up * 0.14f};
            art::add_part(scene, mat_, placement.matrix(), {.surface = benday::Surface::ground});
            if (mat == roam_.mat && roam_.ticks_on_mat > 0) {
                const float full = static_cast<float>(roam_.ticks_on_mat) / mat_ticks;
                const Placement filling{.at = placement.at + up * 0.03f, .scale = {full, 1, full}};
                art::add_part(scene, full_mat_, filling.matrix(),
                              {.surface = benday::Surface::glowing});
            }
        }
    }

    const Roam& roam_;
    Parkland parkland_;
    LitSetting setting_;
    Troupe troupe_;
    Effects effects_;
    Robots robots_;
    Treasures treasures_;
    Cues cues_;
    benday::MotionMap trodden_{{}};
    benday::GroupCamera camera_{{.pitch = 34,
                                 .yaw = 0,
                                 .closest = 35,
                                 .farthest = 62,
                                 .safe_share = {0.75f, 0.75f},
                                 .half_life = 0.2f}};
    benday::Viewport viewport_{.area = {.size = {1280, 720}}};
    MeshRef mat_ = make_mat(palette::paper);
    MeshRef full_mat_ = make_mat(palette::yellow);
    benday::EventReader<Event> events_;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<benday::View> make_grounds_view(const Roam& roam,
                                                const std::filesystem::path& cache) {
    return std::make_unique<GroundsView>(roam, cache);
}

} // namespace oddjobs::wobble_league

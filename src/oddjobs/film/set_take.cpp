#include "benday/core/clock.hpp"
#include "benday/geometry/path.hpp"
#include "benday/scene/particles.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/film/cast.hpp"
#include "oddjobs/film/take.hpp"

namespace oddjobs::film {
namespace {

/// One copy of a part.
struct Extra {
    const Part* part = nullptr;
    Player draw;
    std::optional<benday::Path> path;
    vec2 offset{};
    float turn = 0;
    float phase = 0;
};

Extra make_extra(const Part& part, benday::Random& random) {
    constexpr float path_spacing = 0.25f;
    Extra extra{.part = &part, .draw = cast(part, random)};
    if (part.path.size() > 1) {
        extra.path = benday::smooth_path(part.path, path_spacing);
    }
    extra.offset.x = random.uniform(-part.spread.x, part.spread.x);
    extra.offset.y = random.uniform(-part.spread.y, part.spread.y);
    extra.phase = random.uniform(0, 10);
    // Several that stand still face every way, unless they are told one.
    extra.turn = part.count > 1 && part.yaw == 0 ? random.uniform(0, 360) : 0;
    return extra;
}

class SetTake : public Take {
public:
    explicit SetTake(const StagedSet& set) : set_(set), smoke_(benday::Random(set.seed, "smoke")) {
        constexpr float floor_radius = 150;
        if (set.streets) {
            streets_ = set.streets(set.seed);
            origin_ = streets_->origin();
        } else {
            art::MeshBuilder mesh;
            mesh.patch(benday::circle_points({}, floor_radius, 32), 0, set.floor);
            floor_ = mesh.build();
        }
        for (const Part& part : set.parts) {
            benday::Random random(part.seed, "part");
            for (int copy = 0; copy < part.count; ++copy) {
                extras_.push_back(make_extra(part, random));
            }
        }
    }

    void advance(benday::Soundscape& sounds) override {
        constexpr int ticks_between_puffs = 14;
        ++ticks_;
        smoke_.advance();
        int fires = 0;
        for (const Extra& extra : extras_) {
            if (extra.part->name == "fire" && (ticks_ + 5 * ++fires) % ticks_between_puffs == 0) {
                const float size = extra.part->size.y;
                smoke_.add({.at = mark_of(extra, 1).at + vec3{0, 1.5f * size, 0},
                            .colour = palette::smoke,
                            .count = 1,
                            .radius = 0.4f * size,
                            .velocity = {0.8f, 3, 0},
                            .scatter = 0.6f,
                            .seconds = 1.8f});
            }
        }
        if (fires > 0) {
            sounds.hums.push_back({"fire"});
        }
    }

    void draw(benday::Frame frame) override {
        benday::Scene& scene = frame.scene;
        const benday::Camera at_origin{.target = benday::raised(origin_)};
        const benday::Viewport viewport{.camera = frame.camera(at_origin),
                                        .area = scene.whole(),
                                        .background = set_.background};
        scene.look = set_.look;
        scene.seconds = seconds(frame.blend);
        scene.viewports.push_back(viewport);
        if (streets_) {
            streets_->add_to(scene, viewport);
        } else {
            scene.things.push_back({.mesh = floor_, .surface = benday::Surface::ground});
        }
        for (const Extra& extra : extras_) {
            extra.draw(scene, mark_of(extra, frame.blend));
        }
        smoke_.draw(scene, frame.blend);
    }

private:
    float seconds(float blend) const {
        return (static_cast<float>(ticks_ - 1) + blend) * benday::seconds_per_tick;
    }

    Mark mark_of(const Extra& extra, float blend) const {
        const Part& part = *extra.part;
        const float now = seconds(blend);
        vec2 place = part.path.front();
        Mark mark{.yaw = part.yaw + extra.turn, .seconds = now + extra.phase};
        if (extra.path) {
            const float progress = part.moves.progress(now);
            const benday::Pose pose = extra.path->at(progress * extra.path->length());
            const bool is_moving = now >= part.moves.starts && progress < 1;
            place = pose.position;
            mark.yaw = benday::yaw_toward(pose.forward);
            mark.metres = progress * extra.path->length() + extra.phase;
            mark.speed =
                is_moving ? extra.path->length() / (part.moves.ends - part.moves.starts) : 0;
        }
        place += extra.offset + origin_;
        mark.at = benday::raised(place, part.height + (streets_ ? streets_->height_at(place) : 0));
        mark.yaw += part.spin * now;
        return mark;
    }

    const StagedSet& set_;
    std::unique_ptr<SetStreets> streets_;
    vec2 origin_{};
    benday::MeshRef floor_;
    std::vector<Extra> extras_;
    benday::Particles smoke_;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Take> make_take(const StagedSet& set) {
    return std::make_unique<SetTake>(set);
}

} // namespace oddjobs::film

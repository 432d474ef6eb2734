#include "oddjobs/jobs/wobble_league/park/hosts.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"
#include "oddjobs/jobs/wobble_league/park/piece_models.hpp"

namespace oddjobs::wobble_league {
namespace {

/// Mostly toward the camera, so that its face shows.
vec2 glance_from(const Roam& roam, const benday::Pose& host) {
    constexpr float noticed = 9;
    for (int seat = 0; seat < std::ssize(roam.animals); ++seat) {
        if (benday::within(roam.place_of(seat), host.position, noticed)) {
            return benday::direction_of(benday::direction_of(roam.place_of(seat) - host.position) +
                                        1.3f * host.forward);
        }
    }
    return host.forward;
}

art::animals::Mood mood_during(const Attempt* attempt) {
    using art::animals::Mood;
    // In the order of `Ruling`.
    constexpr std::array moods{Mood::fierce, Mood::happy, Mood::wincing};
    return attempt == nullptr ? Mood::keen : moods.at(static_cast<std::size_t>(attempt->ruling));
}

} // namespace

Hosts::Hosts(const Roam& roam) : roam_(roam), mark_(piece_models::request_mark()) {
    for (const Task* task : tasks()) {
        const Terms& terms = task->terms;
        models_.push_back(art::animals::make_model(terms.breed, terms.hat, palette::green));
        postures_.push_back({.feet = on_surface(terms.host.position),
                             .seconds = 0.61f * static_cast<float>(models_.size())});
    }
    advance();
}

void Hosts::advance() {
    for (int task = 0; task < std::ssize(postures_); ++task) {
        act(task);
    }
}

void Hosts::act(int task) {
    constexpr float longest_stride = 0.5f;
    const Attempt* attempt =
        roam_.attempt && roam_.attempt->task == task ? &*roam_.attempt : nullptr;
    const benday::Pose host = attempt == nullptr ? task_numbered(task).terms.host : attempt->host;
    const Ruling ruling = attempt == nullptr ? Ruling::open : attempt->ruling;
    art::animals::Posture& posture = postures_[task];
    const float stride =
        std::min(glm::distance(host.position, on_ground(posture.feet)), longest_stride);
    const vec2 wanted = stride > 0 ? host.forward : glance_from(roam_, host);
    posture.seconds += benday::seconds_per_tick;
    posture.feet = on_surface(host.position);
    posture.facing = benday::direction_of(glm::mix(posture.facing, wanted, 0.15f), wanted);
    posture.mood = mood_during(attempt);
    posture.metres_run += stride;
    posture.pace = glm::mix(posture.pace, stride > 0 ? 1.0f : 0.0f, 0.2f);
    if (ruling == Ruling::won) {
        posture.feet.y += 0.6f * std::abs(art::wave(1.3f * posture.seconds));
    }
    posture.neck = art::animals::swaying_neck(posture, ruling == Ruling::won ? 1 : 0.25f,
                                              ruling == Ruling::lost ? 0.7f : 0);
}

void Hosts::draw(benday::Scene& scene, vec3 focus) const {
    constexpr float seen_within = 42;
    for (int task = 0; task < std::ssize(postures_); ++task) {
        const art::animals::Posture& posture = postures_[task];
        const int room = task_numbered(task).terms.room;
        const bool is_wanting = !roam_.member.found[task] && !roam_.attempt;
        const Placement bobbing{.at = up * (0.15f * art::wave(posture.seconds))};
        const auto add_mark = [&](vec3 at) {
            art::add_part(scene, mark_, Placement{.at = at + bobbing.at}.matrix());
        };
        if (room == roam_.room && glm::distance(posture.feet, focus) < seen_within) {
            add_animal(scene, models_[task], posture);
            scene.blobs.push_back({on_surface(on_ground(posture.feet)) + up * 0.09f, 0.8f});
            if (is_wanting) {
                add_mark(overhead(task) + up * 0.3f);
            }
        } else if (room != outdoors && roam_.room == outdoors && is_wanting) {
            add_mark(raised(rooms.at(room).door + vec2{0, 0.5f}, 2));
        }
    }
}

vec3 Hosts::overhead(int task) const {
    constexpr float height = 4.8f;
    return on_surface(on_ground(postures_.at(task).feet)) + up * height;
}

} // namespace oddjobs::wobble_league

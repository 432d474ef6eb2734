#include "oddjobs/jobs/wobble_league/grounds/doors.hpp"

#include "oddjobs/jobs/wobble_league/grounds/errands.hpp"
#include "oddjobs/jobs/wobble_league/grounds/solids.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

void pass_door(Roam& roam, int room) {
    constexpr vec2 stride{0, 2.6f};
    clear_errand(roam);
    for (const Task* task : tasks()) {
        task->tidy(roam);
    }
    if (roam.room == outdoors) {
        roam.gather(rooms.at(room).inner_mat() - stride, {0, -1});
        roam.room = room;
    } else {
        roam.gather(rooms.at(room).outer_mat() + stride, {0, 1});
        roam.room = outdoors;
    }
    swap_solids(roam);
}

void use_mat(Roam& roam, const Mat& mat, int seat) {
    if (mat.kind == Mat::Kind::task) {
        start_errand(roam, mat.number, seat);
        return;
    }
    if (mat.kind == Mat::Kind::door) {
        pass_door(roam, mat.number);
    } else {
        roam.gate = static_cast<Arena>(mat.number);
        roam.is_over = true;
    }
    roam.report({Happening::door_opened, roam.centre_of(roam.animals.front())});
}

/// The first seat that stands on it, or nobody.
int seat_on(const Roam& roam, const Mat& mat) {
    constexpr float walking_pace = 0.5f;
    for (int seat = 0; seat < std::ssize(roam.animals); ++seat) {
        const Animal& animal = roam.animals[seat];
        const bool is_still =
            glm::length(on_ground(roam.world.velocity(animal.body))) < walking_pace;
        if (animal.is_in_control() && benday::within(roam.place_of(seat), mat.at,
                                                     is_still ? standing_mat_reach : mat_reach)) {
            return seat;
        }
    }
    return nobody;
}

} // namespace

void watch_wheels(Roam& roam) {
    if (roam.room != outdoors || roam.is_busy()) {
        return;
    }
    for (const Event& event : roam.events) {
        for (const Gate& gate : gates) {
            if (event.what == Happening::swung &&
                benday::within(roam.place_of(event.seat), gate.wheel(), wheel_reach)) {
                const std::size_t next = static_cast<std::size_t>(roam.sport) + 1;
                roam.sport = static_cast<Sport>(next % sport_names.size());
                roam.ticks_on_mat = 0;
                roam.animals.at(event.seat).has_hit = true;
                roam.tidings.push_back({Occasion::wheel_turned, on_terrain(gate.wheel())});
            }
        }
    }
}

void watch_mats(Roam& roam) {
    const std::vector<Mat> mats = roam.mats();
    const auto trodden =
        std::ranges::find_if(mats, [&](const Mat& mat) { return seat_on(roam, mat) != nobody; });
    const bool is_trodden = trodden != mats.end();
    const bool is_for_task = is_trodden && trodden->kind == Mat::Kind::task;
    roam.is_mat_spent = roam.is_mat_spent && (is_for_task || roam.attempt);
    const bool counts = is_trodden && !(is_for_task && roam.is_mat_spent);
    const int mat = counts ? static_cast<int>(trodden - mats.begin()) : nobody;
    roam.ticks_on_mat = mat == roam.mat && mat != nobody ? roam.ticks_on_mat + 1 : 0;
    roam.mat = mat;
    if (roam.ticks_on_mat >= mat_ticks) {
        use_mat(roam, *trodden, seat_on(roam, *trodden));
        roam.mat = nobody;
        roam.ticks_on_mat = 0;
    }
}

} // namespace oddjobs::wobble_league

#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

#include "oddjobs/jobs/wobble_league/grounds/bounds.hpp"
#include "oddjobs/jobs/wobble_league/grounds/doors.hpp"
#include "oddjobs/jobs/wobble_league/grounds/errands.hpp"
#include "oddjobs/jobs/wobble_league/grounds/solids.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"
#include "oddjobs/jobs/wobble_league/rules/motion.hpp"

namespace oddjobs::wobble_league {

Roam::Roam(const benday::Options& options, const Tuning& numbers)
    : Field(options, numbers), RoamPart{.member = Membership::of(options),
                                        .sport = fixture.sport,
                                        .held = std::vector<benday::Buttons>(options.seats)} {
    constexpr vec2 clear_of_mat{0, 3.4f};
    pools = {park_water};
    add_solids(*this);
    add_animals();
    for (const Task* task : tasks()) {
        task->equip(*this);
    }
    const vec2 mat = gates.at(static_cast<std::size_t>(member.gate.value_or(Arena{}))).mat();
    gather(member.gate && is_open(area_at(mat)) ? mat + clear_of_mat : meeting_point, {0, 1});
}

bool Roam::is_open(Area area) const {
    return member.wins >= static_cast<int>(area);
}

bool Roam::is_busy() const {
    return attempt && attempt->ruling == Ruling::open;
}

vec2 Roam::place_of(int seat) const {
    return on_ground(centre_of(animals.at(seat)));
}

std::vector<Mat> Roam::mats() const {
    std::vector<Mat> all;
    for (int number = 0; room == outdoors && number < std::ssize(gates); ++number) {
        all.push_back({Mat::Kind::gate, number, gates.at(number).mat()});
    }
    for (int number = 0; number < std::ssize(rooms); ++number) {
        if (room == outdoors) {
            all.push_back({Mat::Kind::door, number, rooms.at(number).outer_mat()});
        } else if (room == number) {
            all.push_back({Mat::Kind::door, number, rooms.at(number).inner_mat()});
        }
    }
    for (int number = 0; !attempt && number < std::ssize(tasks()); ++number) {
        if (task_numbered(number).terms.room == room) {
            all.push_back({Mat::Kind::task, number, task_numbered(number).terms.mat});
        }
    }
    return all;
}

void Roam::gather(vec2 place, vec2 facing) {
    constexpr std::array<float, benday::most_seats> offsets{0, 2.2f, -2.2f, 4.4f};
    for (std::size_t seat = 0; seat < animals.size(); ++seat) {
        put(animals[seat], on_terrain(place + vec2{offsets.at(seat), 0}), facing);
    }
}

Entrants Roam::entrants() const {
    Entrants now = fixture.entrants;
    for (std::size_t seat = 0; seat < animals.size(); ++seat) {
        now.at(seat) = animals[seat].entrant;
    }
    return now;
}

void step(Roam& roam, std::span<const benday::Input> inputs) {
    if (roam.is_over) {
        return;
    }
    roam.tidings.start_tick();
    if (start_tick(roam, inputs)) {
        for (int seat = 0; seat < std::ssize(roam.animals); ++seat) {
            slip_past_obstacles(roam, seat, inputs[seat].controls);
            keep_together(roam, seat, inputs[seat].controls.buttons);
        }
        move_world(roam);
        keep_in_park(roam);
        run_errand(roam);
        watch_wheels(roam);
        watch_mats(roam);
    }
    ++roam.tick;
}

} // namespace oddjobs::wobble_league

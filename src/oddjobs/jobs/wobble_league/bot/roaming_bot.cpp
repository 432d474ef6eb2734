#include "oddjobs/jobs/wobble_league/bot/roaming_bot.hpp"

#include "oddjobs/jobs/wobble_league/bot/legwork.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"
#include "oddjobs/jobs/wobble_league/grounds/wayfinding.hpp"

#include <cmath>

namespace oddjobs::wobble_league {
namespace {

class RoamingBot : public benday::Bot {
public:
    RoamingBot(const Roam& roam, int seat) : roam_(roam), seat_(seat) {}

    benday::Input decide(benday::SeatSet people) override {
        int leader = 0;
        while (people.any() && !people[leader]) {
            ++leader;
        }
        const vec2 here = roam_.place_of(seat_);
        const Advice advice = leader == seat_ ? lead(here) : Advice{follow(here, leader)};
        benday::Controls controls;
        legwork_.steer(roam_, roam_.animals.at(seat_), benday::limited(advice.toward - here, 1),
                       controls);
        press(advice, controls.buttons);
        if (leader != seat_ && is_lost(here, leader) && roam_.tick % 2 == 0) {
            controls.buttons.add(rejoin_button);
        }
        return {controls};
    }

private:
    /// A tap is a button that is down for one tick.
    void press(const Advice& advice, benday::Buttons& buttons) const {
        const benday::Buttons held = roam_.animals.at(seat_).held;
        for (const auto& [wanted, button] :
             {std::pair{advice.jumps, jump_button}, std::pair{advice.swings, swing_button},
              std::pair{advice.dashes, dash_button}}) {
            if (wanted && !held.has(button)) {
                buttons.add(button);
            }
        }
        if (advice.carries) {
            buttons.add(dash_button);
        }
    }

    bool is_lost(vec2 here, int leader) const {
        constexpr float farthest = 16;
        return roam_.room == outdoors && !benday::within(here, roam_.place_of(leader), farthest);
    }

    /// It keeps a few steps off, and never lingers on a mat.
    vec2 follow(vec2 here, int leader) const {
        const float heel = roam_.attempt ? 9 : 6.5f;
        for (const Mat& mat : roam_.mats()) {
            if (benday::within(mat.at, here, standing_mat_reach + 0.5f)) {
                // A door has its wall on one side.
                const vec2 off{0, roam_.room == outdoors ? 2 : -2};
                return here + benday::direction_of(here - mat.at) +
                       (mat.kind == Mat::Kind::task ? vec2{} : off);
            }
        }
        const vec2 there = roam_.place_of(leader);
        vec2 toward = here;
        if (const std::optional<vec2> stand = place_to_watch()) {
            toward +=
                benday::within(here, *stand, 2) ? vec2{} : benday::limited(*stand - here, 1.2f);
        } else if (!benday::within(here, there, heel)) {
            toward += benday::direction_of(way_to(roam_, here, there, roam_.room) - here) *
                      std::min(glm::distance(here, there) - heel, 1.2f);
        }
        return toward + way_out_of_the_crowd(here) + way_out_of_sight_line(here - there);
    }

    /// The camera looks north, so one who stands just south of the leader hides them.
    static vec2 way_out_of_sight_line(vec2 from_leader) {
        constexpr vec2 hiding{3, 7};
        const float overlap = hiding.x - std::abs(from_leader.x);
        const bool hides = overlap > 0 && from_leader.y > 0 && from_leader.y < hiding.y;
        return {hides ? std::copysign(overlap, from_leader.x) : 0, 0};
    }

    /// It gives a wide berth to whoever has a task in hand.
    vec2 way_out_of_the_crowd(vec2 here) const {
        constexpr float elbow_room = 3.4f;
        constexpr float wide_berth = 5;
        vec2 way{};
        for (int seat = 0; seat < std::ssize(roam_.animals); ++seat) {
            const float room =
                roam_.attempt && roam_.attempt->seat == seat ? wide_berth : elbow_room;
            const vec2 apart = here - roam_.place_of(seat);
            way += benday::direction_of(apart, {}) * std::max(room - glm::length(apart), 0.0f);
        }
        return way;
    }

    /// While somebody has a task in hand, it watches from where it is in nobody's way. In a room it
    /// keeps to the side, where the clubhouse has its cake.
    std::optional<vec2> place_to_watch() const {
        constexpr vec2 side_of_room{6.5f, -4.5f};
        if (roam_.attempt) {
            return task_numbered(roam_.attempt->task).terms.stand;
        }
        return roam_.room == outdoors ? std::nullopt
                                      : std::optional(rooms.at(roam_.room).door + side_of_room);
    }

    Advice lead(vec2 here) {
        if (roam_.attempt) {
            const Attempt& attempt = *roam_.attempt;
            return attempt.ruling == Ruling::open && attempt.seat == seat_
                       ? task_numbered(attempt.task).advise(roam_, attempt)
                       : Advice{here};
        }
        for (int task = 0; task < std::ssize(tasks()); ++task) {
            const Terms& terms = task_numbered(task).terms;
            if (!roam_.member.found[task] && roam_.is_open(area_at(terms.mat))) {
                return {way_to(roam_, here, terms.mat, terms.room)};
            }
        }
        const vec2 cabinet = rooms[clubhouse].middle();
        has_seen_trophies_ =
            has_seen_trophies_ || (roam_.room == clubhouse && benday::within(cabinet, here, 1));
        return {has_seen_trophies_ ? way_to(roam_, here, gates.front().mat(), outdoors)
                                   : way_to(roam_, here, cabinet, clubhouse)};
    }

    const Roam& roam_;
    int seat_;
    Legwork legwork_;
    bool has_seen_trophies_ = false;
};

} // namespace

std::unique_ptr<benday::Bot> make_roaming_bot(const Roam& roam, int seat) {
    return std::make_unique<RoamingBot>(roam, seat);
}

} // namespace oddjobs::wobble_league

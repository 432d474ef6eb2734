#include "oddjobs/jobs/wobble_league/bot/roaming_bot.hpp"

#include "oddjobs/jobs/wobble_league/bot/legwork.hpp"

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
        const Animal& self = roam_.animals.at(seat_);
        const vec2 here = on_ground(roam_.centre_of(self));
        benday::Controls controls;
        const vec2 toward = leader == seat_ ? lead(here, controls) : follow(here, leader, controls);
        legwork_.steer(roam_, self, benday::limited(toward - here, 1), controls);
        return {controls};
    }

private:
    /// It keeps a few steps off, and never lingers on a mat.
    vec2 follow(vec2 here, int leader, benday::Controls& controls) const {
        constexpr float lost = 13;
        const vec2 there = on_ground(roam_.centre_of(roam_.animals.at(leader)));
        const float distance = glm::distance(here, there);
        if (distance > lost && roam_.tick % 2 == 0) {
            controls.buttons.add(rejoin_button);
        }
        for (const vec2 mat : roam_.mats()) {
            if (benday::within(mat, here, mat_radius + 0.5f)) {
                const float off = roam_.set == outdoors ? 1 : -1;
                return here + benday::direction_of(here - mat) + vec2{0, off};
            }
        }
        constexpr float heel = 5.2f;
        constexpr float elbow_room = 2.6f;
        vec2 toward = distance > heel ? here + benday::direction_of(there - here) *
                                                   std::min(distance - heel, 1.2f)
                                      : here;
        for (const Animal& other : roam_.animals) {
            const vec2 apart = here - on_ground(roam_.centre_of(other));
            toward +=
                benday::direction_of(apart, {}) * std::max(elbow_room - glm::length(apart), 0.0f);
        }
        return toward;
    }

    vec2 lead(vec2 here, benday::Controls& controls) {
        const std::vector<Stop>& tour = roam_.layout.tour;
        while (stop_ < tour.size() && is_done(here)) {
            ++stop_;
        }
        if (roam_.set != outdoors && (stop_ == tour.size() || tour[stop_].set != roam_.set)) {
            return roam_.mats().front();
        }
        if (stop_ == tour.size()) {
            return roam_.layout.gates.front().mat;
        }
        const Stop& stop = tour[stop_];
        const vec3 goal =
            stop.find ? roam_.place_of_find(*stop.find).value_or(vec3{}) : raised(stop.at);
        const bool is_overhead =
            goal.y > ground_height(here) + 3 && benday::within(on_ground(goal), here, 2);
        if (is_overhead && roam_.tick % 2 == 0) {
            controls.buttons.add(jump_button);
        }
        return on_ground(goal);
    }

    /// A stop at a door is done once the party is on its other side.
    bool is_done(vec2 here) const {
        const std::vector<Stop>& tour = roam_.layout.tour;
        const Stop& stop = tour[stop_];
        const bool is_carried = stop.find && roam_.layout.hiding_places.at(*stop.find).is_carried;
        if (!roam_.is_open(is_carried ? Area::film_lot : area_at(stop.at))) {
            return true;
        }
        if (stop.find) {
            return roam_.member.found[*stop.find];
        }
        const int next_set = stop_ + 1 < tour.size() ? tour[stop_ + 1].set : outdoors;
        return next_set == stop.set ? benday::within(here, stop.at, 1.2f) : roam_.set == next_set;
    }

    const Roam& roam_;
    int seat_;
    Legwork legwork_;
    std::size_t stop_ = 0;
};

} // namespace

std::unique_ptr<benday::Bot> make_roaming_bot(const Roam& roam, int seat) {
    return std::make_unique<RoamingBot>(roam, seat);
}

} // namespace oddjobs::wobble_league

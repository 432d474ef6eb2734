#include "oddjobs/jobs/bin_day/bot/chores.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bin_day/bot/mugging.hpp"
#include "oddjobs/jobs/bin_day/level/yards.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"

#include <algorithm>
#include <limits>

namespace oddjobs::bin_day {
namespace {

using benday::within;

bool is_free(const Body& body) {
    return is_on_feet(body.doing) && !is_laden(body.hands);
}

bool is_heavy(const Seen& seen) {
    return seen.work == Work::skip || seen.work == Work::sofa;
}

/// Whether work is so far behind that whoever went back for it would be left there.
bool is_lost(const Sight& sight, const Seen& seen) {
    constexpr float seconds_to_do = 2;
    const benday::Pose later = sight.truck_at(sight.clock + benday::to_ticks(seconds_to_do));
    return !play_area(later).grown(-0.5f).contains(seen.position);
}

float urgency_of(const Sight& sight, const Seen& seen) {
    constexpr ByWork<float> when_needed{{14, 30, 30, 24, 36}};
    constexpr ByWork<float> otherwise{{0, 3, 4, 6, 4}};
    float urgency = sight.still_needs(seen.work) ? when_needed[seen.work] : otherwise[seen.work];

    // What lies ahead can wait for the truck, and a bin is easiest once the hopper has come past.
    const float ahead = truck_body(sight.truck).to_local(seen.position).x;
    urgency -= std::max(ahead, -4.0f) * (seen.work == Work::fire ? 0.3f : 0.9f);

    const auto is_threatened = [&](const Body& body) {
        return within(body.position, seen.position, 4);
    };
    if (seen.work == Work::pest && std::ranges::any_of(sight.crew, is_threatened)) {
        urgency += 16;
    }
    if (seen.is_lit || (is_heavy(seen) && seen.hands_wanted == 1)) {
        urgency += 40;
    }
    return urgency;
}

/// A heavy load is worth starting on only if a second pair of hands will come, or a bot's belt.
bool can_be_lifted(const Level& level, const Sight& sight, const Seen& skip,
                   benday::SeatSet people) {
    const int bots = static_cast<int>(sight.crew.size() - people.count());
    for (int seat = 0; seat < std::ssize(sight.crew); ++seat) {
        if (people[seat] && within(sight.crew[seat].position, skip.position, 4)) {
            return true;
        }
        if (!people[seat] && wears(level, seat, PowerUp::lifting_belt)) {
            return true;
        }
    }
    return bots >= 2 || level.seats == 1;
}

bool has_bot_with_water(const Sight& sight, benday::SeatSet people) {
    for (int seat = 0; seat < std::ssize(sight.crew); ++seat) {
        if (!people[seat] && sight.crew[seat].hands == Hands::water) {
            return true;
        }
    }
    return false;
}

/// On the first day each bot shows once how it is done. Then the day waits for a person's first
/// bin.
bool waits_for_first_bin(const Level& level, const Sight& sight, benday::SeatSet people) {
    bool waits = people.any() && !level.pieces.has(Piece::pests) && !level.is_parked;
    for (int seat = 0; seat < std::ssize(sight.crew); ++seat) {
        waits = waits && people[seat] == (sight.crew[seat].pocket == 0);
    }
    return waits;
}

/// People have their share of the bins and fires, which bots leave alone until the truck is past.
/// A spilled bin is anybody's, and so is a fire that a bot already has water for. As the first day
/// starts, all the bins are left to people until each has emptied one.
bool is_left_to_people(const Level& level, const Sight& sight, const Seen& seen,
                       benday::SeatSet people) {
    constexpr float last_chance = -8;
    constexpr int warming_up_ticks = benday::to_ticks(25);
    if (seen.work == Work::bin && !seen.is_lit && waits_for_first_bin(level, sight, people)) {
        return true;
    }
    bool is_theirs = people[seen.id % sight.crew.size()];
    const bool is_warming_up = sight.clock < warming_up_ticks && !level.pieces.has(Piece::pests);
    for (int seat = 0; seat < std::ssize(sight.crew) && is_warming_up; ++seat) {
        is_theirs = is_theirs || (people[seat] && sight.crew[seat].pocket == 0);
    }
    const bool is_shared_out = (seen.work == Work::bin && !seen.is_spilled && !seen.is_lit) ||
                               (seen.work == Work::fire && !has_bot_with_water(sight, people));
    // Around a truck that stands still, nothing would ever be anybody's.
    return is_shared_out && is_theirs && sight.conditions.truck_pace > 0 &&
           truck_body(sight.truck).to_local(seen.position).x > last_chance;
}

/// What is behind a hedge with no gate is left to people, whose fun it is to get there.
bool is_penned(const Level& level, const Seen& seen) {
    const Yard* yard = yard_at(level, seen.position);
    return yard != nullptr && !yard->has_gate;
}

void add_work(std::vector<Chore>& chores, const Level& level, const Sight& sight,
              benday::SeatSet people) {
    constexpr ByWork<ChoreKind> kinds{
        {ChoreKind::bin, ChoreKind::heavy, ChoreKind::fire, ChoreKind::pest, ChoreKind::heavy}};
    for (const Seen& seen : sight.work) {
        if (is_lost(sight, seen) || is_left_to_people(level, sight, seen, people) ||
            is_penned(level, seen) ||
            (is_heavy(seen) && !can_be_lifted(level, sight, seen, people))) {
            continue;
        }
        const Chore chore{kinds[seen.work], seen.id, seen.position, urgency_of(sight, seen)};
        chores.insert(chores.end(), std::min(seen.hands_wanted, 2), chore);
    }
}

/// Bots crush a hopper that is nearly full, but leave that to people for as long as they can.
void add_teamwork(std::vector<Chore>& chores, const Level& level, const Sight& sight,
                  benday::SeatSet people) {
    if (sight.hopper_room <= (people.any() ? 0 : 1)) {
        chores.push_back({ChoreKind::crush, none, hopper_of(sight.truck), 28});
    }
    if (sight.hot_potato && !sight.conditions.rival && level.seats > 1) {
        chores.insert(chores.end(), 2, {ChoreKind::catch_it, none, *sight.hot_potato, 60});
    }
    for (const Call& call : sight.conditions.calls) {
        chores.push_back(
            {ChoreKind::call, static_cast<int>(call.task), call.position, call.urgency});
    }
}

bool should_halt(const Level& level, const Sight& sight, const Navigator& navigator) {
    constexpr int margin_ticks = benday::to_ticks(2);
    if (!sight.can_halt || navigator.spare_ticks(sight) < halt_ticks(level) + margin_ticks) {
        return false;
    }
    constexpr WorkCount effort{{1, 3, 2, 1, 5}};
    int backlog = 0;
    for (const Seen& seen : sight.work) {
        const bool is_level = truck_body(sight.truck).to_local(seen.position).x < 3;
        if (is_level && sight.still_needs(seen.work) && !is_lost(sight, seen)) {
            backlog += effort[seen.work];
        }
    }
    return backlog > 1 + std::ssize(sight.crew);
}

std::vector<Chore> list_chores(const Level& level, const Sight& sight, const Navigator& navigator,
                               benday::SeatSet people) {
    std::vector<Chore> chores;
    add_work(chores, level, sight, people);
    add_teamwork(chores, level, sight, people);
    for (int seat = 0; seat < std::ssize(sight.crew); ++seat) {
        const Body& body = sight.crew[seat];
        if (body.doing == Doing::knocked_out && play_area(sight.truck).contains(body.position)) {
            chores.push_back({ChoreKind::help_up, seat, body.position, 45});
        }
    }
    const vec2 cab = levers_of(sight.truck, sight.truck.position);
    if (people.none() && navigator.better_way(sight)) {
        chores.push_back({ChoreKind::steer, none, cab, 70});
    }
    if (people.none() && should_halt(level, sight, navigator)) {
        chores.push_back({ChoreKind::halt, none, cab, 26});
    }
    return chores;
}

/// The metres that a body must run before it can do a chore.
float run_for(const Town& town, const Sight& sight, const Body& body, const Chore& chore) {
    if (chore.kind == ChoreKind::fire && body.hands != Hands::water) {
        const vec2 water = best_water(town, sight.truck, body.position, chore.position);
        return glm::distance(body.position, water) + glm::distance(water, chore.position);
    }
    constexpr float wasted_water = 12;
    const bool wastes_water = chore.kind != ChoreKind::fire && body.hands == Hands::water;
    return glm::distance(body.position, chore.position) + (wastes_water ? wasted_water : 0);
}

float cost_of(const Level& level, const Sight& sight, int seat, const Chore& chore,
              const Sharing& sharing) {
    constexpr float worth_of_carrying_on = 4;
    const bool carries_on = seat == sharing.seat && chore.kind == sharing.current.kind &&
                            chore.id == sharing.current.id;
    return run_for(*level.town, sight, sight.crew[seat], chore) - chore.urgency -
           (carries_on ? worth_of_carrying_on : 0);
}

/// In a scramble nothing is shared out, but a bot does not race for what another is nearer to.
Chore choose_for_itself(const Level& level, const Sight& sight, const Sharing& sharing) {
    constexpr float outrun_cost = 9;
    std::vector<Chore> chores;
    add_work(chores, level, sight, {});
    add_teamwork(chores, level, sight, {});
    add_muggings(chores, level, sight, sharing.seat);
    const vec2 me = sight.crew[sharing.seat].position;
    if (level.is_paymaster(sharing.seat)) {
        std::erase_if(chores, [](const Chore& chore) { return chore.kind == ChoreKind::mug; });
        chores.push_back({ChoreKind::flee, none, me, 10});
    }
    const auto cost = [&](const Chore& chore) {
        const auto is_nearer = [&](const Body& body) {
            return is_free(body) &&
                   glm::distance(body.position, chore.position) < glm::distance(me, chore.position);
        };
        const bool is_outrun =
            chore.kind != ChoreKind::mug && std::ranges::any_of(sight.crew, is_nearer);
        return cost_of(level, sight, sharing.seat, chore, sharing) + (is_outrun ? outrun_cost : 0);
    };
    return chores.empty() ? Chore{} : std::ranges::min(chores, {}, cost);
}

void leave_nearest(std::vector<Chore>& chores, const Body& person) {
    constexpr float within_easy_reach = 9;
    const auto distance = [&](const Chore& chore) {
        return glm::distance(chore.position, person.position);
    };
    const auto nearest = std::ranges::min_element(chores, {}, distance);
    if (nearest != chores.end() && distance(*nearest) < within_easy_reach) {
        chores.erase(nearest);
    }
}

} // namespace

Chore choose_chore(const Level& level, const Sight& sight, const Navigator& navigator,
                   const Sharing& sharing) {
    if (level.scramble) {
        return choose_for_itself(level, sight, sharing);
    }
    std::vector<Chore> chores = list_chores(level, sight, navigator, sharing.people);
    std::vector<int> bots;
    for (int seat = 0; seat < std::ssize(sight.crew); ++seat) {
        const bool is_available = seat == sharing.seat || is_free(sight.crew[seat]);
        if (is_available && sharing.people[seat]) {
            leave_nearest(chores, sight.crew[seat]);
        } else if (is_available) {
            bots.push_back(seat);
        }
    }

    // The best pair of bot and chore is settled first, then the best of the rest.
    while (!chores.empty()) {
        float least = std::numeric_limits<float>::max();
        int best_seat = none;
        auto best_chore = chores.begin();
        for (const int seat : bots) {
            for (auto chore = chores.begin(); chore != chores.end(); ++chore) {
                const float cost = cost_of(level, sight, seat, *chore, sharing);
                if (cost < least) {
                    least = cost;
                    best_seat = seat;
                    best_chore = chore;
                }
            }
        }
        if (best_seat == sharing.seat) {
            return *best_chore;
        }
        std::erase(bots, best_seat);
        chores.erase(best_chore);
    }
    return {};
}

} // namespace oddjobs::bin_day

#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"

#include "oddjobs/jobs/sundae_drive/rules/appetite.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace oddjobs::sundae_drive {
namespace {

/// Some at each site have only come to look.
constexpr int idlers = 3;

Customer& add_customer(State& state, vec2 position, vec2 way, int child_percent) {
    Customer customer{.id = ++state.last_number, .position = position, .facing = way, .way = way};
    customer.looks = state.random.below(1'000'000);
    customer.is_child = state.random.percent(child_percent);
    customer.is_dreamy = state.random.percent(state.tuning.customers.dreamy_percent);
    return state.customers.emplace_back(customer);
}

/// On the streets that the driver can see down, in ones, twos and threes.
void try_to_add_strollers(State& state, bool may_be_seen) {
    constexpr float between_friends = 1.4f;
    constexpr float furthest = 100;
    constexpr float in_view = 0.75f; // The cosine of the widest angle.
    const benday::Pose street = draw_street(state).pose;
    const float side = state.random.percent(50) ? 1 : -1;
    const vec2 way = state.random.percent(50) ? street.forward : -street.forward;
    const vec2 point = street.position + benday::right_of(street.forward) * (side * walkway_offset);
    const benday::Pose driver = driver_pose(state);
    const bool is_ahead =
        glm::dot(benday::direction_of(point - driver.position), driver.forward) > in_view;
    const bool is_wanted =
        benday::within(point, driver.position, is_ahead ? furthest : furthest / 2);
    if (!is_wanted || !(may_be_seen || is_out_of_sight(state, point)) ||
        is_left_behind(state, point)) {
        return;
    }
    const int child_percent = state.buzz.occasion == Occasion::school_out ? 90 : 20;
    for (int friends = state.random.between(1, 3); friends > 0; --friends) {
        const vec2 place = keep_clear(state, point + way * (between_friends * friends));
        draw_appetite(state, add_customer(state, place, way, child_percent));
    }
}

void add_strollers(State& state, int tries, bool may_be_seen) {
    const int usual = state.tuning.customers.count;
    const int wanted = state.buzz.occasion == Occasion::school_out ? usual + usual / 3 : usual;
    const auto is_strolling_by = [](const Customer& customer) {
        return !customer.haunt;
    };
    for (int attempt = 0;
         attempt < tries && std::ranges::count_if(state.customers, is_strolling_by) < wanted;
         ++attempt) {
        try_to_add_strollers(state, may_be_seen);
    }
}

Customer& add_at_site(State& state, const Block& block, const Haunt& haunt) {
    const bool is_young = haunt.site == Site::school;
    const vec2 toward_street =
        benday::direction_of(block.streets.nearest(haunt.at).pose.position - haunt.at);
    Customer& customer = add_customer(state, haunt.at + state.city.offset_of(block), toward_street,
                                      is_young ? 100 : 20);
    customer.haunt = haunt;
    draw_order(state, customer);
    return customer;
}

/// One who is not about already, whose usual the crew can make.
int regular_for(State& state, Site site) {
    constexpr int wanderer_percent = 35;
    const Range range = range_of(state.progress, state.tuning);
    for (int regular = 0; regular < regular_count; ++regular) {
        const Regular& known = regular_of(regular);
        const bool is_here =
            known.haunt ? known.haunt == site : state.random.percent(wanderer_percent);
        if (is_here && range.offers(known.usual) &&
            std::ranges::count(state.customers, regular, &Customer::regular) == 0) {
            return regular;
        }
    }
    return nobody;
}

bool is_taken(const State& state, const Block& block, vec2 place) {
    return std::ranges::any_of(state.customers, [&](const Customer& customer) {
        return customer.haunt && customer.haunt->chunk == block.chunk &&
               customer.haunt->at == place;
    });
}

bool is_of_crowd(const Customer& customer, const Block& block) {
    return customer.haunt && customer.haunt->chunk == block.chunk && !customer.is_guest &&
           !customer.is_afloat();
}

/// Brings so many to a site, besides those who have had their turn.
void gather_crowd(State& state, const Block& block, Site site, int size) {
    auto present = std::ranges::count_if(state.customers, [&](const Customer& customer) {
        return is_of_crowd(customer, block) && !customer.is_done;
    });
    for (const vec2 place : block.haunts) {
        if (present < size && !is_taken(state, block, place)) {
            add_at_site(state, block, {block.chunk, site, place});
            ++present;
        }
    }
}

/// Brings the number who want an ice cream at a site in line with what it has to give. A whole
/// crowd may have a regular in it.
void renew_site(State& state, const Block& block, Site site) {
    const int buyers = buyers_at(state, block, hours_open(state));
    gather_crowd(state, block, site, buyers + idlers);
    auto crowd = state.customers | std::views::filter([&](const Customer& customer) {
                     return is_of_crowd(customer, block);
                 });
    auto wanting = std::ranges::count_if(crowd, &Customer::wants);
    bool may_have_regular = buyers >= state.tuning.customers.crowd &&
                            std::ranges::all_of(crowd, [](const Customer& customer) {
                                return customer.regular == nobody;
                            });
    for (Customer& customer : crowd) {
        const bool is_free = customer.doing == Doing::strolling && !customer.is_done;
        if (is_free && !customer.wants && wanting < buyers) {
            if (std::exchange(may_have_regular, false)) {
                customer.regular = regular_for(state, site);
            }
            draw_order(state, customer);
            customer.wants = true;
            ++wanting;
        } else if (is_free && customer.wants && wanting > buyers && !customer.is_won) {
            customer.wants = false;
            --wanting;
        }
    }
}

/// Boats lie by a bridge in its busy hours, until it has been well worked.
void renew_boats(State& state, const Block& bridge) {
    for (const vec2 place : bridge.moorings) {
        if (buyers_at(state, bridge, hours_open(state)) > state.tuning.customers.quiet_crowd &&
            !is_taken(state, bridge, place)) {
            add_at_site(state, bridge, {bridge.chunk, Site::bridge, place, true}).wants = true;
        }
    }
}

/// They stand in rows in front of the table.
void invite_guests(State& state, const Order& party) {
    constexpr int to_a_row = 5;
    constexpr float spacing = 1.6f;
    const Block* block = state.city.block(party.chunk);
    if (block == nullptr || !block->site || !block->pitch) {
        return;
    }
    const Footprint green =
        block->green.value_or(Footprint{block->pitch->pose.position, block->pitch->pose.forward});
    auto guests = static_cast<int>(std::ranges::count(state.customers, true, &Customer::is_guest));
    for (; guests < std::min(party.need - party.have, 2 * to_a_row); ++guests) {
        const vec2 place{benday::ivec2{guests / to_a_row % 2, guests % to_a_row - to_a_row / 2}};
        Customer& guest =
            add_at_site(state, *block,
                        {block->chunk, *block->site, green.to_world(place * spacing + vec2{1, 0})});
        guest.is_guest = true;
        guest.wants = true;
    }
}

bool is_gone(const State& state, const Customer& customer) {
    if (state.city.block_at(customer.position) == nullptr) {
        return true;
    }
    if (customer.haunt) {
        return state.city.block(customer.haunt->chunk) == nullptr;
    }
    return customer.doing == Doing::strolling && is_left_behind(state, customer.position);
}

void renew_sites(State& state) {
    const Order* party = open_order(state, OrderKind::party);
    for (Customer& customer : state.customers) {
        if (customer.is_guest &&
            (party == nullptr || !customer.haunt || customer.haunt->chunk != party->chunk)) {
            customer.is_guest = false;
        }
    }
    if (party != nullptr) {
        invite_guests(state, *party);
    }
    for (const auto& block : state.city.blocks()) {
        if (block->site) {
            renew_site(state, *block, *block->site);
            renew_boats(state, *block);
        }
    }
}

} // namespace

void renew_crowd(State& state) {
    constexpr int tries_a_tick = 2;
    constexpr int ticks_between_counts = 12;
    std::erase_if(state.customers,
                  [&](const Customer& customer) { return is_gone(state, customer); });
    add_strollers(state, tries_a_tick, false);
    if (state.tick % ticks_between_counts == 0) {
        renew_sites(state);
    }
    const Block& here = state.city.middle();
    if (here.site && is_busy(here, hours_open(state)) && !is_busy(here, hours_open(state, -1)) &&
        state.progress.ticks_today > 0 && state.navigation.open_ticks == 0 &&
        state.truck.gazing_ticks == 0) {
        state.tell(Happening::crowd_came);
    }
}

void fill_streets(State& state) {
    add_strollers(state, 10 * state.tuning.customers.count, true);
    renew_sites(state);
}

bool is_busy(const ChunkPlan& plan, float hours) {
    const float since = hours - static_cast<float>(plan.crowd_hour);
    return plan.site && since >= 0 && since < crowd_hours;
}

int buyers_at(const State& state, const ChunkPlan& plan, float hours) {
    const Tuning::Customers& customers = state.tuning.customers;
    const std::vector<Visit>& visits = state.progress.today.visits;
    const auto visit = std::ranges::find(visits, plan.chunk, &Visit::chunk);
    const int taken = visit == visits.end() ? 0 : visit->taken;
    const int come = is_busy(plan, hours) ? customers.crowd : customers.quiet_crowd;
    return plan.site && hours < trading_hours ? std::max(come - taken, 0) : 0;
}

Visit& visit_to(State& state, Chunk chunk) {
    std::vector<Visit>& visits = state.progress.today.visits;
    if (std::ranges::count(visits, chunk, &Visit::chunk) == 0) {
        remember(visits, {.chunk = chunk});
    }
    return *std::ranges::find(visits, chunk, &Visit::chunk);
}

void leave_crowd(State& state, Customer& customer) {
    if (customer.haunt && customer.wants && !customer.is_guest && !customer.is_afloat()) {
        ++visit_to(state, customer.haunt->chunk).taken;
    }
    customer.wants = false;
    customer.is_done = true;
}

void win_over(State& state, float metres) {
    constexpr int tempted_percent = 25;
    for (Customer& customer : state.customers) {
        if (customer.is_done || customer.is_afloat() ||
            !benday::within(customer.position, state.truck.body.position, metres)) {
            continue;
        }
        if (!customer.wants && !customer.haunt && !customer.is_won) {
            customer.wants = state.random.percent(tempted_percent);
        }
        customer.is_won = true;
        if (customer.is_rivals && is_calling(customer)) {
            begin_doing(customer, Doing::strolling);
        }
    }
}

} // namespace oddjobs::sundae_drive

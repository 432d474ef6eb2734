#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/counter.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

void close_sale(State& state, Customer& customer, int seat, const Treat& treat, int price) {
    earn(state, &Ledger::sales, price);
    count_up(state.progress.sold);
    count_up(state.progress.today.sold, 1, largest_entry);
    ++state.tally.sold;
    state.events.push_back(
        {Happening::served, customer.position, seat, treat.scoops.back(), price});
    for (const int flavour : treat.scoops) {
        spread_flavour(state, flavour);
        lower_price(state, flavour);
    }
    const bool was_guest = customer.is_guest;
    feed(state, customer, treat.scoops.back());
    if (was_guest) {
        advance_order(state, OrderKind::party);
    }
}

void grow_streak(State& state, int seat) {
    count_up(state.streak, 1, largest_entry);
    state.progress.today.best_streak = std::max(state.progress.today.best_streak, state.streak);
    state.tally.best_streak = std::max(state.tally.best_streak, state.streak);
    state.tell(Happening::streak_grew, state.streak, seat);
    advance_order(state, OrderKind::streak);
}

/// Regulars tip whether or not they have waited. People who have come for a view tip double.
int tip_for(const State& state, const Customer& customer, int price, bool is_quick) {
    constexpr int dollars_a_heart = 2;
    int dollars = is_quick ? std::max((price * tip_percent(state) + 50) / 100, 1) : 0;
    dollars *= customer.haunt && customer.haunt->site == Site::hill ? 2 : 1;
    if (customer.regular != nobody) {
        dollars +=
            dollars_a_heart * std::min(state.progress.regulars.at(customer.regular), most_hearts);
    }
    return dollars;
}

} // namespace

void earn(State& state, int Ledger::* sum, int dollars) {
    count_up(state.progress.money, dollars);
    count_up(state.progress.today.*sum, dollars, largest_entry);
    count_up(state.tally.earned, dollars);
}

void spend(State& state, int dollars) {
    BENDAY_ASSERT(dollars <= state.progress.money);
    state.progress.money -= dollars;
    count_up(state.progress.today.spent, dollars, largest_entry);
}

int quick_ticks(const State& state, const Treat& order) {
    const Tuning::Counter& counter = state.tuning.counter;

    // A longer counter takes longer to cross.
    const int crossing =
        benday::to_ticks((counters_end(state) - first_flavour_count) / counter.speed);
    return counter.quick_ticks + order.parts() * counter.quick_ticks_a_part + crossing / 2;
}

int tip_percent(const State& state) {
    const Tuning::Market& market = state.tuning.market;
    const int percent =
        market.tip_percent + market.streak_percent * std::min(state.streak, market.longest_streak);
    return is_last_orders(state) ? 2 * percent : percent;
}

bool is_order_unspoken(const State& state, const Customer& customer) {
    return customer.regular != nobody &&
           state.progress.regulars.at(customer.regular) >= visits_to_know &&
           customer.order.matches(regular_of(customer.regular).usual) &&
           customer.ticks_attended < benday::to_ticks(2.5f);
}

void sell_order(State& state, Customer& customer, int seat) {
    const Treat order = customer.order;
    const int price = price_of(state, order);
    const bool is_quick = customer.ticks_attended <= quick_ticks(state, order);
    if (customer.regular != nobody) {
        count_up(state.progress.regulars.at(customer.regular));
    }
    const int tip = tip_for(state, customer, price, is_quick);
    close_sale(state, customer, seat, order, price);
    if (tip > 0) {
        earn(state, &Ledger::tips, tip);
        ++state.tally.tips;
        state.events.push_back(
            {Happening::tipped, customer.position, seat, order.scoops.back(), tip});
        advance_order(state, OrderKind::rush);
    }
    if (is_quick) {
        grow_streak(state, seat);
    }

    state.tally.points.at(seat) += order.parts();
    if (const int driver = seat_at(state, Post::wheel); driver != nobody && driver != seat) {
        state.tally.points.at(driver) += 1;
    }
    const Range before = range_of(state.progress, state.tuning);
    count_up(state.progress.built);
    if (range_of(state.progress, state.tuning) != before) {
        state.tell(Happening::range_grew);
    }
}

void sell_scoop(State& state, Customer& customer, int seat, int flavour) {
    constexpr int afloat_times = 3;
    constexpr int points_a_scoop = 2;
    const int price = price_now(state, flavour) * (customer.is_afloat() ? afloat_times : 1);
    close_sale(state, customer, seat, {{flavour}}, price);
    state.tally.points.at(seat) += points_a_scoop;
    if (!is_on_foot(state, seat)) {
        advance_order(state, OrderKind::throws);
    }
}

void refuse(State& state, Customer& customer, int seat, int flavour) {
    constexpr float annoyance = 0.25f;
    customer.patience = std::max(customer.patience - annoyance, 0.0f);
    state.events.push_back({Happening::wrong_flavour, customer.position, seat, flavour});
}

void end_streak(State& state) {
    if (state.streak > 1) {
        state.tell(Happening::streak_ended, state.streak);
    }
    state.streak = 0;
    restart_order(state, OrderKind::streak);
}

void feed(State& state, Customer& customer, int flavour) {
    leave_crowd(state, customer);
    begin_doing(customer, Doing::eating);
    ++customer.eaten;
    customer.holds = flavour;
    customer.is_guest = false;
    customer.patience = 1;
    customer.ticks_attended = 0;
}

} // namespace oddjobs::sundae_drive

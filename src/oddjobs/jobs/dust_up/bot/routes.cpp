#include "oddjobs/jobs/dust_up/bot/routes.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

constexpr int cell_ticks = 20;
constexpr int lift_ride_ticks = 55;
constexpr int climbing_ticks = 55;
constexpr int dropping_ticks = 22;
constexpr int tube_ride_ticks = 55;

} // namespace

Routes::Routes(const House& house)
    : house_(house), ways_(4 * house.overhead.size() * house.overhead.size()) {
    for (int cell = 0; cell < cells(); ++cell) {
        link_cell(cell);
    }
    for (const int shaft : house.shafts) {
        const int cell = house.cell_at(shaft);
        link(cell, cells() + cell, lift_ride_ticks, Passage::lift);
        link(cells() + cell, cell, lift_ride_ticks, Passage::lift);
    }
    for (std::size_t tube = 0; tube < house.tubes.size(); ++tube) {
        link(node_of(house.tubes[tube]), node_of(house.tubes.at(1 - tube)), tube_ride_ticks,
             Passage::tube);
    }
    close_ways();
}

int Routes::ticks_between(ivec2 from, ivec2 to) const {
    return way(node_of(from), node_of(to)).ticks;
}

Leg Routes::first_leg(ivec2 from, ivec2 to) const {
    const benday::Ring& ring = house_.ring;
    const int goal = node_of(to);
    int node = node_of(from);
    int run = ring.gap(from.x, house_.middle_of(node % cells()));
    for (; node != goal; node = way(node, goal).next) {
        const Way& step = way(node, goal);
        if (step.passage != Passage::arrive) {
            return {step.passage, run};
        }
        run += ring.gap(house_.middle_of(node % cells()), house_.middle_of(step.next % cells()));
    }
    return {Passage::arrive, run + ring.gap(house_.middle_of(goal % cells()), to.x)};
}

int Routes::cells() const {
    return static_cast<int>(house_.overhead.size());
}

int Routes::node_of(ivec2 point) const {
    return house_.cell_at(point.x) + (floor_of(point) == 0 ? 0 : cells());
}

Routes::Way& Routes::way(int from, int to) {
    return ways_.at(from * 2 * cells() + to);
}

const Routes::Way& Routes::way(int from, int to) const {
    return ways_.at(from * 2 * cells() + to);
}

void Routes::link(int from, int to, int ticks, Passage passage) {
    way(from, to) = {ticks, to, passage};
}

/// An upper node with no deck is in the air. From there one can only fall, or reach a deck beside
/// it.
void Routes::link_cell(int cell) {
    const auto is_deck = [&](int which) {
        return house_.overhead.at(which) == Overhead::deck;
    };
    const int upper = cells() + cell;
    link(cell, cell, 0, Passage::arrive);
    link(upper, upper, 0, Passage::arrive);
    for (const int beside : {(cell + 1) % cells(), (cell + cells() - 1) % cells()}) {
        link(cell, beside, cell_ticks, Passage::arrive);
        if (is_deck(cell) || is_deck(beside)) {
            link(upper, cells() + beside, cell_ticks, Passage::arrive);
        }
    }
    if (is_deck(cell)) {
        return;
    }
    link(upper, cell, dropping_ticks, Passage::drop);
    const bool has_step = std::ranges::any_of(house_.ledges, [&](const Ledge& ledge) {
        return ledge.kind != Ledge::Kind::table && node_of(ledge.foot) == cell;
    });
    if (has_step) {
        link(cell, upper, climbing_ticks, Passage::climb);
    }
}

/// Floyd and Warshall's algorithm.
void Routes::close_ways() {
    const int nodes = 2 * cells();
    for (int via = 0; via < nodes; ++via) {
        for (int from = 0; from < nodes; ++from) {
            const Way first = way(from, via);
            for (int to = 0; to < nodes; ++to) {
                const int ticks = first.ticks + way(via, to).ticks;
                if (ticks < way(from, to).ticks) {
                    way(from, to) = {ticks, first.next, first.passage};
                }
            }
        }
    }
}

} // namespace oddjobs::dust_up

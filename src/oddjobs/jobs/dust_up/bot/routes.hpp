#pragma once

#include "oddjobs/jobs/dust_up/house/house.hpp"

namespace oddjobs::dust_up {

/// How a leg of a route ends.
enum class Passage { arrive, lift, climb, drop, tube };

/// The run along one floor to the goal, or to the next way between floors.
struct Leg {
    Passage passage = Passage::arrive;
    int run = 0; ///< Signed, and not always the short way round.
};

/// The quickest ways between all cells of a house, on both floors.
class Routes {
public:
    /// The house must outlive it.
    explicit Routes(const House& house);

    /// At the usual running speed, to within a cell.
    int ticks_between(ivec2 from, ivec2 to) const;

    Leg first_leg(ivec2 from, ivec2 to) const;

private:
    struct Way {
        int ticks = 100'000;
        int next = 0;                      ///< The node after the first.
        Passage passage = Passage::arrive; ///< Of the first step. Along a floor it is `arrive`.
    };

    int cells() const;
    int node_of(ivec2 point) const;
    Way& way(int from, int to);
    const Way& way(int from, int to) const;
    void link(int from, int to, int ticks, Passage passage);
    void link_cell(int cell);
    void close_ways();

    const House& house_;
    std::vector<Way> ways_; ///< From each node to each. The lower floor's nodes come first.
};

} // namespace oddjobs::dust_up

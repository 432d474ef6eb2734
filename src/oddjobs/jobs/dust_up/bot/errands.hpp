#pragma once

#include "oddjobs/jobs/dust_up/bot/mind.hpp"

namespace oddjobs::dust_up {

struct Errand {
    enum class Kind { thing, pickup, prize, debris, chute, hunt };

    Kind kind = Kind::thing;
    ivec2 at{};
    int index = nothing; ///< Of the thing, or of the seat that it hunts.
    int side_step = 0;   ///< From a tall thing to where a blow topples it onto a neighbour.
};

/// Picks what gains the most for its time.
class ErrandPicker {
public:
    explicit ErrandPicker(const State& state);

    /// Call it in every tick. In the dark the bot remembers what it last saw.
    void look_round(const Mind& mind);

    std::optional<Errand> choose(Mind& mind) const;

    /// Whether an errand is still worth running.
    bool is_open(const Mind& mind, const Errand& errand) const;

private:
    bool wants(const Mind& mind, int thing) const;

    std::vector<Side> owners_;
};

/// Where an errand leads now.
ivec2 goal_of(const State& state, const Errand& errand);

} // namespace oddjobs::dust_up

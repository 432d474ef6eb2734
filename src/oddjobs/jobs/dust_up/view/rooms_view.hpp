#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

/// Draws the rooms, and how each is kept: stains, cracks and a failing light as it is wrecked, and
/// bunting and a shine once all in it is clean.
class RoomsView {
public:
    explicit RoomsView(const State& state);

    void advance();

    void draw(const Sight& sight, Moment moment) const;

private:
    /// Both are eased, from 0 to 1.
    struct Upkeep {
        float mess = 0;
        float shine = 0;
    };

    std::vector<Upkeep> upkeep_now() const;
    bool is_lit(std::size_t room, Moment moment) const;
    void draw_stains(const Sight& sight) const;
    void draw_upkeep(const Brush& brush, std::size_t room, Moment moment) const;

    const State& state_;
    std::vector<Upkeep> upkeep_;
    std::vector<float> stains_; ///< The size of each thing's, from 0 to 1.
};

/// A room's walls and floor, about the middle of its floor.
void draw_room(const Brush& brush, std::string_view name, Colour light = benday::rgb(0xffffff));

/// Painting a room takes several frames' time, so all are kept painted from the start of a round.
void preload_rooms(const Brush& brush, const House& house);

} // namespace oddjobs::dust_up

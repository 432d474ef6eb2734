#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"
#include "oddjobs/jobs/wobble_league/view/troupe.hpp"

#include <memory>
#include <string>

namespace oddjobs::wobble_league {

/// What one sport shows: its furniture, and its part of the HUD. Each is a file in this folder.
class SportView {
public:
    virtual ~SportView() = default;

    virtual void draw(const benday::Frame& frame, const Troupe& troupe) = 0;

    /// Under the scoreboard, whose bottom left corner is the origin and which is so wide.
    virtual void draw_status(const benday::Frame& /*frame*/, float /*width*/) const {}

    /// What it writes on the pitch.
    virtual void draw_labels(const benday::Frame& /*frame*/,
                             const benday::Viewport& /*viewport*/) const {}

    /// What it adds to an animal's tag.
    virtual std::optional<benday::Label> badge_for(const benday::Locale& /*locale*/,
                                                   int /*seat*/) const {
        return std::nullopt;
    }

    /// Adds what the camera must hold, besides the animals and the balls.
    virtual void add_landmarks(std::vector<vec3>& /*points*/) const {}
};

/// The state must outlive it.
std::unique_ptr<SportView> make_sport_view(const State& state);

std::unique_ptr<SportView> make_paint_ball_view(const State& state);
std::unique_ptr<SportView> make_soccer_view(const State& state);
std::unique_ptr<SportView> make_sumo_view(const State& state);
std::unique_ptr<SportView> make_crown_view(const State& state);
std::unique_ptr<SportView> make_hot_potato_view(const State& state);

/// One line of words under the scoreboard.
void draw_status_line(const benday::Frame& frame, const std::string& words, Colour fill);
/// Adds a line on the floor, but for where that has an opening or something stands on it.
void add_floor_line(art::MeshBuilder& mesh, const Plan& plan, std::array<vec2, 2> ends, float width,
                    Colour colour, int layer = 0);

} // namespace oddjobs::wobble_league

#include "oddjobs/jobs/bag_drop/view/mouse.hpp"

#include "oddjobs/jobs/bag_drop/view/board/cursors_view.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::bag_drop {

using benday::Command;
using benday::PointerEvent;
using MouseButton = PointerEvent::Button;

Mouse::Mouse(const State& state, BoardCamera& camera) : state_(state), camera_(camera) {}

std::vector<Command> Mouse::hear(const PointerEvent& event, const HotSpots& hot) {
    camera_.hear(event);
    const vec2 point = camera_.point_at(event.at);
    const bool is_click = event.is_press_of(MouseButton::left);
    if (is_click && hot.slider && hot.slider->contains(event.at)) {
        drag_ = Drag::slider;
    }
    if (event.kind == PointerEvent::Kind::released && event.button == MouseButton::left) {
        const Drag ended = std::exchange(drag_, Drag::none);
        const bool drops =
            ended == Drag::part && state_.board().sheet().open.contains(tile_under(point));
        if (drops && !hear_over_hud(event, hot)) {
            commands_.push_back({"press", name_of(tile_under(point))});
        }
        if (drops || ended == Drag::brush) {
            commands_.push_back({"lift"});
        }
    } else if (drag_ == Drag::slider && hot.slider) {
        const float share =
            std::clamp((event.at.x - hot.slider->corner.x) / hot.slider->size.x, 0.0f, 1.0f);
        hover({"seek",
               std::to_string(static_cast<int>(share * static_cast<float>(hot.slider_ticks)))},
              is_click);
    } else if (drag_ == Drag::brush) {
        const auto [low, high] = corners_of(state_.board().sheet());
        brush_ = glm::clamp(dragged_to(brush_, point), low, high);
        hover({"point", name_of(brush_)}, false);
    } else if (!hear_over_hud(event, hot)) {
        const bool is_building = state_.puzzle && state_.puzzle->is_built();
        const bool is_used =
            is_building ? hear_over_floor(event, point) : hear_over_gates(event, point);
        if (!is_used && is_click) {
            camera_.grab(event.at);
        }
    }
    return std::exchange(commands_, {});
}

void Mouse::hover(const Command& command, bool is_forced) {
    if (!command.empty() && (std::exchange(hovered_, command) != command || is_forced)) {
        commands_.push_back(command);
    }
}

bool Mouse::hear_over_hud(const PointerEvent& event, const HotSpots& hot) {
    const auto spot = std::ranges::find_if(
        hot.spots, [&](const HotSpot& each) { return each.pixels.contains(event.at); });
    if (spot == hot.spots.end()) {
        return false;
    }
    hover(spot->hover, false);
    if (event.is_press_of(MouseButton::left)) {
        commands_.push_back(spot->click);
        drag_ = spot->click.front() == "pick" ? Drag::part : Drag::none;
    }
    return true;
}

/// The nearest gate or snag takes a click, even from a little way off.
bool Mouse::hear_over_gates(const PointerEvent& event, vec2 point) {
    constexpr float reach = 0.85f;
    std::vector<Tile> targets = state_.board().gates();
    if (state_.rush) {
        std::ranges::transform(state_.rush->troubles().snags(), std::back_inserter(targets),
                               &Snag::tile);
    }
    const auto nearest = std::ranges::min_element(
        targets, {}, [point](Tile tile) { return glm::distance(point, vec2{tile}); });
    if (nearest == targets.end() || !benday::within(point, *nearest, reach)) {
        return false;
    }
    const bool is_click = event.is_press_of(MouseButton::left);
    hover({"point", name_of(*nearest)}, is_click);
    if (is_click || event.is_press_of(MouseButton::right)) {
        commands_.push_back(
            {is_click && !is_on_knob(*nearest, point) ? "turn" : "raise", name_of(*nearest)});
    }
    return true;
}

bool Mouse::hear_over_floor(const PointerEvent& event, vec2 point) {
    const Board& board = state_.board();
    const Tile tile = tile_under(point);
    if (!board.sheet().open.contains(tile) && board.at(tile).kind == Kind::floor) {
        return false;
    }
    hover({"point", name_of(tile)}, false);
    if (event.is_press_of(MouseButton::right)) {
        commands_.push_back({"rotate", name_of(tile)});
    } else if (event.is_press_of(MouseButton::left) && board.at(tile).kind == Kind::count_gate &&
               is_on_knob(tile, point)) {
        commands_.push_back({"raise", name_of(tile)});
    } else if (event.is_press_of(MouseButton::left)) {
        commands_.push_back({"press", name_of(tile)});
        drag_ = Drag::brush;
        brush_ = tile;
    }
    return true;
}

std::string Mouse::name_of(Tile tile) const {
    return state_.board().sheet().name_of(tile);
}

} // namespace oddjobs::bag_drop

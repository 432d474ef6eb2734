#include "oddjobs/jobs/bin_day/view/introductions.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/nearest.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {
namespace {

constexpr int shows_ticks = benday::to_ticks(6);

bool is_example(const Load& load, Piece piece) {
    const bool is_special = piece == Piece::ticking ? load.contents == Contents::ticking
                                                    : piece == Piece::sorting && load.is_sorted();
    return load.lies() && !load.is_hidden &&
           (load.is_heavy() ? piece_for(load.work()) == piece : is_special);
}

/// Where the nearest one to the truck is, if any is near.
std::optional<vec2> example_of(const State& state, Piece piece) {
    constexpr float near = 14;
    const World& world = state.world;
    const vec2 truck = world.truck.pose.position;
    switch (piece) {
    case Piece::pests:
        return place_of_nearest(world.raccoons, truck, near,
                                [](const Raccoon& raccoon) { return raccoon.is_at_large(); });
    case Piece::fires:
        return place_of_nearest(world.fires, truck, near,
                                [](const Fire& fire) { return fire.state == FireState::burning; });
    case Piece::crusher:
        return is_worth_crushing(state) && !is_hopper_full(state)
                   ? std::optional(hopper_of(world.truck.pose))
                   : std::nullopt;
    default:
        return place_of_nearest(world.loads, truck, near,
                                [&](const Load& load) { return is_example(load, piece); });
    }
}

} // namespace

benday::LabelPart introduction_of(const benday::Locale& locale, Piece piece) {
    return {.icon = std::string(piece == Piece::sorting ? "glass" : name_of(piece)),
            .text = locale.text(benday::key_for("NEW_", name_of(piece)))};
}

void Introductions::advance(const State& state) {
    showing_.reset();
    // It would cover the bins that are about to be caught.
    if (std::ranges::count(state.world.conditions.calls, Task::field, &Call::task) > 0) {
        return;
    }
    for (const Piece piece : all_pieces) {
        int& ticks = ticks_shown_.at(static_cast<std::size_t>(piece));
        if (state.world.clock == 0 || ticks >= shows_ticks || !state.level->pieces.is_new(piece)) {
            continue;
        }
        if (const std::optional<vec2> example = example_of(state, piece)) {
            showing_ = piece;
            subject_ = *example;
            ++ticks;
            return;
        }
    }
}

void Introductions::draw(const benday::Frame& frame, const benday::Viewport& viewport,
                         std::vector<benday::Rect>& taken) const {
    if (showing_) {
        draw_label(frame.canvas, {{introduction_of(frame.locale, *showing_)}, palette::yellow},
                   frame.canvas.project(viewport, benday::raised(subject_, 3)), taken);
    }
}

} // namespace oddjobs::bin_day

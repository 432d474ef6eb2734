#include "oddjobs/jobs/dust_up/view/pieces_view.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/rules/debris.hpp"
#include "oddjobs/jobs/dust_up/rules/goodies.hpp"
#include "oddjobs/jobs/dust_up/view/gauges.hpp"

#include <cmath>

namespace oddjobs::dust_up {
namespace {

constexpr int piece_radius = 1400;

constexpr std::array<std::string_view, 3> heap_layers{"debris-0", "debris-1", "debris-2"};
constexpr std::array<std::string_view, 4> toy_layers{"toy-0", "toy-1", "toy-2", "toy-3"};

/// It drops in, and keeps its look as other heaps come and go.
void draw_heap(const Brush& brush, const Debris& heap, int born) {
    const float landed = share_of(heap.age, settling_ticks);
    brush.draw("gadgets", heap.is_wet ? "puddle" : heap_layers.at(born % heap_layers.size()),
               palette::ink,
               {.at = {0, 8 - 90 * benday::hop(0.5f + landed / 2)},
                .scale = benday::overshoot(2 * landed),
                .squeeze = born % 2 == 0 ? 1.0f : -1.0f});
}

/// A spotlight marks its spot. The gnome comes down in it, and wears the colours of who has won it.
void draw_prize(const Brush& brush, const State& state, float seconds) {
    const Prize& prize = state.prize;
    const Tuning& tuning = state.tuning;
    const bool is_won = prize.phase == Prize::Phase::won;
    const Colour colour = is_won ? colour_of(prize.leaning()) : palette::yellow;
    const float marked =
        share_of(tuning.prize_ticks - prize.ticks_left, tuning.prize_warning_ticks);
    const float present = benday::ease_in_out(share_of(prize.ticks_left, 20));
    if (!is_won) {
        brush.draw("bits", "beam", colour,
                   {.at = {0, -222}, .opacity = 0.45f + 0.1f * std::sin(7 * seconds)});
    }
    brush.draw("bits", "pool", colour,
               {.scale = (is_won ? 0.55f : 1) * benday::overshoot(6 * marked)});
    const std::string_view won = prize.leaning() == Side::tidy ? "prize-tidy" : "prize-mess";
    brush.draw("gadgets", is_won ? won : "prize", palette::ink,
               {.at = {0, -130 * (1 - marked)},
                .tilt = prize.phase == Prize::Phase::open ? 5 * std::sin(9 * seconds) : 0,
                .scale = present,
                .opacity = marked < 1 ? 0.25f + 0.5f * marked : 1});
    const Canvas::Scope placed = brush.canvas.place({.at = {0, 22}});
    if (prize.phase == Prize::Phase::open && prize.claim != 0) {
        draw_bar(brush, 200, share_of(std::abs(prize.claim), tuning.claim_ticks),
                 colour_of(prize.leaning()));
    } else {
        brush.draw("bits", "gauge", colour, {.squeeze = 0.85f});
        brush.number(std::to_string(tuning.prize_worth), {0, 1}, 36);
    }
}

void draw_flood(const Sight& sight, const State& state, const Flood& flood) {
    constexpr int between_puddles = 600;
    const float height =
        benday::ease_in_out(4 - 4 * share_of(flood.reach, state.tuning.flood_reach));
    for (const int way : {-1, 1}) {
        for (int out = flood.reach; out > 0; out -= between_puddles) {
            const ivec2 at = state.house.ground_under(flood.at + ivec2{way * out, 0});
            sight.at(at, piece_radius, [&] {
                sight.brush.draw(
                    "gadgets", out == flood.reach ? "wave" : "puddle", palette::ink,
                    {.at = {0, 6}, .scale = 1.4f * height, .squeeze = static_cast<float>(way)});
            });
        }
    }
}

void draw_pickup(const Brush& brush, const Pickup& pickup, float seconds) {
    const float arrived = benday::overshoot(static_cast<float>(pickup.age) / arriving_ticks);
    const Side side = pickup.is_for(Side::tidy) ? Side::tidy : Side::mess;
    const bool is_for_all = pickup.is_for(rival_of(side));
    const Canvas::Scope placed =
        brush.canvas.place({.at = {0, -62 + 8 * std::sin(5 * seconds)}, .scale = arrived});
    brush.draw("bits", "halo", is_for_all ? palette::yellow : colour_of(side),
               {.tilt = 50 * seconds});
    brush.icon(goody_names.at(static_cast<std::size_t>(pickup.goody)), 66);
}

void draw_whirl(const Sight& sight, const State& state, const Whirl& whirl, Moment moment) {
    const int age = state.tuning.whirl_ticks - whirl.ticks_left;
    const auto step = static_cast<float>(state.tuning.whirl_speed * whirl.direction);
    const benday::Slant spun{.tilt = 8 * std::sin(14 * moment.seconds()),
                             .scale =
                                 benday::ease_in_out(share_of(std::min(age, whirl.ticks_left), 8)),
                             .squeeze = age % 8 < 4 ? 1.0f : -1.0f};
    const Colour colour = colour_of(state.aliens.at(whirl.seat).side);
    sight.at(whirl.at, piece_radius, [&] { sight.brush.draw("bits", "whirl", colour, spun); },
             {step * (moment.blend - 1), 0});
}

} // namespace

void draw_floor_pieces(const Sight& sight, const State& state, Moment moment) {
    const Brush& brush = sight.brush;
    const float seconds = moment.seconds();
    if (state.prize.phase != Prize::Phase::away) {
        sight.at(state.prize.at, piece_radius, [&] { draw_prize(brush, state, seconds); });
    }
    for (const Debris& heap : state.debris) {
        sight.at(heap.at, piece_radius,
                 [&] { draw_heap(brush, heap, std::abs(state.tick - heap.age)); });
    }
    for (const Trap& trap : state.traps) {
        const bool is_slime = state.aliens.at(trap.seat).side == Side::mess;
        sight.at(trap.at, piece_radius, [&] {
            brush.draw("gadgets", is_slime ? "slime" : "wet-floor", palette::ink,
                       {.at = {0, 8}, .squeeze = 1 + 0.04f * std::sin(5 * seconds)});
        });
    }
    for (int toy = 0; toy < std::ssize(state.toys); ++toy) {
        if (state.toys[toy].is_lying()) {
            sight.at(state.toys[toy].at, piece_radius, [&] {
                draw_toy(brush, toy, {.at = {0, -24 - 5 * std::abs(std::sin(3 * seconds))}});
            });
        }
    }
}

void draw_moving_pieces(const Sight& sight, const State& state, Moment moment) {
    const float seconds = moment.seconds();
    for (const Flood& flood : state.floods) {
        draw_flood(sight, state, flood);
    }
    for (int index = 0; index < std::ssize(state.toys); ++index) {
        const Toy& toy = state.toys[index];
        if (toy.holder == nothing && !toy.is_lying()) {
            sight.at(
                toy.at, piece_radius,
                [&] {
                    if (toy.thrower != nothing) {
                        const auto way = static_cast<float>(way_of(toy.velocity.x));
                        sight.brush.draw("bits", "streak", palette::white,
                                         {.at = {-70 * way, -20}, .scale = 1.3f, .squeeze = way});
                    }
                    draw_toy(sight.brush, index, {.at = {0, -20}, .tilt = 900 * seconds});
                },
                vec2{toy.velocity} * (moment.blend - 1));
        }
    }
    for (const Pickup& pickup : state.pickups) {
        // A parcel makes room for the prize.
        const vec2 aside{pickup.at == state.prize.at ? -800 : 0, 0};
        sight.at(
            pickup.at, piece_radius, [&] { draw_pickup(sight.brush, pickup, seconds); }, aside);
    }
    for (const Whirl& whirl : state.whirls) {
        draw_whirl(sight, state, whirl, moment);
    }
}

void draw_toy(const Brush& brush, int toy, const benday::Slant& slant) {
    const Canvas::Scope placed = brush.canvas.place(slant);
    const Canvas::Scope enlarged = brush.canvas.place({.scale = 1.2f});
    brush.draw("gadgets", toy_layers.at(toy % toy_layers.size()));
}

} // namespace oddjobs::dust_up

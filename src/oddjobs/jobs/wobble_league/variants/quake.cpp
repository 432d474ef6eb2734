#include "benday/core/clock.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/variants/variants.hpp"

namespace oddjobs::wobble_league {
namespace {

constexpr int rumbling_ticks = benday::to_ticks(1.5f);

struct Tremors {
    int ticks_left = benday::to_ticks(6); ///< Until the next jolt.

    BENDAY_FIELDS(ticks_left);
};

void jolt(State& state) {
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        const Animal& animal = state.animals[seat];
        if (animal.footing > 0) {
            knock_animal(state, seat, {animal.facing, 3 * state.rowdiness});
        }
    }
    for (const Ball& ball : state.balls) {
        state.world.set_velocity(ball.body, state.world.velocity(ball.body) + up * 9.0f);
    }
    state.report({Happening::quaked});
}

/// Every few seconds the ground rumbles, and then floors whoever is not in the air.
class Quake : public benday::StatefulVariant<State, Tremors> {
public:
    void after_tick(State& state) override {
        int& left = own().ticks_left;
        if (state.phase != Phase::play) {
            left = std::max(left, 2 * rumbling_ticks);
        } else if (state.tempo.has_stepped && --left == 0) {
            jolt(state);
            left = state.random.between(benday::to_ticks(6), benday::to_ticks(9));
        }
        state.conditions.quake_in = left <= rumbling_ticks ? left : 0;
    }

    /// A bar fills up, and turns yellow for as long as a jump would do.
    void draw(const State& state, const benday::Frame& frame) const override {
        constexpr vec2 bar{300, 44};
        constexpr int jump_ticks = 36;
        const int left = state.conditions.quake_in;
        if (left == 0 || !frame.hud || state.is_over) {
            return;
        }
        benday::Canvas& canvas = frame.canvas;
        const float jitter = frame.shake ? static_cast<float>(left % 3 - 1) : 0;
        const benday::Canvas::Scope placed =
            canvas.place({.at = {canvas.size().x - bar.x / 2 - 20, 98}, .tilt = jitter});
        const float full = 1 - static_cast<float>(left) / rumbling_ticks;
        canvas.card(benday::centred({}, bar), {.see_through = true});
        canvas.fill({-bar / 2.0f + 2.0f, (bar - 4.0f) * vec2{full, 1}},
                    left <= jump_ticks ? palette::yellow : palette::smoke);
        canvas.text(frame.locale.text(left <= jump_ticks ? "WOBBLE_JUMP_NOW" : "WOBBLE_RUMBLE"), {},
                    benday::Align::centre, {.size = 28, .room = bar.x - 16});
    }
};

} // namespace

std::unique_ptr<Twist> make_quake() {
    return std::make_unique<Quake>();
}

} // namespace oddjobs::wobble_league

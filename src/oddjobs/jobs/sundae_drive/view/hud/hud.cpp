#include "oddjobs/jobs/sundae_drive/view/hud/hud.hpp"

#include "oddjobs/jobs/sundae_drive/view/hud/bubbles.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/receipt.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::Rect;

/// Round the hatch and whoever stands at it.
Rect hatch_room(benday::Canvas& canvas, const Glimpse& glimpse) {
    const vec2 hatch = glimpse.state.truck.body.footprint().to_world({0, 1.6f});
    return benday::centred(
        canvas.project(glimpse.viewport, over_ground(glimpse.state, hatch, 1.7f)), {250, 170});
}

} // namespace

Hud::Hud(const State& state) : cards_(state), hotbar_(state), map_(state) {}

void Hud::advance(const State& state, const Step& step, benday::SeatSet people) {
    cards_.advance(state);
    hotbar_.advance(state);
    map_.advance(state, step);
    dashboard_.advance(state);
    counter_.advance(state, people);
    banners_.advance(step);
    prompts_.advance(state);
}

void Hud::react(const State& state, const Event& event) {
    counter_.react(state, event);
    banners_.react(state, event);
    prompts_.react(event);
}

std::vector<Rect> Hud::draw(const benday::Frame& frame, const Glimpse& glimpse,
                            const CustomersView& customers) {
    const State& state = glimpse.state;
    if (state.ticks_closed && !state.is_race) {
        draw_receipt(frame, state);
        return {};
    }
    const Route& route = map_.plan_route(state);
    if (frame.labels && !counter_.is_up() && state.truck.gazing_ticks == 0) {
        guide_.draw(frame, glimpse, route);
    }
    const Rect cards =
        counter_.is_up() ? cards_.draw_briefly(frame, state) : cards_.draw(frame, state);
    const Rect map = map_.draw(frame, state);
    std::vector<Rect> taken{cards, map};
    dashboard_.draw(frame, state, map.corner + map.size + vec2{-24, 4}, taken);

    vec2 prompts_foot{20, 0};
    if (!counter_.is_up()) {
        prompts_foot.y = taken.emplace_back(hotbar_.draw(frame, state)).corner.y;
    }
    counter_.draw(frame, state, customers, taken);
    float prompts_reach = 0;
    if (counter_.is_up()) {
        constexpr float over_tubs = 170;
        prompts_reach = taken.back().corner.x + over_tubs;
        prompts_foot.y = taken.back().corner.y - 4;
        taken.push_back(hatch_room(frame.canvas, glimpse));
    }
    if (state.navigation.open_ticks == 0) {
        banners_.draw(frame, state, cards, taken);
    }
    map_.draw_full(frame, state, taken);
    if (state.navigation.open_ticks > 0) {
        prompts_foot.x += taken.back().size.x;
    }
    if (frame.labels && state.truck.gazing_ticks == 0) {
        prompts_.draw(frame, glimpse, prompts_foot, prompts_reach, taken);
        draw_bubbles(frame, glimpse, customers, taken);
    }
    return taken;
}

void Hud::draw_overview(const benday::Frame& frame, const State& state, const Rect& room) {
    map_.draw_overview(frame, state, room);
}

std::optional<Rect> Hud::zone_of_cone(int seat) const {
    return counter_.zone_of(seat);
}

} // namespace oddjobs::sundae_drive

#include "oddjobs/jobs/wobble_league/view/sports/sport_view.hpp"

#include <array>

namespace oddjobs::wobble_league {

std::unique_ptr<SportView> make_sport_view(const State& state) {
    constexpr std::array makers{make_paint_ball_view, make_soccer_view, make_sumo_view,
                                make_crown_view, make_hot_potato_view};
    return makers.at(static_cast<std::size_t>(state.fixture.sport))(state);
}

void draw_status_line(const benday::Frame& frame, const std::string& words, Colour fill) {
    const benday::Rect card{{0, 8}, frame.canvas.measure(words, {.size = 18}) + vec2{20, 8}};
    frame.canvas.card(card, {.fill = fill, .shadow = 3, .see_through = true});
    frame.canvas.text(words, card.centre(), benday::Align::centre, {.size = 18});
}

void add_floor_line(art::MeshBuilder& mesh, const Plan& plan, std::array<vec2, 2> ends, float width,
                    Colour colour, int layer) {
    constexpr float longest_piece = 0.4f;
    const float pieces = std::ceil(glm::distance(ends[0], ends[1]) / longest_piece);
    const float height = turntable_height + art::coat * static_cast<float>(1 + layer);
    for (int piece = 0; piece < static_cast<int>(pieces); ++piece) {
        const vec2 from = glm::mix(ends[0], ends[1], static_cast<float>(piece) / pieces);
        const vec2 to = from + (ends[1] - ends[0]) / pieces;
        if (plan.ground_at((from + to) / 2.0f) == 0.0f) {
            art::add_stripe(mesh, from, to, width, height, colour);
        }
    }
}

} // namespace oddjobs::wobble_league

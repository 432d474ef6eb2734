#include "oddjobs/jobs/wobble_league/bot/tactics.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using benday::ivec2;

/// What a team would gain by painting each square of the floor, from a glance at some texels.
class Prospects {
public:
    static constexpr float square_metres = 2;
    static constexpr ivec2 squares{14, 8};

    Prospects(const benday::PaintMap& floor, int team) {
        constexpr std::size_t glance = 11;
        const std::span<const benday::Texel> texels = floor.surface().scoring_texels();
        for (std::size_t index = 0; index < texels.size(); index += glance) {
            const int owner = floor.team_at(texels[index].at);
            const float gain = owner == benday::PaintMap::bare ? 1 : 2;
            gains_.at(number_at(on_ground(texels[index].position))) += owner == team ? 0 : gain;
        }
    }

    /// From 0, for a square that is the team's own, to about 18.
    float at(vec2 point) const {
        return is_on_pitch(point) ? gains_.at(number_at(point)) : 0;
    }

    /// The middle of the square that `worth` likes best.
    template <typename Worth>
    vec2 best(const Worth& worth) const {
        vec2 found{};
        float most = 0;
        for (int square = 0; square < squares.x * squares.y; ++square) {
            const vec2 place{ivec2{square % squares.x, square / squares.x} - squares / 2};
            const vec2 middle = (place + 0.5f) * square_metres;
            const float value = worth(middle);
            if (value > most) {
                most = value;
                found = middle;
            }
        }
        return found;
    }

private:
    static std::size_t number_at(vec2 point) {
        const ivec2 square = ivec2{glm::floor(point / square_metres)} + squares / 2;
        return benday::texel_number(glm::clamp(square, ivec2{0}, squares - 1), squares);
    }

    std::array<float, static_cast<std::size_t>(squares.x) * squares.y> gains_{};
};

/// It likes near squares that lie ahead, with more to gain on the way.
vec2 best_to_run_to(const Outlook& outlook, const Prospects& prospects) {
    return prospects.best([&](vec2 middle) {
        const vec2 gap = middle - outlook.here;
        const float distance = glm::length(gap);
        const float ahead = 1.5f + glm::dot(benday::direction_of(gap), outlook.self.facing);
        const float gain = prospects.at(middle) + prospects.at(middle - gap / 2.0f) / 2;
        return distance < 2 ? 0 : gain * ahead / (distance + 5);
    });
}

} // namespace

/// It wins the ball when that is near, barges a rival who crosses its path, and otherwise runs over
/// whatever is not yet its own, swinging and jumping where there is most to gain.
Intent paint_ball_tactics(const Outlook& outlook) {
    const State& state = outlook.state;
    const Animal& self = outlook.self;
    const Prospects prospects(state.paint.at(Pitch::floor), self.team);
    if (state.ball) {
        const vec2 ball = outlook.heading_of(state.ball->body);
        const bool is_ours = state.team_of(state.ball->last_seat) == self.team;
        const float range = is_ours ? 4.5f : 8;
        if (benday::within(ball, outlook.here, range) && !outlook.is_mate_nearer(ball)) {
            const vec2 onward = benday::direction_of(ball - outlook.here);
            const vec2 aim = prospects.best([&](vec2 middle) {
                const float ease = 1.1f + glm::dot(benday::direction_of(middle - ball), onward);
                return (prospects.at(middle) + prospects.at((middle + ball) / 2.0f)) * ease * ease;
            });
            return play_ball(outlook, *state.ball, aim);
        }
    }
    if (const Animal* rival = outlook.nearest_rival()) {
        const vec2 there = outlook.heading_of(rival->body);
        if (self.dash_rest == 0 && benday::within(there, outlook.here, 3.2f)) {
            return {.toward = there, .dashes = true};
        }
    }
    const bool is_splattered = state.paint_of(self) != self.team;
    const float ahead = prospects.at(outlook.here + self.facing * 1.5f);
    return {.toward = best_to_run_to(outlook, prospects),
            .swings = ahead > 13 && !is_splattered,
            .jumps = prospects.at(outlook.here + self.facing * 4.0f) > 16 && !is_splattered};
}

} // namespace oddjobs::wobble_league

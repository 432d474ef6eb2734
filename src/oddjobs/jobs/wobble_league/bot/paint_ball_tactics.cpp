#include "oddjobs/jobs/wobble_league/bot/tactics.hpp"
#include "oddjobs/jobs/wobble_league/hazards/hazards.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using benday::ivec2;

/// What a team would gain by painting each square of the floor, from a glance at some texels.
class Prospects {
public:
    static constexpr float square_metres = 2;
    static constexpr ivec2 squares{14, 10};

    Prospects(const State& state, int team) {
        for (std::size_t surface = 0; surface < state.paint.size(); ++surface) {
            if (surface < Pitch::first_mover || state.plan().turntable > 0) {
                glance_at(state.paint[surface], stance_of(state, surface), team);
            }
        }
    }

    /// From 0, for a square that is the team's own, to about 18.
    float at(vec2 point) const {
        return Zone{{}, half_pitch}.holds(point) ? gains_.at(number_at(point)) : 0;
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
    void glance_at(const benday::PaintMap& map, const benday::Stance& stance, int team) {
        constexpr std::size_t glance = 11;
        const std::span<const benday::Texel> texels = map.surface().scoring_texels();
        for (std::size_t index = 0; index < texels.size(); index += glance) {
            const int owner = map.team_at(texels[index].at);
            const float gain = owner == benday::PaintMap::bare ? 1 : 2;
            gains_.at(number_at(on_ground(stance.to_world(texels[index].position)))) +=
                owner == team ? 0 : gain;
        }
    }

    static std::size_t number_at(vec2 point) {
        const ivec2 square = ivec2{glm::floor(point / square_metres)} + squares / 2;
        return benday::texel_number(glm::clamp(square, ivec2{0}, squares - 1), squares);
    }

    std::array<float, static_cast<std::size_t>(squares.x) * squares.y> gains_{};
};

/// From 0 to 1. What lies by a team-mate is left to them.
float claim_on(const Outlook& outlook, vec2 place) {
    constexpr float patch = 10;
    float claim = 1;
    for (int mate = 0; mate < std::ssize(outlook.state.animals); ++mate) {
        if (mate != outlook.seat && outlook.state.team_of(mate) == outlook.self.team) {
            claim = std::min(claim, glm::distance(outlook.place_of(mate), place) / patch);
        }
    }
    return claim;
}

/// It likes near squares that lie ahead, with more to gain on the way.
vec2 best_to_run_to(const Outlook& outlook, const Prospects& prospects) {
    return prospects.best([&](vec2 middle) {
        const vec2 gap = middle - outlook.here;
        const float distance = glm::length(gap);
        const float ahead = 1.5f + glm::dot(benday::direction_of(gap), outlook.self.facing);
        const float gain = prospects.at(middle) + prospects.at(middle - gap / 2.0f) / 2;
        return distance < 2 ? 0 : gain * ahead * claim_on(outlook, middle) / (distance + 5);
    });
}

} // namespace

/// It wins a ball or a bomb when one is near, goes for a rival who crosses its path, and otherwise
/// runs over whatever is not yet its own, dashing and jumping where there is most to gain.
Intent paint_ball_tactics(const Outlook& outlook) {
    const State& state = outlook.state;
    const Animal& self = outlook.self;
    const Prospects prospects(state, self.team);
    if (const Ball* ball = outlook.nearest_ball()) {
        const vec2 there = outlook.heading_of(ball->body);
        const bool is_ours = state.team_of(ball->last_seat) == self.team;
        const float own_range = ball->kind == Ball::Kind::plain ? 4.5f : 0;
        if (benday::within(there, outlook.here, is_ours ? own_range : 8) &&
            !outlook.is_mate_nearer(there)) {
            const vec2 onward = benday::direction_of(there - outlook.here);
            const vec2 aim = prospects.best([&](vec2 middle) {
                const float ease = 1.1f + glm::dot(benday::direction_of(middle - there), onward);
                return (prospects.at(middle) + prospects.at((middle + there) / 2.0f)) * ease * ease;
            });
            return play_ball(outlook, *ball, aim);
        }
    }
    if (const std::optional<Intent> fight = pick_on_passer_by(outlook, 3.5f)) {
        return *fight;
    }
    Intent intent{.toward = best_to_run_to(outlook, prospects)};
    const vec2 landing = outlook.here + self.facing * 4.0f;
    if (state.paint_of(self) != self.team || !outlook.has_ground_to(landing)) {
        return intent;
    }
    const int rival = outlook.nearest_rival();
    const bool is_alone = rival == nobody || outlook.distance_to(rival) > 6;
    if (prospects.at(landing) > 13) {
        intent.move = Move::jump;
    } else if (is_alone && outlook.can_dash() &&
               prospects.at(outlook.here + self.facing * 2.0f) > 6) {
        intent.move = Move::barge;
    }
    return intent;
}

} // namespace oddjobs::wobble_league

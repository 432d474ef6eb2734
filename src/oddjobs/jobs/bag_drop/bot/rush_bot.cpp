#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bag_drop/bot/bots.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/controls.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Button;
using benday::Input;

struct Manner {
    int delay = 0;  ///< The ticks between one thing that it does and the next.
    int lapses = 0; ///< The percentage of bags that it overlooks at a junction.
    bool minds_long_bags = true;
};

constexpr std::array<Manner, 3> manners{{{26, 9, false}, {13, 2}, {7, 0}}};

/// The bag that will reach a junction next, and the way that takes it nearer its flight.
struct Arrival {
    const Bag* bag = nullptr;
    float steps_away = 0;
    int way = 0;
};

int best_way(const Board& board, Tile tile, Hue hue) {
    const std::span<const Heading> exits = board.at(tile).exits();
    const auto best = std::ranges::min_element(
        exits, {}, [&](Heading way) { return board.distance(tile + step(way), hue); });
    return static_cast<int>(best - exits.begin());
}

/// For each junction. A pusher minds only the bags that must go off there, until they are past it.
std::vector<Arrival> foresee(const Rush& rush) {
    constexpr int tiles_ahead = 5;
    const Board& board = rush.board();
    std::vector<Arrival> arrivals(board.gates().size());
    for (const Bag& bag : rush.hall().bags()) {
        Leg leg = bag.leg;
        float steps = -leg.share_at(bag.pose.position);
        for (int ahead = 0; ahead <= tiles_ahead && !board.at(leg.tile).is_flight(); ++ahead) {
            if (const std::optional<int> gate = board.gate_at(leg.tile)) {
                const int way = best_way(board, leg.tile, bag.hue);
                const bool is_pusher = rush.junctions()[*gate].is_pusher;
                const bool counts =
                    is_pusher ? way == 1 && leg.out != board.at(leg.tile).ways[1] : ahead > 0;
                Arrival& soonest = arrivals[*gate];
                if (counts && (!soonest.bag || steps < soonest.steps_away)) {
                    soonest = {&bag, steps, way};
                }
                leg.out = ahead > 0 ? board.at(leg.tile).ways.at(way) : leg.out;
            }
            const Tile next = leg.tile + step(leg.out);
            leg = {next, leg.out,
                   board.at(next).exits().empty() ? leg.out : board.at(next).ways[0]};
            steps += 1;
        }
    }
    return arrivals;
}

class RushBot : public benday::Bot {
public:
    RushBot(const State& state, int seat, benday::Skill skill, std::string_view seed)
        : state_(state), rush_(*state.rush), seat_(seat),
          manner_(manners.at(static_cast<std::size_t>(skill))), random_(seed, "handler", seat) {}

    Input decide(benday::SeatSet people) override {
        if (--waiting_ > 0) {
            return {};
        }
        const Input input = choose(people);
        waiting_ =
            input == Input{} ? 0 : random_.between(manner_.delay * 3 / 4, manner_.delay * 5 / 4);
        return input;
    }

private:
    Input choose(benday::SeatSet people) {
        constexpr float pressing_steps = 2.5f;
        const std::vector<Arrival> arrivals = foresee(rush_);
        std::optional<int> urgent;
        for (int gate = 0; gate < std::ssize(arrivals); ++gate) {
            if (needs_work(gate, arrivals[gate]) &&
                (!urgent || arrivals[gate].steps_away < arrivals[*urgent].steps_away)) {
                urgent = gate;
            }
        }
        const bool can_wait = !urgent || arrivals[*urgent].steps_away > pressing_steps ||
                              arrivals[*urgent].bag->ticks_on_leg > 2 * ticks_per_step;
        if (can_wait && should_hammer(people)) {
            return pressing(Button::attack);
        }
        return urgent ? work(rush_.junctions()[*urgent], *arrivals[*urgent].bag) : Input{};
    }

    bool needs_work(int gate, const Arrival& arrival) {
        if (!arrival.bag || rush_.junctions()[gate].owner != seat_ ||
            arrival.way == state_.gates()[gate].way) {
            return false;
        }
        Glance& glance = glances_[gate];
        if (glance.bag != arrival.bag->number) {
            glance = {arrival.bag->number, random_.percent(manner_.lapses)};
        }
        return !glance.is_overlooked;
    }

    Input work(const Junction& junction, const Bag& bag) const {
        constexpr float pushing_reach = 0.4f;
        if (state_.cursors[seat_].tile() != junction.tile) {
            return at_tile(rush_.board(), "point", junction.tile);
        }
        const bool would_jam = std::ranges::any_of(rush_.hall().bags(), [&](const Bag& other) {
            return lies_across(other, junction.tile);
        });
        const bool is_time = junction.is_pusher
                                 ? benday::within(bag.pose.position, junction.tile, pushing_reach)
                                 : !(would_jam && manner_.minds_long_bags);
        return is_time ? pressing(Button::use) : Input{};
    }

    /// Whoever has the nearest junction goes first, and a person gets time to.
    bool should_hammer(benday::SeatSet people) {
        const Snag* snag = snag_for(rush_, state_.cursors[seat_], seat_);
        if (!snag || !rush_.is_hammer_ready(seat_)) {
            return false;
        }
        if (rush_.terms().is_for(Prize::repairs)) {
            // Only the last blow counts, but somebody has to strike the others.
            const int percent_a_tick = snag->hits_left == 1 ? 70 / manner_.delay : 1;
            return random_.percent(percent_a_tick) && (snag->hits_left == 1 || random_.percent(60));
        }
        const auto distance = [snag](const Junction& junction) {
            return glm::distance(vec2{snag->tile}, vec2{junction.tile});
        };
        const bool is_nearest = std::ranges::min(rush_.junctions(), {}, distance).owner == seat_;
        const float seconds = (is_nearest ? 1.0f : 2.5f) + (people.any() ? 2.0f : 0.0f);
        return snag->ticks > benday::to_ticks(seconds) + snag->warning_ticks;
    }

    /// What it made of the bag that it last saw coming to a junction.
    struct Glance {
        int bag = -1;
        bool is_overlooked = false;
    };

    const State& state_;
    const Rush& rush_;
    int seat_;
    Manner manner_;
    benday::Random random_;
    std::map<int, Glance> glances_; ///< By junction.
    int waiting_ = 0;
};

} // namespace

std::unique_ptr<benday::Bot> make_rush_bot(const State& state, int seat, benday::Skill skill,
                                           std::string_view seed) {
    return std::make_unique<RushBot>(state, seat, skill, seed);
}

} // namespace oddjobs::bag_drop

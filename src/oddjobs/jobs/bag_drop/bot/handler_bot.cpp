#include "oddjobs/jobs/bag_drop/bot/handler_bot.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Button;
using benday::Input;
using benday::SeatSet;

/// The ticks between one thing that a bot does and the next, for each skill.
constexpr std::array puzzle_delays{24, 14, 7};
constexpr std::array rush_delays{72, 8, 4};

Input pressing(Button button) {
    Input input;
    input.controls.buttons.add(button);
    return input;
}

/// The bag that will reach a junction next, and the way that takes it nearer its flight.
struct Arrival {
    float steps_away = 0;
    int way = 0;
};

int best_way(const Board& board, Tile tile, Hue hue) {
    const std::span<const Heading> exits = board.at(tile).exits();
    const auto best = std::ranges::min_element(
        exits, {}, [&](Heading way) { return board.distance(tile + step(way), hue); });
    return static_cast<int>(best - exits.begin());
}

/// For each gate.
std::vector<std::optional<Arrival>> foresee(const Board& board, const Hall& hall) {
    constexpr int tiles_ahead = 4;
    std::vector<std::optional<Arrival>> arrivals(board.gates().size());
    for (const Bag& bag : hall.bags()) {
        Tile tile = hall.next_tile(bag);
        float steps = 1 - bag.leg.share_at(bag.pose.position);
        for (int ahead = 0; ahead < tiles_ahead && board.at(tile).carries(); ++ahead) {
            const int way = best_way(board, tile, bag.hue);
            if (const std::optional<int> gate = board.gate_at(tile)) {
                std::optional<Arrival>& soonest = arrivals[*gate];
                if (!soonest || steps < soonest->steps_away) {
                    soonest = Arrival{steps, way};
                }
            }
            tile += step(board.at(tile).ways.at(way));
            steps += 1;
        }
    }
    return arrivals;
}

class HandlerBot : public benday::Bot {
public:
    HandlerBot(const State& state, int seat, benday::Skill skill)
        : state_(state), seat_(seat),
          delay_((state.rush ? rush_delays : puzzle_delays).at(static_cast<std::size_t>(skill))),
          waiting_(delay_ * (1 + seat)) {}

    Input decide(SeatSet people) override {
        if (--waiting_ > 0) {
            return {};
        }
        Input input = state_.rush ? mind_junctions(people) : set_gates(people);
        waiting_ = input == Input{} ? 0 : delay_;
        return input;
    }

private:
    int seats() const {
        return static_cast<int>(state_.cursors.size());
    }

    /// Points at the gate, or if the cursor is on it, presses the button.
    Input work(int gate, Button button) const {
        const Cursor& cursor = state_.cursors[seat_];
        if (cursor.slot || cursor.gate != gate || !cursor.has_moved) {
            const Board& board = *state_.board;
            return {.commands = {{"point", board.sheet().name_of(board.gates()[gate])}}};
        }
        return pressing(button);
    }

    Input set_gates(SeatSet people) {
        const Puzzle& puzzle = *state_.puzzle;
        if (people.any() || puzzle.is_running()) {
            return {};
        }
        const Gates& gates = puzzle.standing().gates;
        const Gates answer = puzzle.answer().value_or(gates);
        for (int gate = seat_; gate < std::ssize(gates); gate += seats()) {
            if (gates[gate] != answer[gate]) {
                return work(gate,
                            gates[gate].way != answer[gate].way ? Button::use : Button::attack);
            }
        }
        // With no answer it tries once, so that the failure can be seen.
        const bool is_ready = seat_ == 0 && gates == answer && puzzle.run() == nullptr;
        return is_ready ? pressing(Button::dash) : Input{};
    }

    bool minds(int gate, SeatSet people) const {
        std::vector<int> bots;
        for (int seat = 0; seat < seats(); ++seat) {
            if (!people[seat]) {
                bots.push_back(seat);
            } else if (state_.cursors[seat].gate == gate) {
                return false;
            }
        }
        if (people.any() && gate % 2 == 0) {
            return false;
        }
        return bots[(people.any() ? gate / 2 : gate) % bots.size()] == seat_;
    }

    Input mind_junctions(SeatSet people) const {
        const std::vector arrivals = foresee(*state_.board, state_.rush->hall());
        std::optional<int> most_urgent;
        float soonest = 0;
        for (int gate = 0; gate < std::ssize(arrivals); ++gate) {
            const std::optional<Arrival>& arrival = arrivals[gate];
            if (!arrival || arrival->way == state_.gates()[gate].way || !minds(gate, people)) {
                continue;
            }
            if (!most_urgent || arrival->steps_away < soonest) {
                most_urgent = gate;
                soonest = arrival->steps_away;
            }
        }
        return most_urgent ? work(*most_urgent, Button::use) : Input{};
    }

    const State& state_;
    int seat_;
    int delay_;
    int waiting_;
};

} // namespace

std::unique_ptr<benday::Bot> make_handler_bot(const State& state, int seat, benday::Skill skill) {
    return std::make_unique<HandlerBot>(state, seat, skill);
}

} // namespace oddjobs::bag_drop

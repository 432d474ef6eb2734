#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bag_drop/bot/bots.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Button;
using benday::Input;

/// The ticks between one thing that a bot does and the next, for each skill.
constexpr std::array delays{24, 14, 7};

class PuzzleBot : public benday::Bot {
public:
    PuzzleBot(const State& state, int seat, benday::Skill skill)
        : state_(state), puzzle_(*state.puzzle), answer_(puzzle_.answer().board), seat_(seat),
          delay_(delays.at(static_cast<std::size_t>(skill))), waiting_(delay_ * (1 + seat)) {}

    Input decide(benday::SeatSet people) override {
        if (--waiting_ > 0) {
            return {};
        }
        const Input input = people.any() || puzzle_.transport().is_running() ? Input{} : work();
        const int pause = cursor().brush.is_down() ? delay_ / 3 : delay_;
        waiting_ = input == Input{} ? 0 : pause;
        return input;
    }

private:
    const Cursor& cursor() const {
        return state_.cursors[seat_];
    }

    int seats() const {
        return static_cast<int>(state_.cursors.size());
    }

    Input work() {
        if (cursor().brush.is_down()) {
            return drag();
        }
        const std::vector<Tile> wrong = next_tiles();
        if (!wrong.empty()) {
            return seat_ < std::ssize(wrong) ? build(wrong[seat_]) : Input{};
        }
        const Gates& gates = puzzle_.planner().gates();
        const Gates answer = puzzle_.answer().gates.value_or(gates);
        for (int gate = seat_; gate < std::ssize(gates); gate += seats()) {
            if (gates[gate] != answer[gate]) {
                return set(answer_.gates()[gate], gates[gate].way != answer[gate].way);
            }
        }
        return seat_ == 0 && gates == answer ? try_it() : Input{};
    }

    /// With no answer it tries once, so that the failure can be seen, and then gives up.
    Input try_it() {
        if (!state_.run()) {
            return pressing(Button::dash);
        }
        if (puzzle_.answer().gates) {
            return {.commands = {{"stop"}}};
        }
        return ++ticks_watched_ > benday::to_ticks(5) ? Input{.commands = {{"resign"}}} : Input{};
    }

    Input set(Tile tile, bool turns) const {
        if (cursor().zone != Cursor::Zone::board || cursor().tile() != tile ||
            !cursor().has_moved) {
            return at_tile(answer_, "point", tile);
        }
        if (turns && puzzle_.is_built()) {
            return at_tile(answer_, "turn", tile);
        }
        return pressing(turns ? Button::use : Button::attack);
    }

    bool is_right(Tile tile) const {
        return puzzle_.board().at(tile) == answer_.at(tile);
    }

    /// Pieces that are in the way go first. Then come the machines, and then belts, from the start
    /// of each stretch.
    std::vector<Tile> next_tiles() const {
        std::array<std::vector<Tile>, 4> stages;
        for (const Tile tile : answer_.sheet().open) {
            if (is_right(tile)) {
                continue;
            }
            const Piece& there = puzzle_.board().at(tile);
            const auto is_fed_by_wrong_belt = [&](Heading way) {
                return !is_right(tile - step(way));
            };
            if (there.kind != Kind::floor && !there.is_like(answer_.at(tile))) {
                stages[0].push_back(tile);
            } else if (answer_.at(tile).kind != Kind::belt) {
                stages[1].push_back(tile);
            } else {
                stages
                    .at(std::ranges::any_of(answer_.sheet().ways_onto(tile), is_fed_by_wrong_belt)
                            ? 3
                            : 2)
                    .push_back(tile);
            }
        }
        const auto* first = std::ranges::find_if_not(stages, &std::vector<Tile>::empty);
        return first == stages.end() ? std::vector<Tile>{} : *first;
    }

    /// A press lays a piece, and each further press rotates it. A fork never points at a belt that
    /// comes in, so an answer that has it so is taken as a hint.
    Input build(Tile tile) {
        constexpr int most_presses = 14;
        const Piece& wanted = answer_.at(tile);
        const Piece& there = puzzle_.board().at(tile);
        if (there.kind != Kind::floor && !there.is_like(wanted)) {
            return at_tile(answer_, "erase", tile);
        }
        if (cursor().brush.mode != Brush::Mode::lay || !cursor().brush.part.is_like(wanted)) {
            const Tray& tray = answer_.sheet().tray;
            const auto stock = std::ranges::find_if(
                tray, [&](const Stock& each) { return each.part.is_like(wanted); });
            return {.commands = {{"pick", std::to_string(stock - tray.begin() + 1)}}};
        }
        if (++presses_[tile] > most_presses) {
            return {.commands = {{"hint"}}};
        }
        return at_tile(answer_, "press", tile);
    }

    /// It follows the answer's belts for as long as they are missing.
    Input drag() const {
        const Tile tile = cursor().tile();
        const Piece& wanted = answer_.at(tile);
        const Tile next = tile + step(wanted.ways[0]);
        const bool goes_on =
            !is_right(tile) || (answer_.at(next).kind == Kind::belt && !is_right(next));
        const Piece& onward = answer_.at(next);
        const bool is_dead_end = onward.kind == Kind::floor ||
                                 std::ranges::count(onward.exits(), opposite(wanted.ways[0])) > 0;
        if (wanted.kind == Kind::belt && goes_on && !is_dead_end) {
            return at_tile(answer_, "point", next);
        }
        return {.commands = {{"lift"}}};
    }

    const State& state_;
    const Puzzle& puzzle_;
    const Board& answer_;
    int seat_;
    int delay_;
    int waiting_;
    int ticks_watched_ = 0;
    ByTile<int> presses_;
};

} // namespace

std::unique_ptr<benday::Bot> make_puzzle_bot(const State& state, int seat, benday::Skill skill) {
    return std::make_unique<PuzzleBot>(state, seat, skill);
}

} // namespace oddjobs::bag_drop

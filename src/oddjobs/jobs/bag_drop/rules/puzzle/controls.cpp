#include "oddjobs/jobs/bag_drop/rules/puzzle/controls.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/jobs/bag_drop/rules/puzzle/builder.hpp"

#include <algorithm>
#include <tuple>

namespace oddjobs::bag_drop {
namespace {

using benday::Button;
using benday::Command;
using Zone = Cursor::Zone;

class PuzzleControls {
public:
    PuzzleControls(Puzzle& puzzle, Cursor& cursor, Events& events)
        : puzzle_(puzzle), cursor_(cursor), events_(events), builder_(puzzle, cursor, events) {}

    void obey(const Command& command) {
        const std::optional<int> tool = benday::find_name(tool_names, command.back());
        if (tool && command.size() == 1) {
            puzzle_.use(static_cast<Tool>(*tool), events_);
        } else if (tool && command.front() == "point") {
            point_at(static_cast<Tool>(*tool));
        } else if (command.front() == "lift") {
            builder_.lift();
        } else if (command.size() == 1) {
            return;
        } else if (const std::optional<int> number = benday::parse_int(command[1])) {
            obey_number(command.front(), *number);
        } else if (const std::optional<Tile> tile = board().sheet().tile_named(command[1])) {
            obey_at(command, *tile);
        }
    }

    void take(const Gesture& gesture) {
        if (gesture.push) {
            push(*gesture.push);
        }
        if (gesture.pressed.has(Button::use)) {
            press_use();
        } else if (gesture.released.has(Button::use)) {
            builder_.lift();
        }
        if (gesture.pressed.has(Button::attack) && cursor_.zone == Zone::board) {
            builder_.rotate(cursor_.tile());
        }
        if (puzzle_.is_built() && !puzzle_.transport().is_running()) {
            take_builders_buttons(gesture);
        }
        for (int slot = 0; slot < slot_count; ++slot) {
            const std::optional<Button> button = puzzle_.button_of(slot);
            if (button && gesture.pressed.has(*button)) {
                puzzle_.use(puzzle_.tools().at(slot), events_);
            }
        }
    }

private:
    const Board& board() const {
        return puzzle_.board();
    }

    int last_bag() const {
        return static_cast<int>(board().bags().size()) - 1;
    }

    bool has_board_to_work() const {
        return puzzle_.is_built() || !board().gates().empty();
    }

    void point_at(Tool tool) {
        const std::array tools = puzzle_.tools();
        const auto slot = static_cast<int>(std::ranges::find(tools, tool) - tools.begin());
        if (slot < slot_count) {
            cursor_.zone = Zone::bar;
            cursor_.slot = slot;
        }
    }

    void obey_number(const std::string& verb, int number) {
        const bool is_bag = number >= 1 && number <= last_bag() + 1;
        if (verb == "seek") {
            puzzle_.seek(number);
        } else if (verb == "pick" && number > 0) {
            builder_.pick(number - 1);
            events_.push_back({Happening::tool_used});
        } else if (verb == "point" && is_bag) {
            cursor_.zone = Zone::queue;
            cursor_.bag = number - 1;
        } else if (verb == "way" && is_bag) {
            pin(number - 1);
        }
    }

    void obey_at(const Command& command, Tile tile) {
        const std::string& verb = command.front();
        const bool is_gate = board().gate_at(tile).has_value();
        if ((verb == "point" || verb == "press") && (is_gate || puzzle_.is_built())) {
            builder_.move_to(tile);
            if (verb == "press") {
                builder_.press();
            }
        } else if (verb == "turn") {
            builder_.turn(tile);
        } else if (verb == "raise") {
            builder_.raise(tile);
        } else if (verb == "rotate") {
            builder_.rotate(tile);
        } else if (verb == "erase") {
            puzzle_.begin_step();
            builder_.erase(tile);
        } else if (verb == "set" && is_gate && command.size() == 3) {
            if (const std::optional<Gate> setting =
                    parse_gate(board(), board().at(tile), command[2])) {
                puzzle_.set_gate(tile, *setting, events_);
            }
        }
    }

    void pin(int bag) {
        cursor_.pinned = cursor_.pinned == bag ? std::nullopt : std::optional(bag);
        events_.push_back({Happening::tool_used});
    }

    void press_use() {
        if (cursor_.zone == Zone::bar) {
            puzzle_.use(puzzle_.tools().at(cursor_.slot), events_);
        } else if (cursor_.zone == Zone::queue) {
            pin(cursor_.bag);
        } else {
            builder_.press();
        }
    }

    /// A held `special` erases all that the cursor passes over.
    void take_builders_buttons(const Gesture& gesture) {
        if (gesture.pressed.has(Button::special)) {
            puzzle_.begin_step();
        }
        const bool is_wiping = gesture.push && cursor_.held.buttons.has(Button::special);
        if ((gesture.pressed.has(Button::special) || is_wiping) && cursor_.zone == Zone::board) {
            builder_.erase(cursor_.tile());
        }
        const auto sorts = static_cast<int>(board().sheet().tray.size());
        if (gesture.pressed.has(Button::next)) {
            builder_.pick(cursor_.pick + 1 < sorts ? cursor_.pick + 1 : 0);
            events_.push_back({Happening::tool_used});
        }
    }

    /// While bags ride, the stick winds time and zooms.
    void push(Heading way) {
        const Tile move = step(way);
        if (puzzle_.transport().is_running() && move.x != 0) {
            puzzle_.wind(move.x);
        } else if (puzzle_.transport().is_running()) {
            events_.push_back({move.y < 0 ? Happening::zoomed_in : Happening::zoomed_out});
        } else {
            cursor_.has_moved = true;
            if (cursor_.zone == Zone::board) {
                push_on_board(way);
            } else {
                push_below_board(move);
            }
            events_.push_back({Happening::pointed, cursor_.tile()});
        }
    }

    /// A builder goes from tile to tile, and anyone else from gate to gate.
    void push_on_board(Heading way) {
        std::optional<Tile> next = cursor_.tile() + step(way);
        if (!puzzle_.is_built()) {
            next = nearest_toward(board().gates(), cursor_.tile(), way);
        } else if (next->y > corners_of(board().sheet()).second.y) {
            next.reset();
        }
        if (next) {
            builder_.move_to(*next);
        } else if (way == Heading::south && !cursor_.brush.is_down()) {
            cursor_.zone = Zone::bar;
            cursor_.slot = slot_count - 1;
        }
    }

    /// The queue lies to the left of the bar.
    void push_below_board(Tile move) {
        if (move.y < 0 && has_board_to_work()) {
            cursor_.zone = Zone::board;
        } else if (move.y > 0) {
            cursor_.zone = cursor_.zone == Zone::bar ? Zone::queue : Zone::bar;
        } else if (cursor_.zone == Zone::bar && cursor_.slot + move.x < 0) {
            cursor_.zone = Zone::queue;
            cursor_.bag = last_bag();
        } else if (cursor_.zone == Zone::bar) {
            cursor_.slot = std::min(cursor_.slot + move.x, slot_count - 1);
        } else if (cursor_.bag + move.x > last_bag()) {
            cursor_.zone = Zone::bar;
            cursor_.slot = 0;
        } else {
            cursor_.bag = std::max(cursor_.bag + move.x, 0);
        }
    }

    Puzzle& puzzle_;
    Cursor& cursor_;
    Events& events_;
    Builder builder_;
};

} // namespace

/// Builders start at the open floor nearest a feeder, and others on the gates from the left.
Cursor first_cursor(Puzzle& puzzle, int seat) {
    const Board& board = puzzle.board();
    std::vector<Tile> starts = board.gates();
    if (puzzle.is_built()) {
        starts.assign(board.sheet().open.begin(), board.sheet().open.end());
    }
    const Tile feeder = board.feeders().front();
    std::ranges::sort(starts, {}, [&](Tile tile) {
        const Tile away = glm::abs(tile - feeder);
        return std::tuple(puzzle.is_built() ? away.x + away.y : tile.x, tile.y, tile.x);
    });
    Cursor cursor{.zone = starts.empty() ? Zone::bar : Zone::board, .slot = slot_count - 1};
    cursor.brush.tile = starts.empty() ? feeder : starts[seat % starts.size()];
    Events unheard;
    Builder(puzzle, cursor, unheard).pick(0);
    return cursor;
}

void take_input(Puzzle& puzzle, Cursor& cursor, const benday::Input& input, Events& events) {
    PuzzleControls controls(puzzle, cursor, events);
    for (const Command& command : input.commands) {
        if (!command.empty()) {
            controls.obey(command);
        }
    }
    controls.take(take_gesture(cursor, input.controls));
}

} // namespace oddjobs::bag_drop

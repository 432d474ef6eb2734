#include "oddjobs/jobs/bag_drop/rules/puzzle/puzzle.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {

Puzzle::Puzzle(Board built, std::optional<Gates> answer, const Standing& standing)
    : answer_(std::move(built), std::move(answer)),
      planner_(Board(answer_.board.sheet().unbuilt()), standing.plan), transport_(planner_.track()),
      failures_(standing.failures), hints_(standing.hints) {}

void Puzzle::set_gate(Tile tile, Gate gate, Events& events) {
    if (may_change(tile, events)) {
        planner_.begin_step();
        planner_.set_gate(tile, gate);
        events.push_back({Happening::gate_set, tile});
    }
}

void Puzzle::build_as(const Sheet& wanted, Tile tile, Events& events) {
    const ByTile<Piece> before = board().sheet().laid();
    if (wanted.laid() == before || !may_change(tile, events)) {
        return;
    }
    const bool has_enough = planner_.build_as(wanted);
    advice_ = has_enough ? Advice::none : Advice::tray_empty;
    const Happening change = pieces() < std::ssize(before) ? Happening::erased : Happening::laid;
    events.push_back({has_enough ? change : Happening::refused, tile});
}

void Puzzle::begin_step() {
    planner_.begin_step();
}

void Puzzle::use(Tool tool, Events& events) {
    if (!can_use(tool)) {
        events.push_back({Happening::refused});
        return;
    }
    advice_ = Advice::none;
    Happening happening = Happening::tool_used;
    switch (tool) {
    case Tool::zoom:
        happening = Happening::zoom_cycled;
        break;
    case Tool::hint:
        hint(events);
        break;
    case Tool::undo:
        transport_.stop();
        planner_.undo();
        happening = Happening::undone;
        break;
    case Tool::speed:
        transport_.cycle_speed();
        break;
    case Tool::go:
        transport_.start(planner_.gates());
        happening = Happening::started;
        break;
    case Tool::step:
        transport_.step_forward();
        break;
    case Tool::pause:
        transport_.pause();
        break;
    case Tool::resume:
        transport_.resume();
        break;
    case Tool::rewind:
        transport_.wind(-2);
        break;
    case Tool::stop:
        transport_.stop();
        happening = Happening::stopped;
        break;
    }
    events.push_back({happening});
}

void Puzzle::seek(int clock) {
    transport_.seek(clock);
}

void Puzzle::wind(int steps) {
    transport_.wind(steps);
}

void Puzzle::step(Events& events) {
    failures_ += transport_.play(events) ? 1 : 0;
}

std::array<Tool, slot_count> Puzzle::tools() const {
    if (transport_.is_running()) {
        return {Tool::zoom, Tool::step, transport_.is_paused() ? Tool::resume : Tool::pause,
                Tool::speed, Tool::stop};
    }
    if (transport_.run()) {
        // One step too many must not take a hint.
        return {Tool::zoom, transport_.is_stepped() ? Tool::step : Tool::hint, Tool::undo,
                Tool::rewind, Tool::stop};
    }
    return {Tool::zoom, Tool::hint, Tool::undo, Tool::speed, Tool::go};
}

bool Puzzle::can_use(Tool tool) const {
    switch (tool) {
    case Tool::speed:
        return true;
    case Tool::hint:
        return !transport_.is_running();
    case Tool::step:
        return transport_.is_running();
    case Tool::undo:
        return !transport_.is_running() && planner_.can_undo();
    default:
        return std::ranges::count(tools(), tool) > 0;
    }
}

/// A builder needs `special` to erase, and `next` to choose a piece.
std::optional<benday::Button> Puzzle::button_of(int slot) const {
    using benday::Button;
    constexpr std::array<std::optional<Button>, slot_count> buttons{
        std::nullopt, Button::special, Button::prev, Button::next, Button::dash};
    const std::optional<Button> button = buttons.at(slot);
    const bool is_taken = is_built() && !transport_.is_running() &&
                          (button == Button::special || button == Button::next);
    return is_taken ? std::nullopt : button;
}

bool Puzzle::is_built() const {
    return !board().sheet().open.empty();
}

const Board& Puzzle::board() const {
    return planner_.board();
}

const Planner& Puzzle::planner() const {
    return planner_;
}

const Transport& Puzzle::transport() const {
    return transport_;
}

const Answer& Puzzle::answer() const {
    return answer_;
}

Standing Puzzle::standing() const {
    return {planner_.plan(), failures_, hints_};
}

Puzzle::Advice Puzzle::advice() const {
    return advice_;
}

bool Puzzle::is_hinted(Tile tile) const {
    if (!hinted_.contains(tile) || !answer_.gates || board().at(tile) != answer_.board.at(tile)) {
        return false;
    }
    const std::optional<int> gate = board().gate_at(tile);
    return is_built() || (gate && planner_.gates()[*gate] == (*answer_.gates)[*gate]);
}

int Puzzle::pieces() const {
    return static_cast<int>(board().sheet().laid().size());
}

int Puzzle::steps() const {
    const Run* run = transport_.run();
    return run ? (run->hall().clock() + ticks_per_step / 2) / ticks_per_step : 0;
}

/// With no answer there is no par to miss.
std::array<bool, 2> Puzzle::merits() const {
    if (!is_built()) {
        return {hints_ == 0, failures_ == 0};
    }
    return {!answer_.gates || pieces() <= answer_.pieces,
            !answer_.gates || steps() <= answer_.steps};
}

int Puzzle::stars() const {
    const int earned = 1 + static_cast<int>(std::ranges::count(merits(), true));
    return hints_ > 0 ? std::min(earned, 2) : earned;
}

bool Puzzle::may_change(Tile tile, Events& events) {
    if (transport_.is_running() && !transport_.is_paused()) {
        events.push_back({Happening::refused, tile});
        return false;
    }
    transport_.stop();
    advice_ = Advice::none;
    return true;
}

void Puzzle::hint(Events& events) {
    if (solves(board(), planner_.gates())) {
        advice_ = Advice::press_go;
        return;
    }
    planner_.begin_step();
    const ByTile<Piece> before = board().sheet().laid();
    const std::vector<Tile> shown =
        answer_.gates ? give_hint(planner_, answer_) : std::vector<Tile>{};
    if (shown.empty()) {
        advice_ = Advice::no_answer;
        return;
    }
    transport_.stop();
    hinted_.insert(shown.front());
    ++hints_;
    advice_ = board().sheet().laid() == before ? Advice::gate_shown : Advice::pieces_shown;
    events.push_back({Happening::hinted, shown.front()});
}

} // namespace oddjobs::bag_drop

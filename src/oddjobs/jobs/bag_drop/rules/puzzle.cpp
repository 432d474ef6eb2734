#include "oddjobs/jobs/bag_drop/rules/puzzle.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::bag_drop {
namespace {

constexpr int highest_speed = 4;

/// The hall's clock when bags next stand in the middle of their tiles.
int next_whole_step(int clock) {
    constexpr int half = ticks_per_step / 2;
    return (clock + half) / ticks_per_step * ticks_per_step + half;
}

} // namespace

Puzzle::Puzzle(const Board& board, std::optional<Gates> answer, Standing standing)
    : board_(board), answer_(std::move(answer)), standing_(std::move(standing)),
      hinted_(board.gates().size()), run_(std::make_unique<Run>(board, standing_.gates)) {}

void Puzzle::set_gate(int index, Gate gate, Events& events) {
    const vec2 place{board_.gates().at(index)};
    if (is_running()) {
        events.push_back({Happening::refused, place});
        return;
    }
    Gates gates = standing_.gates;
    gates[index] = gate;
    change(std::move(gates));
    events.push_back({Happening::gate_set, place});
}

void Puzzle::use(Tool tool, Events& events) {
    if (!can_use(tool)) {
        events.push_back({Happening::refused});
        return;
    }
    advice_ = Advice::none;
    Happening happening = Happening::tool_used;
    switch (tool) {
    case Tool::hint:
        hint(events);
        break;
    case Tool::undo:
        has_run_ = false;
        standing_.gates = earlier_.back();
        earlier_.pop_back();
        happening = Happening::undone;
        break;
    case Tool::speed:
        speed_ = speed_ == highest_speed ? 1 : 2 * speed_;
        break;
    case Tool::go:
        run_ = std::make_unique<Run>(board_, standing_.gates);
        has_run_ = true;
        pauses_at_.reset();
        happening = Happening::started;
        break;
    case Tool::step:
        pauses_at_ = next_whole_step(std::max(run_->hall().clock(), pauses_at_.value_or(0)));
        break;
    case Tool::pause:
        pauses_at_ = run_->hall().clock();
        break;
    case Tool::resume:
        pauses_at_.reset();
        break;
    case Tool::stop:
        has_run_ = false;
        happening = Happening::stopped;
        break;
    }
    events.push_back({happening});
}

void Puzzle::step(Events& events) {
    if (!has_run_) {
        return;
    }
    run_->remember_poses();
    // A failure plays out at the usual speed, so that it can be seen.
    if (run_->failure()) {
        run_->step(events);
        return;
    }
    for (int tick = 0; tick < speed_ && is_running() && pauses_at_ != run_->hall().clock();
         ++tick) {
        run_->step(events);
    }
    standing_.failures += run_->failure() ? 1 : 0;
}

std::array<Tool, slot_count> Puzzle::tools() const {
    if (is_running()) {
        return {Tool::step, is_paused() ? Tool::resume : Tool::pause, Tool::speed, Tool::stop};
    }
    return {Tool::hint, Tool::undo, Tool::speed, has_run_ ? Tool::stop : Tool::go};
}

bool Puzzle::can_use(Tool tool) const {
    return std::ranges::count(tools(), tool) > 0 && (tool != Tool::undo || !earlier_.empty());
}

const Run* Puzzle::run() const {
    return has_run_ ? run_.get() : nullptr;
}

bool Puzzle::is_running() const {
    return has_run_ && !run_->failure();
}

bool Puzzle::is_paused() const {
    return is_running() && pauses_at_;
}

int Puzzle::speed() const {
    return speed_;
}

const Standing& Puzzle::standing() const {
    return standing_;
}

const std::optional<Gates>& Puzzle::answer() const {
    return answer_;
}

Puzzle::Advice Puzzle::advice() const {
    return advice_;
}

bool Puzzle::is_hinted(int index) const {
    return answer_ && hinted_.at(index) && standing_.gates[index] == (*answer_)[index];
}

/// Of the gates that differ from the answer, it shows the one nearest the feeder.
void Puzzle::hint(Events& events) {
    if (!answer_ || solves(board_, standing_.gates)) {
        advice_ = answer_ ? Advice::press_go : Advice::no_answer;
        return;
    }
    std::optional<int> shown;
    const auto distance = [this](int gate) {
        const Tile offset = glm::abs(board_.gates()[gate] - board_.feeder());
        return offset.x + offset.y;
    };
    for (int gate = 0; gate < std::ssize(*answer_); ++gate) {
        const bool is_wrong = standing_.gates[gate] != (*answer_)[gate];
        if (is_wrong && (!shown || distance(gate) < distance(*shown))) {
            shown = gate;
        }
    }
    if (!shown) {
        advice_ = Advice::no_answer;
        return;
    }
    Gates gates = standing_.gates;
    gates[*shown] = (*answer_)[*shown];
    change(std::move(gates));
    hinted_[*shown] = true;
    ++standing_.hints;
    advice_ = Advice::gate_shown;
    events.push_back({Happening::hinted, vec2{board_.gates()[*shown]}});
}

void Puzzle::change(Gates gates) {
    has_run_ = false;
    advice_ = Advice::none;
    if (gates != standing_.gates) {
        earlier_.push_back(std::exchange(standing_.gates, std::move(gates)));
    }
}

} // namespace oddjobs::bag_drop

#include "oddjobs/screens/story/footage.hpp"

#include "benday/core/clock.hpp"
#include "benday/play/input_source.hpp"

namespace oddjobs {
namespace {

/// A view is costly to advance, and needs only this long to settle.
constexpr int lead_in_ticks = benday::to_ticks(1.5f);

} // namespace

void Keyframes::keep(const benday::Game& game) {
    constexpr std::size_t most_kept = 64;
    const auto later = snapshots_.upper_bound(game.tick());
    if (later != snapshots_.begin() && game.tick() - std::prev(later)->first < spacing_) {
        return;
    }
    benday::Snapshot snapshot;
    take_snapshot(game, snapshot);
    snapshots_[game.tick()] = std::make_shared<const benday::Snapshot>(std::move(snapshot));
    // A game with no end keeps every second one, and goes on at half the rate.
    if (snapshots_.size() > most_kept) {
        spacing_ *= 2;
        bool is_second = true;
        std::erase_if(snapshots_, [&is_second](const auto& /*kept*/) {
            is_second = !is_second;
            return is_second;
        });
    }
}

std::shared_ptr<const benday::Snapshot> Keyframes::before(int tick) const {
    if (snapshots_.empty()) {
        return nullptr;
    }
    const auto later = snapshots_.upper_bound(tick);
    return (later == snapshots_.begin() ? later : std::prev(later))->second;
}

Rerun::Rerun(const benday::Job& job, std::shared_ptr<const benday::Recording> recording,
             const benday::Snapshot* from)
    : recording_(std::move(recording)), game_(job.make(recording_->options)),
      playback_(*recording_) {
    if (from != nullptr) {
        restore(*game_, *from);
        playback_.inputs_at(game_->tick() - 1);
    }
}

std::vector<benday::Input> Rerun::step() {
    const std::span<const benday::Input> recorded = playback_.inputs_at(game_->tick());
    std::vector<benday::Input> inputs(recorded.begin(), recorded.end());
    for (benday::Input& input : inputs) {
        benday::drop_session_commands(input);
    }
    game_->step(inputs);
    return inputs;
}

bool Rerun::is_over() const {
    return game_->outcome() != benday::Outcome::running ||
           game_->tick() >= recording_->ticks.value_or(benday::endless_ticks);
}

const benday::Game& Rerun::game() const {
    return *game_;
}

const benday::Recording& Rerun::recording() const {
    return *recording_;
}

Replay::Replay(const benday::Job& job, std::shared_ptr<const benday::Recording> recording,
               const benday::Snapshot* from, int tick)
    : rerun_(job, std::move(recording), from) {
    while (game().tick() < tick - lead_in_ticks && !is_over()) {
        rerun_.step();
    }
    view_ = game().make_view();
    view_->skip_prologue();
    view_->set_audience({.names = rerun_.recording().names});
    while (game().tick() < tick && !is_over()) {
        advance();
    }
    benday::Soundscape unheard;
    view_->listen(unheard);
}

void Replay::advance() {
    if (!is_over()) {
        rerun_.step();
    }
    view_->advance();
}

bool Replay::is_over() const {
    return rerun_.is_over();
}

const benday::Game& Replay::game() const {
    return rerun_.game();
}

benday::View& Replay::view() const {
    return *view_;
}

void Replay::draw(benday::Frame frame) const {
    frame.names = rerun_.recording().names;
    frame.costumes = rerun_.recording().costumes;
    frame.people = {};
    view_->draw(frame);
}

ReplayTask Footage::load(int tick) const {
    return benday::task_queue().run(
        [played = job, kept = recording, from = keyframes.before(tick - lead_in_ticks), tick] {
            return std::make_unique<Replay>(*played, kept, from.get(), tick);
        });
}

int Footage::length() const {
    return recording->ticks.value_or(benday::endless_ticks);
}

} // namespace oddjobs

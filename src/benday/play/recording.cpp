#include "benday/play/recording.hpp"

#include "benday/core/hash.hpp"

namespace benday {

Recorder::Recorder(const Job& job, const Game& game)
    : recording_{.job = std::string(job.facts().name),
                 .rules = job.facts().rules,
                 .tuning = hash_digits(job.tuning_hash()),
                 .options = game.options()},
      held_(game.options().seats) {}

void Recorder::add(int tick, std::span<const Input> inputs) {
    for (int seat = 0; seat < std::ssize(held_); ++seat) {
        const Input& input = inputs[seat];
        if (input.controls != held_[seat]) {
            held_[seat] = input.controls;
            recording_.cues.push_back({.tick = tick, .seat = seat, .controls = input.controls});
        }
        for (const Command& command : input.commands) {
            recording_.cues.push_back({.tick = tick, .seat = seat, .command = command});
        }
    }
}

const Recording& Recorder::recording() const {
    return recording_;
}

Playback::Playback(const Recording& recording)
    : cues_(recording.cues), inputs_(recording.options.seats) {}

std::span<const Input> Playback::inputs_at(int tick) {
    for (Input& input : inputs_) {
        input.commands.clear();
    }
    for (; !cues_.empty() && cues_.front().tick <= tick; cues_ = cues_.subspan(1)) {
        const Cue& cue = cues_.front();
        if (cue.command.empty()) {
            inputs_[cue.seat].controls = cue.controls;
        } else {
            inputs_[cue.seat].commands.push_back(cue.command);
        }
    }
    return inputs_;
}

} // namespace benday

#include "benday/play/recording.hpp"

#include "benday/core/hash.hpp"

#include <fmt/core.h>

namespace benday {

std::vector<std::string> changes_since(const Recording& recording, const Job& job) {
    std::vector<std::string> changes;
    if (recording.rules != job.facts().rules) {
        changes.push_back(fmt::format("was made under rules {}, not {}, and may end differently",
                                      recording.rules, job.facts().rules));
    }
    if (!recording.tuning.empty() && recording.tuning != hash_digits(job.tuning_hash())) {
        changes.emplace_back("was made with other tuning, and may end differently");
    }
    if (recording.ticks && !recording.cues.empty() &&
        recording.cues.back().tick >= *recording.ticks) {
        changes.push_back(
            fmt::format("has inputs after its ticks={}, where it stops", *recording.ticks));
    }
    return changes;
}

Recorder::Recorder(const Job& job, const Game& game)
    : recording_{.job = std::string(job.facts().name),
                 .rules = job.facts().rules,
                 .tuning = hash_digits(job.tuning_hash()),
                 .options = game.options(),
                 .ticks = game.tick()},
      held_(game.options().seats) {}

void Recorder::add(int tick, std::span<const Input> inputs) {
    recording_.ticks = tick + 1;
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

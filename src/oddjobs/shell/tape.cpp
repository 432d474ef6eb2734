#include "oddjobs/shell/tape.hpp"

#include <fmt/core.h>

namespace oddjobs {

Tape::Tape(std::optional<std::filesystem::path> file) : file_(std::move(file)) {
    if (file_) {
        benday::require_writable(*file_);
    }
}

void Tape::start(const benday::Job& job, const benday::Game& game) {
    save();
    if (file_) {
        recorder_.emplace(job, game);
        ++levels_;
    }
}

void Tape::add(int tick, std::span<const benday::Input> inputs) {
    if (recorder_) {
        recorder_->add(tick, inputs);
    }
}

void Tape::save() const {
    if (!file_ || !recorder_) {
        return;
    }
    std::filesystem::path file = *file_;
    if (levels_ > 1) {
        file.replace_filename(
            fmt::format("{}-{}{}", file.stem().string(), levels_, file.extension().string()));
    }
    benday::write_file(file, format_recording(recorder_->recording()));
}

} // namespace oddjobs

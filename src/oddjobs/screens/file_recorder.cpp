#include "oddjobs/screens/file_recorder.hpp"

#include "benday/core/error.hpp"

#include <fmt/core.h>

namespace oddjobs {
namespace {

namespace fs = std::filesystem;

bool may_be_recorded_over(const fs::path& file) {
    std::error_code missing;
    const std::uintmax_t size = fs::file_size(file, missing);
    return missing || size == 0 ||
           (size <= benday::largest_recording &&
            benday::is_recording(benday::read_bytes(file, benday::largest_recording)));
}

} // namespace

FileRecorder::FileRecorder(std::optional<fs::path> file) : first_file_(std::move(file)) {
    if (first_file_) {
        check_file(*first_file_);
    }
}

void FileRecorder::check_file(const fs::path& file) {
    benday::require_writable(file);
    if (!may_be_recorded_over(file)) {
        throw benday::Error(file.string(), "is no recording, so --record does not write over it");
    }
}

void FileRecorder::start(const benday::Job& job, const benday::Game& game) {
    save();
    if (!first_file_) {
        return;
    }
    recorder_.emplace(job, game);
    file_ = *first_file_;
    while (++number_ > 1) {
        file_.replace_filename(fmt::format("{}-{}{}", first_file_->stem().string(), number_,
                                           first_file_->extension().string()));
        if (may_be_recorded_over(file_)) {
            break;
        }
    }
}

void FileRecorder::add(int tick, std::span<const benday::Input> inputs) {
    if (recorder_) {
        recorder_->add(tick, inputs);
    }
}

void FileRecorder::save() const {
    if (recorder_) {
        benday::write_file(file_, format_recording(recorder_->recording()));
    }
}

} // namespace oddjobs

#include "command_line/posix_ffmpeg.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/core/text.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <utility>

namespace command_line {

Ffmpeg::Ffmpeg(std::vector<std::string> words, std::filesystem::path log) : log_(std::move(log)) {
    words.insert(words.begin(), {"ffmpeg", "-loglevel", "error", "-y"});
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);

    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw benday::Error("ffmpeg", std::strerror(errno));
    }
    posix_spawn_file_actions_t plumbing;
    posix_spawn_file_actions_init(&plumbing);
    posix_spawn_file_actions_adddup2(&plumbing, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&plumbing, STDERR_FILENO, log_.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    const int failure =
        posix_spawnp(&process_, "ffmpeg", &plumbing, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&plumbing);
    close(ends[0]);
    if (failure != 0) {
        close(ends[1]);
        throw benday::Error(
            fmt::format("ffmpeg cannot be started ({}). Install it, or end the name in .png",
                        std::strerror(failure)));
    }
    // If it dies, writing should fail, and not end this program too.
    std::signal(SIGPIPE, SIG_IGN);
    input_ = fdopen(ends[1], "w");
}

Ffmpeg::~Ffmpeg() {
    if (input_ != nullptr) {
        kill(process_, SIGKILL);
        wait();
    }
}

void Ffmpeg::feed(std::span<const std::byte> bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), input_) != bytes.size()) {
        finish();
        throw benday::Error("ffmpeg stopped early");
    }
}

void Ffmpeg::finish() {
    if (!wait()) {
        const std::string log = benday::read_bytes(log_, benday::megabyte);
        const std::vector<std::string_view> lines = benday::split(log, "\r\n");
        throw benday::Error("ffmpeg failed", lines.empty() ? "it gave no reason" : lines.front());
    }
}

bool Ffmpeg::wait() {
    std::fclose(std::exchange(input_, nullptr));
    int status = 0;
    return waitpid(process_, &status, 0) == process_ && status == 0;
}

} // namespace command_line

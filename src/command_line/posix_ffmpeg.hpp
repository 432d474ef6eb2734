#pragma once

#include <cstdio>
#include <filesystem>
#include <span>
#include <vector>

namespace command_line {

/// A running ffmpeg that reads from us. It is started directly, so no word meets a shell.
class Ffmpeg {
public:
    /// Its complaints go to `log`. Throws `benday::Error` if it is not installed.
    Ffmpeg(std::vector<std::string> words, std::filesystem::path log);
    ~Ffmpeg();
    Ffmpeg(const Ffmpeg&) = delete;
    Ffmpeg& operator=(const Ffmpeg&) = delete;

    /// Both throw a `benday::Error` with its complaint, if it has failed.
    void feed(std::span<const std::byte> bytes);
    void finish();

private:
    /// Whether it ended well.
    bool wait();

    std::filesystem::path log_;
    int process_ = 0;
    std::FILE* input_ = nullptr;
};

} // namespace command_line

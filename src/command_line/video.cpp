#include "command_line/video.hpp"

#include <fmt/core.h>

namespace command_line {

std::vector<std::string> raw_video_words(benday::ivec2 size, double frames_per_second,
                                         bool has_alpha) {
    return {"-f",
            "rawvideo",
            "-pixel_format",
            has_alpha ? "rgba" : "rgb0",
            "-video_size",
            fmt::format("{}x{}", size.x, size.y),
            "-framerate",
            fmt::format("{}", frames_per_second),
            "-i",
            "-"};
}

} // namespace command_line

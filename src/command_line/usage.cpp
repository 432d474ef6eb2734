#include "command_line/usage.hpp"

#include "benday/core/text.hpp"

#include <fmt/core.h>

#include <charconv>
#include <filesystem>

namespace command_line {

benday::ivec2 parse_size(std::string_view text) {
    constexpr int least = 64;
    constexpr int most = 8192;
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) {
        throw UsageError(
            fmt::format("--size must read like 1280x720, not {}", benday::excerpt(text)));
    }
    return {parse_count("the width in --size", text.substr(0, cross), least, most),
            parse_count("the height in --size", text.substr(cross + 1), least, most)};
}

benday::Quality parse_quality(std::string_view text) {
    constexpr std::array<std::string_view, 3> qualities{"low", "medium", "high"};
    const int index = as_usage([&] { return benday::require_name("--quality", text, qualities); });
    return static_cast<benday::Quality>(index);
}

int parse_count(std::string_view option, std::string_view text, int least, int most) {
    return as_usage([&] { return benday::require_int(option, text, least, most); });
}

float parse_number(std::string_view option, std::string_view text, float least, float most) {
    float value = 0;
    const auto [end, problem] = std::from_chars(text.begin(), text.end(), value);
    const bool is_in_range = value >= least && value <= most;
    if (problem != std::errc{} || end != text.end() || !is_in_range) {
        throw UsageError(fmt::format("{} must be a number from {} to {}, not {}", option, least,
                                     most, benday::excerpt(text)));
    }
    return value;
}

void require_ending(std::string_view option, const std::string& file, std::string_view kind) {
    const std::string ending = std::filesystem::path(file).extension().string();
    if (!ending.empty() && benday::upper_case(ending.substr(1)) != kind) {
        throw UsageError(fmt::format("{} writes a {} file, so its name cannot end in {}", option,
                                     kind, benday::excerpt(ending)));
    }
}

} // namespace command_line

#include "benday/play/extra.hpp"

#include <fmt/core.h>

namespace benday {

Extra<int> number_extra(std::string_view key, int least, int most) {
    return {key, [=](std::string_view text) { return require_int(key, text, least, most); },
            [](int number) {
                return std::to_string(number);
            }};
}

Extra<int> extra_time_extra() {
    constexpr int most_percent = 100;
    return number_extra("extra_time", 0, most_percent);
}

Extra<int> lasts_extra() {
    constexpr int shortest = 10;
    constexpr int longest = 240;
    return number_extra("lasts", shortest, longest).allowing_blank();
}

Extra<std::vector<int>> names_extra(std::string_view key, std::span<const std::string_view> names) {
    const auto parse = [=](std::string_view text) {
        std::vector<int> indices;
        for (const std::string_view word : split(text, " \t,;")) {
            indices.push_back(require_name(fmt::format("each of {}", key), word, names));
        }
        return indices;
    };
    const auto format = [=](const std::vector<int>& indices) {
        std::string text;
        for (const int index : indices) {
            text.append(text.empty() ? "" : " ").append(names[index]);
        }
        return text;
    };
    return {key, parse, format};
}

} // namespace benday

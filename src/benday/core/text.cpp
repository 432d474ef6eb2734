#include "benday/core/text.hpp"

#include "benday/core/error.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <charconv>

namespace benday {
namespace {

/// "a, b or c".
std::string list_of(std::span<const std::string_view> names) {
    std::string list;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (index > 0) {
            list += index + 1 == names.size() ? " or " : ", ";
        }
        list += names[index];
    }
    return list;
}

bool is_blank(const char* character) {
    const gunichar code = g_utf8_get_char(character);
    return g_unichar_isspace(code) != FALSE || g_unichar_iscntrl(code) != FALSE ||
           g_unichar_type(code) == G_UNICODE_FORMAT;
}

} // namespace

std::vector<Line> content_lines(std::string_view text) {
    std::vector<Line> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = trim(text.substr(0, end));
        if (!line.empty() && !line.starts_with('#')) {
            lines.push_back({number, line});
        }
        text.remove_prefix(end);
        const std::size_t ending = text.starts_with("\r\n") ? 2 : 1;
        text.remove_prefix(std::min(ending, text.size()));
    }
    return lines;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view spaces = " \t";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string_view trim_pasted(std::string_view text) {
    if (!is_utf8(text)) {
        return trim(text);
    }
    const char* first = text.data();
    const char* end = first + text.size();
    while (first != end && is_blank(first)) {
        first = g_utf8_next_char(first);
    }
    while (first != end && is_blank(g_utf8_prev_char(end))) {
        end = g_utf8_prev_char(end);
    }
    return {first, end};
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> runs;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const std::size_t end = text.find_first_of(separators, start);
        runs.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return runs;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), g_ascii_tolower);
    return lower;
}

std::string upper_case(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), g_ascii_toupper);
    return upper;
}

std::optional<int> parse_int(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    int value = 0;
    const auto [stop, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (problem != std::errc{} || stop != text.data() + text.size()) {
        return std::nullopt;
    }
    return value;
}

std::optional<int> find_name(std::span<const std::string_view> names, std::string_view word) {
    const auto found = std::ranges::find(names, lower_case(word));
    if (found == names.end()) {
        return std::nullopt;
    }
    return static_cast<int>(found - names.begin());
}

int require_int(std::string_view subject, std::string_view text, int least, int most) {
    const std::optional<int> number = parse_int(text);
    if (!number || *number < least || *number > most) {
        throw Error(fmt::format("{} must be a whole number from {} to {}, not {}", subject, least,
                                most, excerpt(text)));
    }
    return *number;
}

int require_name(std::string_view subject, std::string_view word,
                 std::span<const std::string_view> names) {
    const std::optional<int> index = find_name(names, word);
    if (!index) {
        throw Error(fmt::format("{} must be {}, not {}", subject, list_of(names), excerpt(word)));
    }
    return *index;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t most_bytes = 40;
    const std::string_view start = text.substr(0, most_bytes);
    const char* valid_end = nullptr;
    g_utf8_validate_len(start.data(), start.size(), &valid_end);
    std::string shown(start.substr(0, valid_end - start.data()));
    // A terminal would obey control characters.
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, ' ');
    return "'" + shown + (shown.size() < text.size() ? "...'" : "'");
}

void pop_character(std::string& text) {
    const char* last = g_utf8_find_prev_char(text.c_str(), text.c_str() + text.size());
    text.resize(last ? last - text.c_str() : 0);
}

bool is_utf8(std::string_view text) {
    return g_utf8_validate_len(text.data(), text.size(), nullptr) != 0;
}

std::string_view without_byte_order_mark(std::string_view text) {
    return text.starts_with(byte_order_mark) ? text.substr(byte_order_mark.size()) : text;
}

} // namespace benday

#include "benday/core/text.hpp"

#include "benday/core/error.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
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

struct CodePoint {
    utf8proc_int32_t value = 0;
    std::size_t bytes = 0; ///< 0 if the text does not start with valid UTF-8.
};

CodePoint first_code_point(std::string_view text) {
    CodePoint first;
    const utf8proc_ssize_t bytes = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &first.value);
    first.bytes = bytes > 0 ? static_cast<std::size_t>(bytes) : 0;
    return first;
}

/// The longest prefix that is valid UTF-8 and has no NUL, which would cut a C string short.
std::string_view valid_prefix(std::string_view text) {
    std::string_view rest = text;
    while (!rest.empty()) {
        const CodePoint first = first_code_point(rest);
        if (first.bytes == 0 || first.value == 0) {
            break;
        }
        rest.remove_prefix(first.bytes);
    }
    return text.substr(0, text.size() - rest.size());
}

/// The offset of the last byte that is not a UTF-8 continuation byte, or 0 if there is none.
std::size_t last_character_offset(std::string_view text) {
    for (std::size_t end = text.size(); end > 0; --end) {
        if ((static_cast<unsigned char>(text[end - 1]) & 0xc0U) != 0x80U) {
            return end - 1;
        }
    }
    return 0;
}

/// Whether the first character is a space, a line end, a control or an invisible format mark.
bool starts_blank(std::string_view text) {
    constexpr std::array blanks{UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZL, UTF8PROC_CATEGORY_ZP,
                                UTF8PROC_CATEGORY_CC, UTF8PROC_CATEGORY_CF};
    return std::ranges::count(blanks, utf8proc_category(first_code_point(text).value)) > 0;
}

/// Moves each letter of the ASCII alphabet that starts at `from` to the one that starts at `to`.
std::string with_case(std::string_view text, char from, char to) {
    constexpr int letters = 26;
    std::string changed(text);
    for (char& letter : changed) {
        if (letter >= from && letter < from + letters) {
            letter = static_cast<char>(letter - from + to);
        }
    }
    return changed;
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
    while (!text.empty() && starts_blank(text)) {
        text.remove_prefix(first_code_point(text).bytes);
    }
    while (!text.empty() && starts_blank(text.substr(last_character_offset(text)))) {
        text = text.substr(0, last_character_offset(text));
    }
    return text;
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
    return with_case(text, 'A', 'a');
}

std::string upper_case(std::string_view text) {
    return with_case(text, 'a', 'A');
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
    std::string shown(valid_prefix(text.substr(0, most_bytes)));
    // A terminal would obey control characters.
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, ' ');
    return "'" + shown + (shown.size() < text.size() ? "...'" : "'");
}

void pop_character(std::string& text) {
    text.resize(last_character_offset(text));
}

bool is_utf8(std::string_view text) {
    return valid_prefix(text).size() == text.size();
}

std::string_view without_byte_order_mark(std::string_view text) {
    return text.starts_with(byte_order_mark) ? text.substr(byte_order_mark.size()) : text;
}

} // namespace benday

#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace benday {

struct Line {
    int number = 0; ///< Counts from 1.
    std::string_view text;
};

/// The trimmed lines that are neither empty nor `#` comments. LF, CRLF and CR all end a line.
std::vector<Line> content_lines(std::string_view text);

std::string_view trim(std::string_view text);

/// Also takes off what copying brings along: line ends, wide and no-break spaces, and marks that
/// cannot be seen. Text that is not UTF-8 only loses its plain spaces.
std::string_view trim_pasted(std::string_view text);

/// The non-empty runs between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t");

/// These change ASCII letters only, whatever the system's locale.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

/// Empty unless the whole text is one whole number that fits an int.
std::optional<int> parse_int(std::string_view text);

/// Where `word` stands among `names`, in any letter case.
std::optional<int> find_name(std::span<const std::string_view> names, std::string_view word);

/// As `parse_int` and `find_name`, but they throw an `Error` that says what `subject` must be.
int require_int(std::string_view subject, std::string_view text, int least, int most);
int require_name(std::string_view subject, std::string_view word,
                 std::span<const std::string_view> names);

/// The text in quotes for a message, cut short if it is long.
std::string excerpt(std::string_view text);

/// Takes off the last character, if there is one.
void pop_character(std::string& text);

bool is_utf8(std::string_view text);

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::string_view without_byte_order_mark(std::string_view text);

} // namespace benday

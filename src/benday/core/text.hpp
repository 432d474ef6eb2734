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

/// Like `trim`, but also removes what pasting brings along: line ends, wide and no-break spaces,
/// and invisible characters. Text that is not UTF-8 loses only spaces and tabs.
std::string_view trim_pasted(std::string_view text);

/// Splits the text at any of the separators, and leaves out empty pieces.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t");

/// These change ASCII letters only, whatever the system's locale.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

/// Returns nothing unless the whole text is one integer that fits an int.
std::optional<int> parse_int(std::string_view text);

/// The index of `word` in `names`, in any letter case. The names must be in lower case.
std::optional<int> find_name(std::span<const std::string_view> names, std::string_view word);

/// Like `parse_int` and `find_name`, but these throw an `Error` that says what `subject` must be.
int require_int(std::string_view subject, std::string_view text, int least, int most);
int require_name(std::string_view subject, std::string_view word,
                 std::span<const std::string_view> names);

/// The text in quotes for a message, cut short if it is long.
std::string excerpt(std::string_view text);

/// Removes the last UTF-8 character, if there is one.
void pop_character(std::string& text);

bool is_utf8(std::string_view text);

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::string_view without_byte_order_mark(std::string_view text);

} // namespace benday

#include "benday/play/internal/quoting.hpp"

#include "benday/core/entry.hpp"
#include "benday/core/text.hpp"

#include <algorithm>

namespace benday {

std::string quote_if_needed(const std::string& text) {
    const bool has_control =
        std::ranges::any_of(text, [](unsigned char byte) { return byte < ' '; });
    const bool is_plain = !has_control && trim_pasted(text) == text && !text.starts_with('"');
    return is_plain ? text : Report(text).json();
}

std::optional<std::string> unquote(std::string_view text) {
    if (!text.starts_with('"')) {
        return std::string(text);
    }
    try {
        const Report literal = Report::parse(text);
        return Entry(literal).text();
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace benday

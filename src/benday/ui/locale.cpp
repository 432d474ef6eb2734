#include "benday/ui/locale.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace benday {

Locale::Value::Value(std::string_view value_name, std::string_view value_text)
    : name(value_name), text(value_text) {}

Locale::Value::Value(std::string_view value_name, int number)
    : Value(value_name, std::to_string(number)) {}

void Locale::load(const std::filesystem::path& file) {
    constexpr std::size_t longest_text = 1000;
    const std::string content = read_text(file, megabyte);
    std::map<std::string, std::string, std::less<>> added;
    for (const Line& line : content_lines(content)) {
        const std::size_t equals = line.text.find('=');
        if (equals == 0 || equals == std::string_view::npos) {
            const std::string cause =
                fmt::format("{} is not KEY=text; a comment starts with #", excerpt(line.text));
            throw Error(file.string(), line.number, cause);
        }
        const std::string key = upper_case(trim(line.text.substr(0, equals)));
        const std::string_view text = trim(line.text.substr(equals + 1));
        if (text.size() > longest_text) {
            throw Error(file.string(), line.number,
                        fmt::format("the text is over {} bytes", longest_text));
        }
        if (!added.emplace(key, text).second) {
            throw Error(file.string(), line.number, fmt::format("{} is given twice", excerpt(key)));
        }
    }
    added.merge(texts_);
    texts_ = std::move(added);
}

bool Locale::has(std::string_view key) const {
    return texts_.contains(key);
}

std::string Locale::text(std::string_view key, const std::vector<Value>& values) const {
    const auto found = texts_.find(key);
    std::string_view rest = found == texts_.end() ? key : found->second;
    std::string filled;
    while (true) {
        const std::size_t close = rest.find(']');
        if (close == std::string_view::npos) {
            return filled.append(rest);
        }
        const std::size_t open = rest.rfind('[', close);
        const std::string name =
            open < close ? upper_case(rest.substr(open + 1, close - open - 1)) : "";
        const auto value = std::ranges::find(values, name, &Value::name);
        if (value == values.end()) {
            filled.append(rest.substr(0, close + 1));
        } else {
            filled.append(rest.substr(0, open)).append(value->text);
        }
        rest.remove_prefix(close + 1);
    }
}

std::string minutes_and_seconds(int seconds) {
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

} // namespace benday

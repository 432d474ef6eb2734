#include "benday/ui/locale.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/core/text.hpp"
#include "benday/ui/internal/plural_rules.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace benday {
namespace {

/// Gives `replace` what stands between each pair of marks. Where it returns nothing, they stay.
template <typename Replace>
std::string replace_between(std::string_view text, char opening, char closing,
                            const Replace& replace) {
    std::string result;
    for (std::size_t close = text.find(closing); close != std::string_view::npos;
         close = text.find(closing)) {
        const std::size_t open = text.rfind(opening, close);
        const std::optional<std::string> replacement =
            open < close ? replace(text.substr(open + 1, close - open - 1)) : std::nullopt;
        if (replacement) {
            result.append(text.substr(0, open)).append(*replacement);
        } else {
            result.append(text.substr(0, close + 1));
        }
        text.remove_prefix(close + 1);
    }
    return result.append(text);
}

/// `slot` is "NAME", or such as "NAME|one|other", where any form may be empty.
std::optional<std::string> fill_slot(std::string_view slot,
                                     const std::vector<Locale::Value>& values,
                                     const PluralRules& plurals) {
    const std::size_t first_bar = slot.find('|');
    const std::string name = upper_case(trim(slot.substr(0, first_bar)));
    const auto value = std::ranges::find(values, name, &Locale::Value::name);
    if (value == values.end()) {
        return std::nullopt;
    }
    if (first_bar == std::string_view::npos) {
        return value->text;
    }
    std::string_view forms = slot.substr(first_bar + 1);
    const std::size_t count = std::ranges::count(forms, '|') + 1;
    const std::optional<int> number = parse_int(value->text);
    for (std::size_t skipped = number ? plurals.form_for(*number, count) : count - 1; skipped > 0;
         --skipped) {
        forms.remove_prefix(forms.find('|') + 1);
    }
    return std::string(forms.substr(0, forms.find('|')));
}

} // namespace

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
    const auto plurals = std::make_shared<const PluralRules>(file.stem().string());
    for (auto& [key, text] : added) {
        if (!text.empty()) {
            texts_[key] = std::move(text);
            plurals_[key] = plurals;
        }
    }
}

void Locale::add(const Locale& other) {
    for (const auto& [key, text] : other.texts_) {
        texts_[key] = text;
        plurals_[key] = other.plurals_.at(key);
    }
}

Locale Locale::variant(std::string_view name) const {
    const std::string ending = "_" + upper_case(name);
    Locale worded = *this;
    for (const auto& [key, text] : texts_) {
        if (key.ends_with(ending)) {
            const std::string plain_key = key.substr(0, key.size() - ending.size());
            worded.texts_[plain_key] = text;
            worded.plurals_[plain_key] = plurals_.at(key);
        }
    }
    return worded;
}

bool Locale::has(std::string_view key) const {
    return texts_.contains(key);
}

const std::map<std::string, std::string, std::less<>>& Locale::texts() const {
    return texts_;
}

std::string Locale::text(std::string_view key, const std::vector<Value>& values) const {
    const auto found = texts_.find(key);
    if (found == texts_.end()) {
        return std::string(key);
    }
    // The bound ends texts that stand for each other in a ring.
    int replacements_left = 16;
    return replace_between(
        with_static_texts(found->second, replacements_left), '[', ']',
        [&](std::string_view slot) { return fill_slot(slot, values, *plurals_.at(found->first)); });
}

std::string Locale::with_static_texts(std::string_view text, int& replacements_left) const {
    return replace_between(text, '{', '}', [&](std::string_view key) -> std::optional<std::string> {
        const auto found = texts_.find(upper_case(trim(key)));
        if (found == texts_.end() || replacements_left == 0) {
            return std::nullopt;
        }
        --replacements_left;
        return with_static_texts(found->second, replacements_left);
    });
}

std::string key_for(std::string_view prefix, std::string_view name) {
    std::string key = std::string(prefix) + upper_case(name);
    std::ranges::replace(key, '-', '_');
    return key;
}

std::string minutes_and_seconds(int seconds) {
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

} // namespace benday

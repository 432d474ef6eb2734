#include "benday/core/entry.hpp"

#include "benday/core/internal/origin.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

#include <limits>

namespace benday {

EntryError::EntryError(const Error& error, const std::string& key)
    : Error(error), key_(std::make_shared<const std::string>(key)) {}

const std::string& EntryError::key() const {
    return *key_;
}

Entry::Entry(const Report& document) : value_(&document) {}

Entry::Entry(const Report* value, std::string key, std::shared_ptr<Origin> origin)
    : value_(value), key_(std::move(key)), origin_(std::move(origin)) {
    if (origin_) {
        origin_->asked_for.insert(key_);
    }
}

Error Entry::Origin::error_at(std::string key, std::string_view cause) const {
    while (!lines.contains(key) && key.find('.') != std::string::npos) {
        key.erase(key.rfind('.'));
    }
    return lines.contains(key) ? Error(file, lines.at(key), cause) : Error(file, cause);
}

EntryError Entry::located(std::string_view message) const {
    return {origin_ ? origin_->error_at(key_, message) : Error(std::string(message)), key_};
}

EntryError Entry::mistake(std::string_view cause) const {
    return located(fmt::format("{} {}", key_.empty() ? "the file" : key_, cause));
}

template <typename Kind>
const Kind& Entry::as(std::string_view kind_name) const {
    const auto* held = std::get_if<Kind>(&value_->value());
    if (held == nullptr) {
        throw mistake(fmt::format("must be {}, not {}", kind_name, excerpt(value_->json())));
    }
    return *held;
}

Entry Entry::operator[](std::string_view name) const {
    std::string key = key_.empty() ? std::string(name) : fmt::format("{}.{}", key_, name);
    if (!exists()) {
        return {nullptr, std::move(key), origin_};
    }
    as<Report::Fields>(origin_ ? "a table" : "an object");
    return {value_->find(name), std::move(key), origin_};
}

bool Entry::exists() const {
    return value_ != nullptr && !std::holds_alternative<std::monostate>(value_->value());
}

bool Entry::flag(bool fallback) const {
    return exists() ? as<bool>("true or false") : fallback;
}

int Entry::whole(int least, int most, int fallback) const {
    if (!exists()) {
        return fallback;
    }
    // Some programs write every number with a decimal point.
    std::string digits = value_->json();
    if (digits.ends_with(".0")) {
        digits.resize(digits.size() - 2);
    }
    return checked([&] { return require_int(key_, digits, least, most); });
}

float Entry::number(float least, float most, float fallback) const {
    if (!exists()) {
        return fallback;
    }
    const auto* whole_number = std::get_if<std::int64_t>(&value_->value());
    const double value =
        whole_number != nullptr ? static_cast<double>(*whole_number) : as<double>("a number");
    const bool is_in_range =
        static_cast<float>(value) >= least && static_cast<float>(value) <= most;
    if (!is_in_range) {
        throw mistake(fmt::format("must be a number from {} to {}, not {}", least, most,
                                  excerpt(value_->json())));
    }
    return static_cast<float>(value);
}

std::string Entry::text(std::string_view fallback) const {
    return exists() ? as<std::string>("text") : std::string(fallback);
}

Colour Entry::colour(Colour fallback) const {
    const std::optional<Colour> found = exists() ? parse_colour(text()) : fallback;
    if (!found) {
        throw mistake("must be a colour such as \"#ff5a3c\", not " + excerpt(text()));
    }
    return *found;
}

int Entry::choice(std::span<const std::string_view> names, int fallback) const {
    if (!exists()) {
        return fallback;
    }
    const std::string word = text();
    return checked([&] { return require_name(key_, word, names); });
}

std::vector<float> Entry::numbers(std::size_t count, float least, float most) const {
    const std::string kind = fmt::format("a list of {} numbers", count);
    if (!exists() || as<Report::List>(kind).size() != count) {
        throw mistake("must be " + kind);
    }
    std::vector<float> all;
    for (const Entry& item : items(count)) {
        all.push_back(item.number(least, most, 0));
    }
    return all;
}

std::vector<std::string> Entry::texts() const {
    std::vector<std::string> all;
    for (const Entry& item : items(std::numeric_limits<std::size_t>::max())) {
        all.push_back(item.text());
    }
    return all;
}

std::vector<Entry> Entry::items(std::size_t most) const {
    std::vector<Entry> all;
    if (!exists()) {
        return all;
    }
    const auto& list = as<Report::List>("a list");
    if (list.size() > most) {
        throw mistake(fmt::format("must be a list of at most {}", most));
    }
    for (const Report& item : list) {
        all.push_back({&item, fmt::format("{}.{}", key_, all.size() + 1), origin_});
    }
    return all;
}

const std::string& Entry::key() const {
    return key_;
}

} // namespace benday

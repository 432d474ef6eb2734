#include "benday/core/entry.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

namespace benday {

Entry::Entry(const Report& document) : value_(&document) {}

Entry::Entry(const Report* value, std::string key) : value_(value), key_(std::move(key)) {}

template <typename Kind>
const Kind& Entry::as(std::string_view kind_name) const {
    const auto* held = std::get_if<Kind>(&value_->value());
    if (held == nullptr) {
        throw Error(fmt::format("{} must be {}, not {}", key_.empty() ? "the file" : key_,
                                kind_name, excerpt(value_->json())));
    }
    return *held;
}

Entry Entry::operator[](std::string_view name) const {
    std::string key = key_.empty() ? std::string(name) : fmt::format("{}.{}", key_, name);
    if (!exists()) {
        return {nullptr, std::move(key)};
    }
    as<Report::Fields>("an object");
    return {value_->find(name), std::move(key)};
}

bool Entry::exists() const {
    return value_ != nullptr && !std::holds_alternative<std::monostate>(value_->value());
}

bool Entry::flag(bool fallback) const {
    return exists() ? as<bool>("true or false") : fallback;
}

int Entry::whole(int least, int most, int fallback) const {
    return exists() ? require_int(key_, value_->json(), least, most) : fallback;
}

float Entry::number(float least, float most, float fallback) const {
    if (!exists()) {
        return fallback;
    }
    const auto* whole_number = std::get_if<std::int64_t>(&value_->value());
    const double value =
        whole_number != nullptr ? static_cast<double>(*whole_number) : as<double>("a number");
    if (value < least || value > most) {
        throw Error(fmt::format("{} must be a number from {} to {}, not {}", key_, least, most,
                                excerpt(value_->json())));
    }
    return static_cast<float>(value);
}

std::string Entry::text(std::string_view fallback) const {
    return exists() ? as<std::string>("text") : std::string(fallback);
}

int Entry::choice(std::span<const std::string_view> names, int fallback) const {
    return exists() ? require_name(key_, text(), names) : fallback;
}

std::vector<std::string> Entry::texts() const {
    std::vector<std::string> all;
    if (exists()) {
        for (const Report& item : as<Report::List>("a list")) {
            all.push_back(Entry(&item, "each of " + key_).text());
        }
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
        throw Error(fmt::format("{} must be a list of at most {}", key_, most));
    }
    for (const Report& item : list) {
        all.push_back({&item, fmt::format("{}.{}", key_, all.size() + 1)});
    }
    return all;
}

const std::string& Entry::key() const {
    return key_;
}

} // namespace benday

#include "benday/core/report.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace benday {
namespace {

using Json = nlohmann::ordered_json;

struct ToJson {
    Json operator()(std::monostate /*nothing*/) const {
        return nullptr;
    }

    Json operator()(const Report::List& items) const {
        Json array = Json::array();
        for (const Report& item : items) {
            array.push_back(std::visit(*this, item.value()));
        }
        return array;
    }

    Json operator()(const Report::Fields& fields) const {
        // Adding by name would search all the fields before.
        Json::object_t object;
        object.reserve(fields.size());
        for (const Report::Field& field : fields) {
            object.emplace_back(field.name, std::visit(*this, field.report.value()));
        }
        return object;
    }

    template <typename Plain>
    Json operator()(const Plain& value) const {
        return value;
    }
};

} // namespace

Report::Report() = default;

Report::Report(bool value) : value_(value) {}

Report::Report(int value) : value_(std::int64_t{value}) {}

Report::Report(std::int64_t value) : value_(value) {}

Report::Report(double value) : value_(value) {}

Report::Report(const char* text) : value_(std::string(text)) {}

Report::Report(std::string_view text) : value_(std::string(text)) {}

Report::Report(std::string text) : value_(std::move(text)) {}

Report::Report(List items) : value_(std::move(items)) {}

Report::Report(Fields fields) : value_(std::move(fields)) {}

const Report::Value& Report::value() const {
    return value_;
}

Report::Value& Report::value() {
    return value_;
}

const Report* Report::find(std::string_view name) const {
    const auto* fields = std::get_if<Fields>(&value_);
    if (!fields) {
        return nullptr;
    }
    const auto found = std::ranges::find(*fields, name, &Field::name);
    return found == fields->end() ? nullptr : &found->report;
}

Report& Report::operator[](std::string_view name) {
    if (!std::holds_alternative<Fields>(value_)) {
        value_ = Fields{};
    }
    auto& fields = std::get<Fields>(value_);
    const auto found = std::ranges::find(fields, name, &Field::name);
    if (found != fields.end()) {
        return found->report;
    }
    fields.push_back({.name = std::string(name)});
    return fields.back().report;
}

void Report::erase(std::string_view name) {
    if (auto* fields = std::get_if<Fields>(&value_)) {
        std::erase_if(*fields, [&](const Field& field) { return field.name == name; });
    }
}

std::string Report::readable_json() const {
    constexpr int indent = 2;
    return std::visit(ToJson{}, value_).dump(indent, ' ', false, Json::error_handler_t::replace) +
           "\n";
}

std::string Report::json() const {
    constexpr int one_line = -1;
    return std::visit(ToJson{}, value_).dump(one_line, ' ', false, Json::error_handler_t::replace);
}

} // namespace benday

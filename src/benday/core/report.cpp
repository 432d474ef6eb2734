#include "benday/core/report.hpp"

#include "benday/core/error.hpp"
#include "benday/core/internal/json_text.hpp"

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
        Json object = Json::object();
        for (const Report::Field& field : fields) {
            object[field.name] = std::visit(*this, field.report.value());
        }
        return object;
    }

    template <typename Plain>
    Json operator()(const Plain& value) const {
        return value;
    }
};

Report from_json(const Json& json) {
    if (json.is_array()) {
        Report::List items;
        items.reserve(json.size());
        for (const Json& item : json) {
            items.push_back(from_json(item));
        }
        return items;
    }
    if (json.is_object()) {
        Report::Fields fields;
        for (const auto& field : json.items()) {
            fields.push_back({field.key(), from_json(field.value())});
        }
        return fields;
    }
    if (json.is_string()) {
        return json.get<std::string>();
    }
    if (json.is_boolean()) {
        return json.get<bool>();
    }
    if (json.is_number_integer()) {
        return json.get<std::int64_t>();
    }
    return json.is_number() ? Report(json.get<double>()) : Report();
}

bool refuse_deep_nesting(int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    constexpr int deepest = 32;
    if (depth > deepest) {
        throw Error("its values are nested over 32 deep");
    }
    return true;
}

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

Report Report::parse(std::string_view json) {
    try {
        return from_json(Json::parse(json, refuse_deep_nesting));
    } catch (const Json::exception& problem) {
        // The library's message starts with its own code, in brackets.
        const std::string message = problem.what();
        throw Error(message.substr(message.find("] ") + 2));
    }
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

std::optional<std::string> unquote_json(std::string_view literal) {
    if (!literal.starts_with('"')) {
        return std::nullopt;
    }
    const Json parsed = Json::parse(literal, nullptr, false);
    if (!parsed.is_string()) {
        return std::nullopt;
    }
    return parsed.get<std::string>();
}

} // namespace benday

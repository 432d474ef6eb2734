#include "benday/core/report.hpp"

#include <nlohmann/json.hpp>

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

} // namespace

Report::Report() = default;

Report::Report(bool value) : value_(value) {}

Report::Report(int value) : value_(std::int64_t{value}) {}

Report::Report(double value) : value_(value) {}

Report::Report(const char* text) : value_(std::string(text)) {}

Report::Report(std::string_view text) : value_(std::string(text)) {}

Report::Report(std::string text) : value_(std::move(text)) {}

Report::Report(List items) : value_(std::move(items)) {}

Report::Report(Fields fields) : value_(std::move(fields)) {}

const Report::Value& Report::value() const {
    return value_;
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

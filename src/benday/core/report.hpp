#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace benday {

/// A JSON value for commands to print. It spares its users the JSON library's compile time.
class Report {
public:
    struct Field;
    using List = std::vector<Report>;
    using Fields = std::vector<Field>; ///< An object. Its fields keep their order.
    using Value =
        std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Fields>;

    Report();
    Report(bool value);
    Report(int value);
    Report(double value);
    Report(const char* text);
    Report(std::string_view text);
    Report(std::string text);
    Report(List items);
    Report(Fields fields);

    const Value& value() const;
    std::string json() const;

private:
    Value value_;
};

struct Report::Field {
    std::string name;
    Report report;
};

/// The text inside a JSON string literal, or nothing if `literal` is not one.
std::optional<std::string> unquote_json(std::string_view literal);

} // namespace benday

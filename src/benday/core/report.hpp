#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace benday {

/// A JSON value, for commands to print and saves to hold. It spares its users the JSON library's
/// compile time.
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
    Report(std::int64_t value);
    Report(double value);
    Report(const char* text);
    Report(std::string_view text);
    Report(std::string text);
    Report(List items);
    Report(Fields fields);

    /// Throws an `Error` that says where the text stops being JSON.
    static Report parse(std::string_view json);

    const Value& value() const;
    Value& value();

    /// Null unless this is an object with that field.
    const Report* find(std::string_view name) const;

    /// The field, which is added if it is missing. Anything but an object first becomes an empty
    /// one.
    Report& operator[](std::string_view name);
    void erase(std::string_view name);

    /// On one line, or indented for people to read.
    std::string json() const;
    std::string readable_json() const;

private:
    Value value_;
};

struct Report::Field {
    std::string name;
    Report report;
};

} // namespace benday

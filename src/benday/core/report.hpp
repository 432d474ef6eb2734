#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace benday {

/// A JSON value, for commands to print and saves to hold. Its header does not include the JSON
/// library, which is slow to compile.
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

    /// The field of that name. Null if there is none, or if this value is not an object.
    const Report* find(std::string_view name) const;

    /// The field of that name, which is added if it is missing. A value that is not an object first
    /// becomes an empty object.
    Report& operator[](std::string_view name);
    void erase(std::string_view name);

    /// The JSON text: on one line, or indented for people to read.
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

#include "benday/core/error.hpp"
#include "benday/core/report.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <limits>
#include <map>

namespace benday {
namespace {

/// Builds a report from the parser's events. The library's own trees take quadratic time for long
/// objects, where they keep the fields' order or limit the depth.
class ReportBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    bool null() override {
        next_slot();
        return true;
    }

    bool boolean(bool value) override {
        return add(value);
    }

    bool number_integer(std::int64_t value) override {
        return add(value);
    }

    bool number_unsigned(std::uint64_t value) override {
        const bool fits = value <= std::numeric_limits<std::int64_t>::max();
        return fits ? add(static_cast<std::int64_t>(value)) : add(static_cast<double>(value));
    }

    bool number_float(double value, const std::string& /*written*/) override {
        return add(value);
    }

    bool string(std::string& value) override {
        return add(std::move(value));
    }

    bool binary(binary_t& /*value*/) override {
        return false;
    }

    bool start_object(std::size_t /*size*/) override {
        return open(true);
    }

    bool start_array(std::size_t /*size*/) override {
        return open(false);
    }

    /// Of two fields with one name, the later counts.
    bool key(std::string& name) override {
        Container& object = open_.back();
        const auto [entry, is_new] = object.places.try_emplace(name, object.fields.size());
        if (is_new) {
            object.fields.push_back({.name = std::move(name)});
        }
        object.place = entry->second;
        object.fields[object.place].report.value().emplace<std::monostate>();
        return true;
    }

    bool end_object() override {
        return close();
    }

    bool end_array() override {
        return close();
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& problem) override {
        // The library's message starts with its own code, in brackets, and may quote at any length.
        constexpr std::size_t longest = 240;
        const std::string message = problem.what();
        const std::string cause = message.substr(message.find("] ") + 2);
        const bool is_quotable = cause.size() <= longest && is_utf8(cause);
        throw Error(is_quotable ? cause : cause.substr(0, cause.find_first_of(";'")));
    }

    Report take() {
        return std::move(whole_);
    }

private:
    struct Container {
        bool is_object = false;
        Report::List items;
        Report::Fields fields;
        std::map<std::string, std::size_t> places;
        std::size_t place = 0; ///< Of the field whose value comes next.
    };

    /// Where the next value goes. It starts as null.
    Report& next_slot() {
        if (open_.empty()) {
            return whole_;
        }
        Container& parent = open_.back();
        return parent.is_object ? parent.fields[parent.place].report : parent.items.emplace_back();
    }

    bool add(Report value) {
        next_slot() = std::move(value);
        return true;
    }

    bool open(bool is_object) {
        constexpr std::size_t deepest = 33;
        if (open_.size() == deepest) {
            throw Error(fmt::format("its values are nested over {} deep", deepest - 1));
        }
        open_.push_back({.is_object = is_object});
        return true;
    }

    bool close() {
        Container done = std::move(open_.back());
        open_.pop_back();
        return done.is_object ? add(std::move(done.fields)) : add(std::move(done.items));
    }

    std::vector<Container> open_;
    Report whole_;
};

} // namespace

Report Report::parse(std::string_view json) {
    ReportBuilder builder;
    nlohmann::json::sax_parse(json, &builder);
    return builder.take();
}

} // namespace benday

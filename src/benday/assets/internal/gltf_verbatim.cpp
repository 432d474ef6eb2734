#include "benday/assets/internal/gltf_verbatim.hpp"

#include "benday/core/entry.hpp"

#include <limits>
#include <utility>

namespace benday {
namespace {

constexpr const char* wrapper_key = "benday verbatim";

void wrap_value(Report& value) {
    value = Report::Fields{{wrapper_key, value.json()}};
}

void wrap_extras(Report& report) {
    if (auto* items = std::get_if<Report::List>(&report.value())) {
        for (Report& each : *items) {
            wrap_extras(each);
        }
    } else if (auto* fields = std::get_if<Report::Fields>(&report.value())) {
        for (auto& [name, value] : *fields) {
            name == "extras" ? wrap_value(value) : wrap_extras(value);
        }
    }
}

void unwrap_values(Report& report) {
    if (report.find(wrapper_key) != nullptr) {
        report = Report::parse(Entry(report)[wrapper_key].text());
    } else if (auto* items = std::get_if<Report::List>(&report.value())) {
        for (Report& each : *items) {
            unwrap_values(each);
        }
    } else if (auto* fields = std::get_if<Report::Fields>(&report.value())) {
        for (Report::Field& field : *fields) {
            unwrap_values(field.report);
        }
    } else if (std::holds_alternative<std::monostate>(report.value())) {
        // An object that has only defaults is written as null.
        report = Report::Fields{};
    }
}

} // namespace

void wrap_loose_values(Report& document) {
    Report extensions = std::exchange(document["extensions"], Report::Fields{});
    wrap_extras(document);
    if (auto* fields = std::get_if<Report::Fields>(&extensions.value())) {
        for (Report::Field& field : *fields) {
            wrap_value(field.report);
        }
        document["extensions"] = std::move(extensions);
    }
}

void unwrap_loose_values(Report& document) {
    unwrap_values(document);
    if (document.find("cameras") == nullptr) {
        return;
    }
    // A camera that sees without end is written as seeing nothing.
    for (Report& camera : std::get<Report::List>(document["cameras"].value())) {
        if (Entry(camera)["perspective"]["zfar"].number(
                std::numeric_limits<float>::lowest(), std::numeric_limits<float>::max(), 1) == 0) {
            camera["perspective"].erase("zfar");
        }
    }
}

} // namespace benday

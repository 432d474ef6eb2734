#include "benday/assets/internal/gltf.hpp"
#include "benday/core/entry.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace benday {
namespace {

constexpr const char* wrapper_key = "benday verbatim";

/// tinygltf does not write these fields of these lists' items, which keep their numbers in a bake.
constexpr std::array lossy_lists{"samplers", "skins"};
constexpr std::array lost_fields{"name", "extras", "extensions"};
constexpr const char* originals_key = "benday originals";

void wrap_value(Report& value) {
    value = Report::Fields{{wrapper_key, value.json()}};
}

bool is_lost_as_loose_value(const Report::Value& value) {
    const auto* items = std::get_if<Report::List>(&value);
    const auto* fields = std::get_if<Report::Fields>(&value);
    const auto* number = std::get_if<std::int64_t>(&value);
    return std::holds_alternative<std::monostate>(value) || (items != nullptr && items->empty()) ||
           (fields != nullptr && fields->empty()) ||
           (number != nullptr && !std::in_range<int>(*number));
}

/// All `extras`, and within extensions only what would be lost, since those are read too.
void wrap_fragile(Report& report, bool is_in_extensions) {
    const auto visit = [&](std::string_view name, Report& value) {
        if (name == "extras" || (is_in_extensions && is_lost_as_loose_value(value.value()))) {
            wrap_value(value);
        } else {
            wrap_fragile(value, is_in_extensions || name == "extensions");
        }
    };
    if (auto* items = std::get_if<Report::List>(&report.value())) {
        for (Report& each : *items) {
            visit("", each);
        }
    } else if (auto* fields = std::get_if<Report::Fields>(&report.value())) {
        for (Report::Field& field : *fields) {
            visit(field.name, field.report);
        }
    }
}

void restore_lost_fields(Report& written, const Report& original) {
    auto* items = std::get_if<Report::List>(&written.value());
    const auto* originals = std::get_if<Report::List>(&original.value());
    if (items == nullptr || originals == nullptr) {
        return;
    }
    for (std::size_t index = 0; index < std::min(items->size(), originals->size()); ++index) {
        for (const char* name : lost_fields) {
            if (const Report* field = (*originals)[index].find(name)) {
                (*items)[index][name] = *field;
            }
        }
    }
}

void restore_originals(Report& document) {
    const Report* extensions = document.find("extensions");
    if (extensions == nullptr || extensions->find(originals_key) == nullptr) {
        return;
    }
    const Report originals = *extensions->find(originals_key);
    document["extensions"].erase(originals_key);
    if (std::get<Report::Fields>(extensions->value()).empty()) {
        document.erase("extensions");
    }
    for (const char* list : lossy_lists) {
        if (originals.find(list) != nullptr && document.find(list) != nullptr) {
            restore_lost_fields(document[list], *originals.find(list));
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
    for (const char* list : lossy_lists) {
        if (const Report* items = document.find(list)) {
            extensions[originals_key][list] = *items;
        }
    }
    wrap_fragile(document, false);
    if (auto* fields = std::get_if<Report::Fields>(&extensions.value())) {
        for (Report::Field& field : *fields) {
            wrap_value(field.report);
        }
        document["extensions"] = std::move(extensions);
    }
}

void unwrap_loose_values(Report& document) {
    unwrap_values(document);
    restore_originals(document);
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

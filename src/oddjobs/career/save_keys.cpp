#include "oddjobs/career/save_keys.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/career/job_career.hpp"
#include "oddjobs/career/save.hpp"
#include "oddjobs/module/job_list.hpp"

#include <fmt/core.h>

namespace oddjobs {
namespace {

using benday::Report;

Report& field_at(Report& document, const std::string& key) {
    Report* field = &document;
    const std::string lowered = benday::lower_case(key);
    for (const std::string_view name : benday::split(lowered, ".")) {
        if (field->find(name) == nullptr) {
            throw benday::Error(fmt::format("the save has no key {} (`save show` lists them)",
                                            benday::excerpt(key)));
        }
        field = &(*field)[name];
    }
    if (field == &document || lowered == "version") {
        throw benday::Error(fmt::format("the key {} cannot be set", benday::excerpt(key)));
    }
    return *field;
}

Report value_like(const Report& old, const std::string& typed) {
    if (std::holds_alternative<std::string>(old.value())) {
        return typed;
    }
    if (std::holds_alternative<Report::List>(old.value()) && !typed.starts_with('[')) {
        const std::vector<std::string_view> words = benday::split(typed, ", ");
        return Report::List(words.begin(), words.end());
    }
    try {
        return Report::parse(typed);
    } catch (const benday::Error&) {
        // The save's own check then says what the key takes.
        return typed;
    }
}

} // namespace

void complete_save(Report& document) {
    Save::read(benday::Entry(document)).write(document);
}

void set_save_key(Report& document, const std::string& key, const std::string& typed) {
    for (const JobModule& job : job_modules()) {
        if (const auto make_room_for = job.career().save.make_room_for) {
            make_room_for(document, benday::lower_case(key));
        }
    }
    complete_save(document);
    Report& field = field_at(document, key);
    field = value_like(field, typed);
    complete_save(document);
}

Report::Fields save_keys(const Report& document) {
    Report::Fields all;
    for (const auto& [name, value] : std::get<Report::Fields>(document.value())) {
        if (!std::holds_alternative<Report::Fields>(value.value())) {
            all.push_back({name, value});
            continue;
        }
        for (const auto& [key, inner] : save_keys(value)) {
            all.push_back({fmt::format("{}.{}", name, key), inner});
        }
    }
    return all;
}

} // namespace oddjobs

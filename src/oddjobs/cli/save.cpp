#include "oddjobs/career/save.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/cli/commands.hpp"

#include <fmt/core.h>

namespace oddjobs::cli {
namespace {

using benday::Report;
using benday::SaveFile;

SaveFile open_save(const Arguments& arguments) {
    return {arguments.folders().profile / Save::file_name, Save::schema()};
}

/// Fills in what the file leaves out, and writes every value as the game would.
void complete(Report& document) {
    Save::read(benday::Entry(document)).write(document);
}

Report report_of(SaveFile::Loaded loaded) {
    if (const std::optional<SaveFile::Recovery>& recovery = loaded.recovery) {
        const std::string kept = recovery->kept_as.empty() ? ""
                                                           : ", and the damaged file is kept as " +
                                                                 recovery->kept_as.string();
        fmt::print(stderr, "oddjobs: warning: {}. {}{}\n", recovery->cause,
                   recovery->from_backup ? "Its backup is used"
                                         : "With no good backup it starts afresh",
                   kept);
    }
    complete(loaded.document);
    return loaded.document;
}

/// `key` has a dot between each object and its field.
Report& field_at(Report& document, const std::string& key) {
    Report* field = &document;
    const std::string lowered = benday::lower_case(key);
    for (const std::string_view name : benday::split(lowered, ".")) {
        if (field->find(name) == nullptr) {
            throw UsageError(fmt::format("the save has no key {} (`save show` lists them)",
                                         benday::excerpt(key)));
        }
        field = &(*field)[name];
    }
    if (field == &document || lowered == "version") {
        throw UsageError(fmt::format("the key {} cannot be set", benday::excerpt(key)));
    }
    return *field;
}

/// Text needs no quotes, and a list no brackets. Anything else is JSON.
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

Output show_save(const Arguments& arguments) {
    return report_of(open_save(arguments).load());
}

Output set_in_save(const Arguments& arguments) {
    return report_of(open_save(arguments).update([&](Report& document) {
        complete(document);
        Report& field = field_at(document, arguments.subject);
        field = value_like(field, arguments.new_value);
        try {
            complete(document);
        } catch (const benday::Error& problem) {
            throw UsageError(problem.what());
        }
    }));
}

} // namespace oddjobs::cli

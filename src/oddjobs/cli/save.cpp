#include "oddjobs/career/save.hpp"

#include "oddjobs/career/save_keys.hpp"
#include "oddjobs/cli/commands.hpp"

#include <fmt/core.h>

namespace oddjobs::cli {
namespace {

using benday::Report;
using benday::SaveFile;

SaveFile open_save(const Arguments& arguments) {
    return {arguments.folders().profile / Save::file_name, Save::schema()};
}

std::string_view remedy_in(const SaveFile::Recovery& recovery) {
    if (recovery.is_mended) {
        return "All other values are used";
    }
    return recovery.from_backup ? "Its backup is used" : "With no good backup it starts afresh";
}

Report report_of(SaveFile::Loaded loaded) {
    if (const std::optional<SaveFile::Recovery>& recovery = loaded.recovery) {
        const std::string kept = recovery->kept_as.empty() ? ""
                                                           : ", and the damaged file is kept as " +
                                                                 recovery->kept_as.string();
        warn(fmt::format("{}. {}{}", recovery->cause, remedy_in(*recovery), kept));
    }
    complete_save(loaded.document);
    return loaded.document;
}

} // namespace

Output show_save(const Arguments& arguments) {
    return report_of(open_save(arguments).load());
}

Output set_in_save(const Arguments& arguments) {
    return report_of(open_save(arguments).update([&](Report& document) {
        command_line::as_usage(
            [&] { set_save_key(document, arguments.subject, arguments.new_value); });
    }));
}

} // namespace oddjobs::cli

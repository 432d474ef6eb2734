#include "oddjobs/cli/commands.hpp"

namespace oddjobs::cli {

using benday::Report;

Output locales(const Arguments& arguments) {
    const Languages languages(arguments.folders());
    if (!languages.faults().empty()) {
        throw benday::Error(languages.faults().begin()->second);
    }
    arguments.warn_of_misnamed_files();
    Report::Fields found;
    for (const auto& [code, language] : languages.all()) {
        const std::vector<std::string> missing = languages.missing_from(language);
        Report entry = Report::Fields{{"keys", static_cast<int>(language.own.texts().size())},
                                      {"missing", Report::List(missing.begin(), missing.end())},
                                      {"no_font", Report()}};
        if (const std::optional<benday::MissingFonts> fonts = language.missing_fonts()) {
            warn(code + ".locale: " + fonts->message());
            entry["no_font"] = Report::Fields{{"letters", static_cast<int>(fonts->letters.size())},
                                              {"packages", fonts->packages}};
        }
        found.push_back({code, entry});
    }
    return Report::Fields{{"locales", found}};
}

} // namespace oddjobs::cli

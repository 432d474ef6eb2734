#include "oddjobs/cli/commands.hpp"

namespace oddjobs::cli {

using benday::Report;

Output locales(const Arguments& arguments) {
    const Languages languages(arguments.folders());
    if (!languages.faults().empty()) {
        throw benday::Error(languages.faults().begin()->second);
    }
    Report::Fields found;
    for (const auto& [code, language] : languages.all()) {
        const std::vector<std::string> missing = languages.missing_from(language);
        found.push_back(
            {code, Report::Fields{{"keys", static_cast<int>(language.own.texts().size())},
                                  {"missing", Report::List(missing.begin(), missing.end())}}});
    }
    return Report::Fields{{"locales", found}};
}

} // namespace oddjobs::cli

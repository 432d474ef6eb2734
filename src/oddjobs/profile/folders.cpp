#include "oddjobs/profile/folders.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

namespace oddjobs {

namespace fs = std::filesystem;

std::vector<fs::path> Folders::layers(const fs::path& name) const {
    std::vector<fs::path> files{data / name};
    if (fs::exists(profile / name)) {
        files.push_back(profile / name);
    }
    return files;
}

benday::Locale load_locale(const Folders& folders, const std::string& code) {
    benday::Locale locale;
    locale.load(folders.data / "locales/en.locale");

    const fs::path name = fs::path("locales") / (code + ".locale");
    std::vector<fs::path> files = folders.layers(name);
    std::erase_if(files, [](const fs::path& file) { return !fs::exists(file); });
    if (files.empty()) {
        throw benday::Error(fmt::format("--lang {}: there is no such language, nor a file {}",
                                        benday::excerpt(code), (folders.profile / name).string()));
    }
    for (const fs::path& file : files) {
        locale.load(file);
    }
    return locale;
}

} // namespace oddjobs

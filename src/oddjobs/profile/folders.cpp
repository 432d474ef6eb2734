#include "oddjobs/profile/folders.hpp"

#include "benday/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace oddjobs {

namespace fs = std::filesystem;

std::vector<fs::path> Folders::layers(const fs::path& name) const {
    std::vector<fs::path> files{data / name};
    if (std::error_code unreadable;
        !left_out.contains(name) && fs::exists(profile / name, unreadable)) {
        files.push_back(profile / name);
    }
    return files;
}

namespace fs = std::filesystem;

std::vector<fs::path> own_files(const fs::path& folder, std::span<const std::string_view> endings) {
    std::vector<fs::path> files;
    std::error_code no_folder;
    for (const auto& entry : fs::directory_iterator(folder, no_folder)) {
        const bool is_hidden = entry.path().filename().string().starts_with('.');
        if (!is_hidden && benday::find_name(endings, entry.path().extension().string())) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

fs::path new_own_file(const fs::path& folder, std::string_view name, std::string_view ending,
                      std::string_view otherwise) {
    constexpr std::size_t longest_stem = 40;
    std::string plain = benday::lower_case(name.substr(0, longest_stem));
    const auto is_unsafe = [](char letter) {
        return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9');
    };
    std::ranges::replace_if(plain, is_unsafe, ' ');
    const std::vector<std::string_view> words = benday::split(plain);
    const std::string stem =
        words.empty() ? std::string(otherwise) : fmt::format("{}", fmt::join(words, "-"));

    // If this fails, so does the writing, which says why.
    std::error_code unreadable;
    fs::create_directories(folder, unreadable);
    fs::path path = folder / fmt::format("{}{}", stem, ending);
    for (int number = 2; fs::exists(path, unreadable); ++number) {
        path.replace_filename(fmt::format("{}-{}{}", stem, number, ending));
    }
    return path;
}

} // namespace oddjobs

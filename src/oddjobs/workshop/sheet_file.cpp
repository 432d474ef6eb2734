#include "oddjobs/workshop/sheet_file.hpp"

#include "benday/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace oddjobs::bag_drop {

namespace fs = std::filesystem;

fs::path own_sheets_folder(const Folders& folders) {
    return folders.profile / "puzzles";
}

std::vector<fs::path> own_sheets(const Folders& folders) {
    std::vector<fs::path> files;
    std::error_code no_folder;
    for (const auto& entry : fs::directory_iterator(own_sheets_folder(folders), no_folder)) {
        const std::string ending = benday::lower_case(entry.path().extension().string());
        if ((ending == ".csv" || ending == ".tsv") &&
            !entry.path().filename().string().starts_with('.')) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

fs::path new_sheet_path(const Folders& folders, std::string_view name) {
    constexpr std::size_t longest_stem = 40;
    std::string plain = benday::lower_case(name.substr(0, longest_stem));
    std::ranges::replace_if(
        plain,
        [](char letter) {
            return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9');
        },
        ' ');
    const std::vector<std::string_view> words = benday::split(plain);
    const std::string stem = words.empty() ? "puzzle" : fmt::format("{}", fmt::join(words, "-"));

    fs::path path = own_sheets_folder(folders) / (stem + ".csv");
    std::error_code unreadable;
    for (int number = 2; fs::exists(path, unreadable); ++number) {
        path.replace_filename(fmt::format("{}-{}.csv", stem, number));
    }
    return path;
}

/// Saving replaces a file, so a link is followed first.
SheetFile::SheetFile(const fs::path& path)
    : path_(fs::is_symlink(path) ? fs::weakly_canonical(path) : path), known_(mark()),
      noticed_(known_) {}

const fs::path& SheetFile::path() const {
    return path_;
}

bool SheetFile::exists() const {
    std::error_code unreadable;
    return fs::exists(path_, unreadable);
}

bool SheetFile::is_foreign() const {
    return exists() && mark() != known_;
}

bool SheetFile::has_news() const {
    return is_foreign() && mark() != noticed_;
}

void SheetFile::notice_change() {
    noticed_ = mark();
}

Sheet SheetFile::load() {
    notice_change();
    Sheet sheet = read_sheet(path_);
    known_ = noticed_;
    return sheet;
}

void SheetFile::save(const Sheet& sheet) {
    benday::write_file(path_, format_sheet(sheet));
    known_ = mark();
}

SheetFile::Mark SheetFile::mark() const {
    std::error_code missing;
    return {fs::last_write_time(path_, missing), fs::file_size(path_, missing)};
}

} // namespace oddjobs::bag_drop

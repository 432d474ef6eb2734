#include "oddjobs/jobs/bag_drop/editor/sheet_file.hpp"

#include "oddjobs/profile/folders.hpp"

namespace oddjobs::bag_drop {

namespace fs = std::filesystem;

fs::path own_sheets_folder(const Folders& folders) {
    return folders.profile / "puzzles";
}

std::vector<fs::path> own_sheets(const Folders& folders) {
    constexpr std::array<std::string_view, 2> endings{".csv", ".tsv"};
    return own_files(own_sheets_folder(folders), endings);
}

fs::path save_own_sheet(const Folders& folders, const Sheet& sheet) {
    fs::path file = new_own_file(own_sheets_folder(folders), sheet.name, ".csv", "puzzle");
    std::error_code reported_by_saving;
    fs::create_directories(file.parent_path(), reported_by_saving);
    write_sheet(file, sheet);
    return file;
}

SheetFile::SheetFile(fs::path path) : path_(std::move(path)), known_(mark()), noticed_(known_) {}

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
    write_sheet(path_, sheet);
    known_ = mark();
}

SheetFile::Mark SheetFile::mark() const {
    std::error_code missing;
    return {fs::last_write_time(path_, missing), fs::file_size(path_, missing)};
}

} // namespace oddjobs::bag_drop

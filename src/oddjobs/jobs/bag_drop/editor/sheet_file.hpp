#pragma once

#include "oddjobs/jobs/bag_drop/board/sheet_text.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs::bag_drop {

/// Where a player's own sheets are.
std::filesystem::path own_sheets_folder(const Folders& folders);

/// The CSV files there, by name.
std::vector<std::filesystem::path> own_sheets(const Folders& folders);

/// Writes a sheet to a new file there that is named after it, and gives its path. Throws
/// `benday::Error`.
std::filesystem::path save_own_sheet(const Folders& folders, const Sheet& sheet);

/// A sheet's file, which other programs may write too.
class SheetFile {
public:
    /// The file need not exist yet.
    explicit SheetFile(std::filesystem::path path);

    const std::filesystem::path& path() const;
    bool exists() const;

    /// Whether it holds something other than what was last loaded or saved, which a save would
    /// lose.
    bool is_foreign() const;

    /// Whether it has been written since then, or since the last failed load or `notice_change`.
    bool has_news() const;
    void notice_change();

    /// Both throw `benday::Error`. A save that fails leaves the old file whole.
    Sheet load();
    void save(const Sheet& sheet);

private:
    using Mark = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    Mark mark() const;

    std::filesystem::path path_;
    Mark known_;
    Mark noticed_;
};

} // namespace oddjobs::bag_drop

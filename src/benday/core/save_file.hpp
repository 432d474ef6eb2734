#pragma once

#include "benday/core/report.hpp"

#include <filesystem>
#include <functional>

namespace benday {

/// A readable JSON file with a version, which loses at most its last write to a kill, a full disk
/// or damage, and only the one value to a mistake in it. Beside it lie NAME.backup, the last
/// content that loaded, and NAME.lock.
class SaveFile {
public:
    using Change = std::function<void(Report& document)>;

    struct Schema {
        /// The first takes version 1 to 2, and so on. Only ever add to the end.
        std::vector<Change> migrations;

        /// Throws an `Error` for a document of today's version that the program cannot use. The
        /// `EntryError` that an `Entry` throws costs only that value.
        std::function<void(const Report& document)> check;
    };

    /// What was done about a damaged or missing file, or one with bad values.
    struct Recovery {
        std::string cause;             ///< It names the file.
        std::filesystem::path kept_as; ///< A copy of the damaged file. Empty if there is none.
        bool from_backup = false;      ///< If not, the document starts afresh or is mended.
        /// Only the values that `cause` names were bad. Each is now the backup's, or left out.
        bool is_mended = false;
    };

    struct Loaded {
        Report document; ///< Of today's version. With no file it holds only that.
        std::optional<Recovery> recovery;
    };

    SaveFile(const std::filesystem::path& file, Schema schema);

    /// Brings the backup up to date, if it can. Throws `Error` if the file cannot be read, is over
    /// a megabyte, or is of a newer version.
    Loaded load() const;

    /// Loads, changes, checks and writes, while other programs wait their turn. Fields that the
    /// change leaves alone are kept. Throws `Error`, and then the file is as it was.
    Loaded update(const Change& change) const;

private:
    struct Reading;

    Reading read(const std::filesystem::path& file, const std::optional<Report>& spare) const;
    Loaded load_and_back_up(bool must_write) const;
    Loaded recover(const Reading& own, const Reading& backup, bool must_write) const;
    std::filesystem::path keep_damaged(const std::string& bytes) const;
    std::filesystem::path beside(std::string_view ending) const;
    int version() const;

    std::filesystem::path file_;
    Schema schema_;
};

} // namespace benday

#pragma once

#include "benday/core/report.hpp"

#include <filesystem>
#include <functional>

namespace benday {

/// A versioned, readable JSON file. A killed process, a full disk or corruption loses at most the
/// last write, and an invalid value loses only that value. Beside the file lie NAME.backup, the
/// last content that loaded, and NAME.lock.
class SaveFile {
public:
    using Change = std::function<void(Report& document)>;

    struct Schema {
        /// The first migration takes version 1 to 2, and so on. Only ever add to the end.
        std::vector<Change> migrations;

        /// Required. Throws an `Error` for a document of the current version that the program
        /// cannot use. An `EntryError`, as `Entry` throws, discards only the value that it names.
        std::function<void(const Report& document)> check;
    };

    /// What was done about a damaged or missing file, or one with bad values.
    struct Recovery {
        std::string cause;             ///< A message that names the file.
        std::filesystem::path kept_as; ///< A copy of the damaged file. Empty if there is none.
        bool from_backup = false;      ///< If false, the document is new or repaired.
        /// True if only the values that `cause` names were bad. Each of them now has the backup's
        /// value, or has been removed.
        bool is_mended = false;
    };

    struct Loaded {
        /// Migrated to the current version. With no file, it holds only "version".
        Report document;
        std::optional<Recovery> recovery;
    };

    SaveFile(const std::filesystem::path& file, Schema schema);

    /// Loads the file, and updates the backup if that can be written. Throws `Error` if the file
    /// cannot be read, is over a megabyte, or is of a newer version.
    Loaded load() const;

    /// Loads, changes, checks and writes the file, under a lock that other processes wait for.
    /// Fields that `change` leaves alone are kept. If it throws `Error`, the file is unchanged.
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

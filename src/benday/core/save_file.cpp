#include "benday/core/save_file.hpp"

#include "benday/core/entry.hpp"
#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/core/hash.hpp"
#include "benday/core/internal/posix_files.hpp"

#include <fmt/core.h>

#include <limits>

namespace benday {
namespace {

namespace fs = std::filesystem;

/// Removes what killed writers have left. Only the holder of the lock may.
void sweep_unfinished(const fs::path& file) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(file.parent_path(), ignored)) {
        const std::string name = entry.path().filename().string();
        if (name.starts_with(file.filename().string() + ".") && name.ends_with(".part")) {
            fs::remove(entry, ignored);
        }
    }
}

} // namespace

struct SaveFile::Reading {
    std::optional<std::string> bytes; ///< Empty if there is no such file.
    std::optional<Report> document;   ///< Empty if it cannot be used.
    std::string fault = "is missing";
};

SaveFile::SaveFile(const fs::path& file, Schema schema)
    : file_(fs::absolute(file)), schema_(std::move(schema)) {}

SaveFile::Loaded SaveFile::load() const {
    return choose(read(file_), false);
}

SaveFile::Loaded SaveFile::update(const Change& change) const {
    std::error_code reported_by_lock;
    fs::create_directories(file_.parent_path(), reported_by_lock);
    const FileLock lock(beside("lock"));
    sweep_unfinished(file_);

    const Reading own = read(file_);
    Loaded loaded = choose(own, true);
    change(loaded.document);
    schema_.check(loaded.document);

    // Only what has loaded is backed up, so damage never reaches both files.
    if (own.document && own.bytes) {
        write_file(beside("backup"), *own.bytes);
    }
    write_file(file_, loaded.document.readable_json());
    return loaded;
}

SaveFile::Reading SaveFile::read(const fs::path& file) const {
    Reading reading;
    std::error_code unknown;
    if (!fs::exists(file, unknown) && !unknown) {
        return reading;
    }
    const std::string& bytes = reading.bytes.emplace(read_bytes(file, megabyte));
    int written_by = 0;
    try {
        Report document = Report::parse(bytes);
        written_by = Entry(document)["version"].whole(1, std::numeric_limits<int>::max(), 0);
        if (written_by == 0) {
            throw Error("it has no version");
        }
        if (written_by <= version()) {
            for (int step = written_by; step < version(); ++step) {
                schema_.migrations[step - 1](document);
            }
            document["version"] = version();
            schema_.check(document);
            reading.document = std::move(document);
        }
    } catch (const Error& problem) {
        reading.fault = fmt::format("is damaged: {}", problem.what());
    }
    if (written_by > version()) {
        throw Error(
            file.string(),
            fmt::format(
                "is of version {}, which is newer than this program's {}; it is left untouched",
                written_by, version()));
    }
    return reading;
}

SaveFile::Loaded SaveFile::choose(const Reading& own, bool must_keep_damaged) const {
    if (own.document) {
        return {.document = *own.document};
    }
    const Reading backup = read(beside("backup"));
    Loaded loaded{.document = backup.document.value_or(Report::Fields{{"version", version()}})};
    if (!own.bytes && !backup.bytes) {
        return loaded;
    }
    Recovery recovery{.cause = fmt::format("{} {}", file_.string(), own.fault),
                      .from_backup = backup.document.has_value()};
    for (const Reading* reading : {&backup, &own}) {
        if (!reading->bytes || reading->document) {
            continue;
        }
        // Its name follows from its content, so the same damage is kept only once.
        constexpr std::size_t digits = 8;
        const fs::path copy =
            beside("damaged-" + hash_digits(hash_text(*reading->bytes)).substr(0, digits));
        try {
            write_file(copy, *reading->bytes);
            recovery.kept_as = copy;
        } catch (const Error&) {
            if (must_keep_damaged) {
                throw;
            }
        }
    }
    loaded.recovery = std::move(recovery);
    return loaded;
}

fs::path SaveFile::beside(std::string_view ending) const {
    return fmt::format("{}.{}", file_.string(), ending);
}

int SaveFile::version() const {
    return static_cast<int>(schema_.migrations.size()) + 1;
}

} // namespace benday

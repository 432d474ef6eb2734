#include "benday/core/save_file.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/entry.hpp"
#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/core/hash.hpp"
#include "benday/core/internal/posix_files.hpp"
#include "benday/core/report.hpp"
#include "benday/core/text.hpp"

#include <fmt/format.h>

#include <functional>
#include <limits>
#include <optional>
#include <set>

namespace benday {
namespace {

using KeyPath = std::span<const std::string_view>;

/// Null if the path leads through a list, whose items need not match another document's.
const Report* field_at(const Report& document, KeyPath path) {
    const Report* field = &document;
    for (const std::string_view name : path) {
        field = field != nullptr ? field->find(name) : nullptr;
    }
    return field;
}

/// Sets the value at a path or, given null, removes it. Returns false if there is none.
bool replace_at(Report& parent, KeyPath path, const Report* value) {
    if (path.empty()) {
        return false;
    }
    const KeyPath rest = path.subspan(1);
    if (auto* list = std::get_if<Report::List>(&parent.value())) {
        const int index = parse_int(path.front()).value_or(0) - 1;
        if (index < 0 || index >= std::ssize(*list)) {
            return false;
        }
        if (!rest.empty()) {
            return replace_at((*list)[index], rest, value);
        }
        list->erase(list->begin() + index);
    } else if (parent.find(path.front()) == nullptr) {
        return false;
    } else if (!rest.empty()) {
        return replace_at(parent[path.front()], rest, value);
    } else if (value != nullptr) {
        parent[path.front()] = *value;
    } else {
        parent.erase(path.front());
    }
    return true;
}

/// Takes out each value that `check` refuses with an `EntryError`, and returns those messages. A
/// field gets the value that `spare` has there, if that passes. Throws any other `Error` of the
/// check's, and the mistake that follows the first hundred.
std::vector<std::string> repair(Report& document, const std::optional<Report>& spare,
                                const std::function<void(const Report&)>& check) {
    constexpr std::size_t most_mistakes = 100;
    std::vector<std::string> mistakes;
    std::set<std::string> replaced;
    while (true) {
        try {
            check(document);
            return mistakes;
        } catch (const EntryError& mistake) {
            const std::vector<std::string_view> path = split(mistake.key(), ".");
            const bool may_replace = spare && replaced.insert(mistake.key()).second;
            if (mistakes.size() == most_mistakes ||
                !replace_at(document, path, may_replace ? field_at(*spare, path) : nullptr)) {
                throw;
            }
            mistakes.emplace_back(mistake.what());
        }
    }
}

namespace fs = std::filesystem;

constexpr std::size_t largest_save = megabyte;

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

void write_if_different(const fs::path& file, const std::string& bytes) {
    std::error_code missing;
    if (fs::file_size(file, missing) != bytes.size() || read_bytes(file, bytes.size()) != bytes) {
        write_file(file, bytes);
    }
}

void try_writing(bool must_succeed, const std::function<void()>& write) {
    try {
        write();
    } catch (const Error&) {
        if (must_succeed) {
            throw;
        }
    }
}

} // namespace

struct SaveFile::Reading {
    std::optional<std::string> bytes;  ///< Empty if there is no such file.
    std::optional<Report> document;    ///< Empty if it cannot be used.
    std::vector<std::string> mistakes; ///< Of the values that were mended.
    std::string fault = "is missing";
};

SaveFile::SaveFile(const fs::path& file, Schema schema)
    : file_(fs::absolute(file)), schema_(std::move(schema)) {
    BENDAY_ASSERT(schema_.check != nullptr);
}

SaveFile::Loaded SaveFile::load() const {
    std::optional<FileLock> lock;
    if (std::error_code missing; fs::exists(file_, missing)) {
        // A folder that cannot be written can still be read.
        try_writing(false, [&] { lock.emplace(beside("lock")); });
    }
    return load_and_back_up(false);
}

SaveFile::Loaded SaveFile::update(const Change& change) const {
    std::error_code reported_by_lock;
    fs::create_directories(file_.parent_path(), reported_by_lock);
    const FileLock lock(beside("lock"));
    sweep_unfinished(file_);
    if (const fs::path target = follow_links(file_); target != file_) {
        sweep_unfinished(target);
    }

    Loaded loaded = load_and_back_up(true);
    change(loaded.document);
    schema_.check(loaded.document);

    const std::string text = loaded.document.readable_json();
    if (text.size() > largest_save) {
        throw Error(file_.string(), fmt::format("cannot be written: it would be over the limit of "
                                                "{} bytes",
                                                largest_save));
    }
    write_file(file_, text);
    return loaded;
}

SaveFile::Reading SaveFile::read(const fs::path& file, const std::optional<Report>& spare) const {
    Reading reading;
    std::error_code unknown;
    if (!fs::exists(file, unknown) && !unknown) {
        return reading;
    }
    const std::string& bytes = reading.bytes.emplace(read_bytes(file, largest_save));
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
            reading.mistakes = repair(document, spare, schema_.check);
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

/// With `must_write`, it fails if a damaged file cannot be kept.
SaveFile::Loaded SaveFile::load_and_back_up(bool must_write) const {
    Reading own = read(file_, std::nullopt);
    Loaded loaded;
    if (own.document && own.mistakes.empty()) {
        loaded.document = *own.document;
    } else {
        const Reading backup = read(beside("backup"), std::nullopt);
        if (own.bytes && backup.document) {
            own = read(file_, backup.document);
        }
        loaded = recover(own, backup, must_write);
    }

    // Only what has loaded is backed up, so damage never reaches both files.
    if (own.document && own.bytes) {
        const std::string text = own.mistakes.empty() ? *own.bytes : own.document->readable_json();
        // A backup that cannot be written is no reason to lose the change too.
        try_writing(false, [&] { write_if_different(beside("backup"), text); });
    }
    return loaded;
}

SaveFile::Loaded SaveFile::recover(const Reading& own, const Reading& backup,
                                   bool must_write) const {
    Loaded loaded{.document = own.document.value_or(
                      backup.document.value_or(Report::Fields{{"version", version()}}))};
    if (!own.bytes && !backup.bytes) {
        return loaded;
    }
    Recovery recovery{
        .cause = own.document ? fmt::format("{}: {}", file_.string(), fmt::join(own.mistakes, "; "))
                              : fmt::format("{} {}", file_.string(), own.fault),
        .from_backup = !own.document && backup.document,
        .is_mended = own.document.has_value()};
    for (const Reading* reading : {&backup, &own}) {
        if (reading->bytes && (!reading->document || !reading->mistakes.empty())) {
            try_writing(must_write, [&] { recovery.kept_as = keep_damaged(*reading->bytes); });
        }
    }
    loaded.recovery = std::move(recovery);
    return loaded;
}

/// The copy's name follows from its content, so the same damage is kept only once.
fs::path SaveFile::keep_damaged(const std::string& bytes) const {
    constexpr std::size_t digits = 8;
    fs::path copy = beside("damaged-" + hash_digits(hash_text(bytes)).substr(0, digits));
    write_if_different(copy, bytes);
    return copy;
}

fs::path SaveFile::beside(std::string_view ending) const {
    return fmt::format("{}.{}", file_.string(), ending);
}

int SaveFile::version() const {
    return static_cast<int>(schema_.migrations.size()) + 1;
}

} // namespace benday

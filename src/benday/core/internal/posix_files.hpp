#pragma once

#include <cstdio>
#include <filesystem>

namespace benday {

// What safe files need beyond the standard library. A call that gives false has set `errno`.

/// Waits until what has been flushed is on the disk.
bool sync_file(std::FILE* file);

/// Without this, a power cut could undo a rename. Some file systems cannot do it, which is no harm.
void sync_folder(const std::filesystem::path& folder);

bool may_write(const std::filesystem::path& file_or_folder);

int process_number();

/// Makes a new folder, which only this user may enter, in `$TMPDIR` or else /tmp. Throws `Error`.
std::filesystem::path make_temporary_folder();

/// Waits for its turn. The system lets go of it if its holder is killed.
class FileLock {
public:
    /// Throws `Error`, also if its turn has not come after ten seconds.
    explicit FileLock(const std::filesystem::path& file);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    int handle_;
};

} // namespace benday

#include "benday/core/internal/posix_files.hpp"

#include "benday/core/error.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

namespace benday {

bool sync_file(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

void sync_folder(const std::filesystem::path& folder) {
    const int handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle >= 0) {
        fsync(handle);
        close(handle);
    }
}

bool may_write_in(const std::filesystem::path& folder) {
    return access(folder.c_str(), W_OK) == 0;
}

int process_number() {
    return getpid();
}

FileLock::FileLock(const std::filesystem::path& file)
    : handle_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (handle_ < 0 || flock(handle_, LOCK_EX) != 0) {
        const std::string cause = std::strerror(errno);
        close(handle_);
        throw Error(file.string(), "cannot be written: " + cause);
    }
}

FileLock::~FileLock() {
    close(handle_);
}

} // namespace benday

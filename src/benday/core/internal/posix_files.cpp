#include "benday/core/internal/posix_files.hpp"

#include "benday/core/error.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <string>
#include <thread>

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

bool may_write(const std::filesystem::path& file_or_folder) {
    return access(file_or_folder.c_str(), W_OK) == 0;
}

int process_number() {
    return getpid();
}

std::filesystem::path make_temporary_folder() {
    const char* chosen = std::getenv("TMPDIR");
    const std::filesystem::path parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
    std::string name = (parent / "benday-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
        throw Error(parent.string(), "no temporary folder can be made here");
    }
    return name;
}

FileLock::FileLock(const std::filesystem::path& file)
    : handle_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 10s;
    while (handle_ < 0 || flock(handle_, LOCK_EX | LOCK_NB) != 0) {
        const bool is_taken = handle_ >= 0 && errno == EWOULDBLOCK;
        if (!is_taken || std::chrono::steady_clock::now() > deadline) {
            const std::string cause = is_taken ? "another program holds it" : std::strerror(errno);
            close(handle_);
            throw Error(file.string(), "cannot be written: " + cause);
        }
        std::this_thread::sleep_for(1ms);
    }
}

FileLock::~FileLock() {
    close(handle_);
}

} // namespace benday

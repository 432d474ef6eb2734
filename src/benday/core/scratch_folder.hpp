#pragma once

#include <filesystem>

namespace benday {

/// A new temporary folder. The destructor deletes it with all its contents.
class ScratchFolder {
public:
    /// Throws `Error` if the folder cannot be made.
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const;

private:
    std::filesystem::path path_;
};

} // namespace benday

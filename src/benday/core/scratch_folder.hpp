#pragma once

#include <filesystem>

namespace benday {

/// A new folder among the system's temporary files, which goes with the object.
class ScratchFolder {
public:
    /// Throws `Error` if none can be made.
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const;

private:
    std::filesystem::path path_;
};

} // namespace benday

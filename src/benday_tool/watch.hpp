#pragma once

#include <filesystem>
#include <map>
#include <vector>

namespace benday::tool {

/// Tells when files have been saved anew. A folder stands for the files in it.
class Watch {
public:
    Watch() = default;
    explicit Watch(std::vector<std::filesystem::path> paths);

    /// Call it a few times a second. It says yes once for each change, as soon as two calls have
    /// seen the same, so that a file is not read while it is being written.
    bool has_changed();

private:
    using Stamps =
        std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    Stamps look() const;

    std::vector<std::filesystem::path> paths_;
    Stamps reported_;
    Stamps last_seen_;
};

} // namespace benday::tool

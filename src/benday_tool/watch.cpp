#include "benday_tool/watch.hpp"

#include <utility>

namespace benday::tool {

namespace fs = std::filesystem;

Watch::Watch(std::vector<fs::path> paths)
    : paths_(std::move(paths)), reported_(look()), last_seen_(reported_) {}

bool Watch::has_changed() {
    const Stamps before = std::exchange(last_seen_, look());
    return before == last_seen_ && std::exchange(reported_, last_seen_) != last_seen_;
}

Watch::Stamps Watch::look() const {
    // A file that is gone has a stamp too.
    std::error_code ignored;
    Stamps stamps;
    const auto stamp = [&](const fs::path& file) {
        stamps[file] = {fs::last_write_time(file, ignored), fs::file_size(file, ignored)};
    };
    for (const fs::path& path : paths_) {
        stamp(path);
        for (const fs::directory_entry& entry : fs::directory_iterator(path, ignored)) {
            stamp(entry.path());
        }
    }
    return stamps;
}

} // namespace benday::tool

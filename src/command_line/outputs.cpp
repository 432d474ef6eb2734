#include "command_line/outputs.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"

namespace command_line {

void require_output(const std::filesystem::path& file,
                    std::span<const std::filesystem::path> inputs) {
    for (const std::filesystem::path& input : inputs) {
        if (benday::is_same_file(file, input)) {
            throw benday::Error(file.string(),
                                "this command reads it, and so does not write over it; give the "
                                "output another name");
        }
    }
    benday::require_writable(file);
}

void require_new(const std::filesystem::path& file, bool is_forced) {
    if (std::error_code missing; !is_forced && std::filesystem::exists(file, missing)) {
        throw benday::Error(file.string(), "exists already; --force replaces it");
    }
    benday::require_writable(file);
}

} // namespace command_line

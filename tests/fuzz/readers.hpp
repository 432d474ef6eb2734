#pragma once

#include <filesystem>
#include <ostream>
#include <span>
#include <string_view>
#include <vector>

namespace oddjobs {

/// One of the formats that we read ourselves, and what must hold of whatever it accepts.
struct Reader {
    std::string_view name;
    std::string_view folder; ///< Of good files, in the checkout.
    std::string_view ending;

    /// Throws `benday::Error` for a bad file. Any other exception is a bug.
    void (*read)(const std::filesystem::path& file);

    std::vector<std::filesystem::path> samples() const;

    friend std::ostream& operator<<(std::ostream& stream, const Reader& reader) {
        return stream << reader.name;
    }
};

std::span<const Reader> readers();

} // namespace oddjobs

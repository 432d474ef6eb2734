#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

namespace benday {

/// Reads a designer's numbers from TOML files. Every failure throws an `Error` that names the file,
/// the line and the key.
class TuningReader {
public:
    /// The first file holds every key. Each later one overrides those that it has.
    explicit TuningReader(std::span<const std::filesystem::path> files);
    ~TuningReader();

    /// `key` is a dotted path, such as "truck.speed". Both bounds are allowed.
    float number(std::string_view key, float least, float most);
    int whole(std::string_view key, int least, int most);

    /// Of a time that the file gives in seconds, as the bounds do.
    int ticks(std::string_view key, float least, float most);

    /// Call it last. It refuses keys that nothing has read, which are most often misspelt.
    void refuse_unread() const;

    /// Covers the values read, so comments and layout do not change it.
    std::uint64_t hash() const;

private:
    struct Files;
    std::unique_ptr<Files> files_;
};

} // namespace benday

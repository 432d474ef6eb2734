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
    /// There must be at least one file. The first holds every key, and each later one overrides the
    /// keys that it has.
    explicit TuningReader(std::span<const std::filesystem::path> files);
    ~TuningReader();

    /// `key` is a dotted path, such as "truck.speed". Both bounds are inclusive.
    float number(std::string_view key, float least, float most);
    int whole(std::string_view key, int least, int most);

    /// Reads a time in seconds, and returns it in ticks. The bounds are in seconds too.
    int ticks(std::string_view key, float least, float most);

    /// Throws `Error` for a key that nothing has read, which is most often misspelt. Call it last.
    void refuse_unread() const;

    /// A hash of the values read. Comments and layout do not change it.
    std::uint64_t hash() const;

private:
    struct Files;
    std::unique_ptr<Files> files_;
};

} // namespace benday

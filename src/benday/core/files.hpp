#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace benday {

constexpr std::size_t megabyte = 1'000'000;

/// Throws `Error` if the file cannot be read, or is longer than `most_bytes`.
std::string read_bytes(const std::filesystem::path& file, std::size_t most_bytes);

/// Reads a UTF-8 file, without any byte-order mark. Throws `Error` if the file cannot be read, is
/// not UTF-8, or is longer than `most_bytes`.
std::string read_text(const std::filesystem::path& file, std::size_t most_bytes);

/// Writes atomically: to a temporary file, which is synced and renamed, so that a crash or a full
/// disk leaves the old file whole. Symbolic links are followed, and the file keeps its permissions.
/// Throws `Error` on failure, and for a read-only file.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Throws the `Error` that `write_file` would for a read-only file or a missing or locked folder,
/// and changes nothing. Call it before long work whose result would otherwise be lost.
void require_writable(const std::filesystem::path& file);

/// The target of a symbolic link, which need not exist. Any other path is returned as it is. Throws
/// `Error` for a cycle of links.
std::filesystem::path follow_links(const std::filesystem::path& file);

/// Whether two paths name the same file, which need not exist yet.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

} // namespace benday

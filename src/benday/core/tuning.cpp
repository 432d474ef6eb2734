#include "benday/core/tuning.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/core/hash.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <map>

namespace benday {
namespace {

struct Entry {
    std::string file;
    int line = 0;
    std::optional<double> number;
    bool read = false;
};

using Entries = std::map<std::string, Entry, std::less<>>;

void collect(const toml::table& table, const std::string& prefix, const std::string& file,
             Entries& entries) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + lower_case(name.str());
        if (const toml::table* inner = node.as_table()) {
            collect(*inner, key + ".", file, entries);
            continue;
        }
        const int line = static_cast<int>(node.source().begin.line);
        const auto earlier = entries.find(key);
        if (earlier != entries.end() && earlier->second.file == file) {
            throw Error(file, line, fmt::format("{} is given twice", key));
        }
        entries[key] = {.file = file, .line = line, .number = node.value<double>()};
    }
}

toml::table parse(const std::filesystem::path& file) {
    const std::string text = read_text(file, megabyte);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& problem) {
        const int line = static_cast<int>(problem.source().begin.line);
        throw Error(file.string(), line, problem.description());
    }
}

} // namespace

struct TuningReader::Files {
    std::string first;
    Entries entries;
    Hasher hasher;
};

TuningReader::TuningReader(std::span<const std::filesystem::path> files)
    : files_(std::make_unique<Files>()) {
    files_->first = files.front().string();
    for (const std::filesystem::path& file : files) {
        collect(parse(file), "", file.string(), files_->entries);
    }
}

TuningReader::~TuningReader() = default;

float TuningReader::number(std::string_view key, float least, float most) {
    const auto found = files_->entries.find(key);
    if (found == files_->entries.end()) {
        throw Error(files_->first, fmt::format("{} is missing", key));
    }
    Entry& entry = found->second;
    entry.read = true;
    const auto value = static_cast<float>(entry.number.value_or(0));
    const bool in_range = value >= least && value <= most;
    if (!entry.number || !in_range) {
        const std::string cause =
            fmt::format("{} must be a number from {} to {}", key, least, most);
        throw Error(entry.file, entry.line, cause);
    }
    files_->hasher.add(key, value);
    return value;
}

int TuningReader::whole(std::string_view key, int least, int most) {
    const float value = number(key, static_cast<float>(least), static_cast<float>(most));
    const int rounded = static_cast<int>(value);
    if (static_cast<float>(rounded) != value) {
        const Entry& entry = files_->entries.find(key)->second;
        throw Error(entry.file, entry.line, fmt::format("{} must be a whole number", key));
    }
    return rounded;
}

void TuningReader::refuse_unread() const {
    for (const auto& [key, entry] : files_->entries) {
        if (!entry.read) {
            throw Error(entry.file, entry.line, fmt::format("{} is not a known key", excerpt(key)));
        }
    }
}

std::uint64_t TuningReader::hash() const {
    return files_->hasher.result();
}

} // namespace benday

#include "benday/core/tuning.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"
#include "benday/core/hash.hpp"
#include "benday/core/toml_file.hpp"

namespace benday {

struct TuningReader::Files {
    /// From the last file that has it.
    Entry find(std::string_view key) const {
        Entry found = layers.front()[key];
        for (const TomlFile& layer : layers) {
            if (layer[key].exists()) {
                found = layer[key];
            }
        }
        if (!found.exists()) {
            throw found.mistake("is missing");
        }
        return found;
    }

    std::vector<TomlFile> layers;
    Hasher hasher;
};

TuningReader::TuningReader(std::span<const std::filesystem::path> files)
    : files_(std::make_unique<Files>()) {
    BENDAY_ASSERT(!files.empty());
    for (const std::filesystem::path& file : files) {
        files_->layers.emplace_back(file);
    }
}

TuningReader::~TuningReader() = default;

float TuningReader::number(std::string_view key, float least, float most) {
    const float value = files_->find(key).number(least, most, 0);
    files_->hasher.add(key, value);
    return value;
}

int TuningReader::whole(std::string_view key, int least, int most) {
    const float value = number(key, static_cast<float>(least), static_cast<float>(most));
    const int rounded = static_cast<int>(value);
    if (static_cast<float>(rounded) != value) {
        throw files_->find(key).mistake("must be a whole number");
    }
    return rounded;
}

int TuningReader::ticks(std::string_view key, float least, float most) {
    return to_ticks(number(key, least, most));
}

void TuningReader::refuse_unread() const {
    for (const TomlFile& layer : files_->layers) {
        layer.refuse_unread();
    }
}

std::uint64_t TuningReader::hash() const {
    return files_->hasher.result();
}

} // namespace benday

#pragma once

#include "benday/core/toml_file.hpp"
#include "benday/scene/look.hpp"

#include <variant>

namespace benday {

constexpr int look_format = 1;
constexpr std::array<std::string_view, 3> look_names{"comic", "dusk", "plain"};

/// One parameter of a look, under its key in a file.
struct LookSetting {
    std::string_view key;
    std::variant<bool*, int*, float*, vec2*, vec3*, Colour*> value;
    float least = 0;
    float most = 1;
};

/// All of them, in the order of a file. They point into the look.
std::vector<LookSetting> settings_of(Look& look);

/// The settings that a look file names, to be laid over any look.
class LookChanges {
public:
    LookChanges() = default;

    /// Throws an `Error` that names the file, the line and the key of a mistake.
    explicit LookChanges(const TomlFile& file);

    void apply_to(Look& look) const;

private:
    Look values_;
    std::vector<std::size_t> changed_;
};

/// One of `look_names`. Throws `Error` for any other.
Look built_in_look(std::string_view name);

/// The file's changes, over the look that it is based on. Throws `Error`.
Look load_look(const std::filesystem::path& file);

/// Sets one value from text as people type it: `2`, `false`, `#ff5a3c` or `0,1,0`. Throws `Error`.
void change_look(Look& look, std::string_view key, std::string_view value);

/// A file that has every setting, each with its explanation.
TomlFile look_as_file(Look look);

} // namespace benday

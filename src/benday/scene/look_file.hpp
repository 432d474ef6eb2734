#pragma once

#include "benday/core/toml_file.hpp"
#include "benday/scene/look.hpp"

#include <variant>

namespace benday {

constexpr int look_format = 1;
constexpr std::array<std::string_view, 3> look_names{"comic", "dusk", "plain"};

/// One parameter of a look, with its key in a look file and its range.
struct LookSetting {
    std::string_view key;
    std::variant<bool*, int*, float*, vec2*, vec3*, Colour*> value;
    float least = 0;
    float most = 1;
};

/// Every setting, in the order of a look file. The values point into `look`.
std::vector<LookSetting> settings_of(Look& look);

/// The settings that a look file names, which can be applied to any look.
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

/// The built-in look with one of `look_names`. Throws `Error` for any other name.
Look built_in_look(std::string_view name);

/// Loads a look file: its changes, applied to the look that it is based on. Throws `Error`.
Look load_look(const std::filesystem::path& file);

/// Sets one value from text as people type it: `2`, `false`, `#ff5a3c` or `0,1,0`. Throws `Error`.
void change_look(Look& look, std::string_view key, std::string_view value);

/// A look file that has every setting, each with a comment that explains it.
TomlFile look_as_file(Look look);

} // namespace benday

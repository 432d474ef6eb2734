#pragma once

#include "benday/core/toml_file.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs {

/// A job's, the shop's or a look's.
std::vector<std::string_view> tuning_sheet_names();

/// The game's own values, and the player's file of changes to them.
class TuningSheet {
public:
    /// If the player's file is not TOML it shows the usual values, and refuses changes.
    TuningSheet(Folders folders, std::string_view name);

    /// The tables, and the keys of one, in the file's order.
    std::vector<std::string> sections() const;
    std::vector<std::string> keys_in(const std::string& section) const;

    /// As TOML.
    std::string value(const std::string& key) const;
    std::string usual_value(const std::string& key) const;
    std::string explanation(const std::string& key) const;

    /// The value one notch up or down. Empty if it is no number and no switch.
    std::optional<std::string> stepped(const std::string& key, int step) const;

    /// Writes the player's file, which keeps only what differs from the usual, and its comments.
    /// Throws `benday::Error` if the game would refuse the value, and then nothing has changed.
    void set(const std::string& key, const std::string& typed);

    /// Within the profile.
    const std::filesystem::path& file() const;

    bool is_look() const;

private:
    std::string checked_literal(const std::string& key, const std::string& typed) const;
    void check_tuning(const benday::TomlFile& changed) const;

    Folders folders_;
    std::string name_;
    std::filesystem::path file_;
    benday::TomlFile usual_;
    benday::TomlFile own_;
};

} // namespace oddjobs

#pragma once

#include "oddjobs/career/save.hpp"
#include "oddjobs/profile/languages.hpp"
#include "oddjobs/profile/stored.hpp"
#include "oddjobs/profile/warnings.hpp"
#include "oddjobs/screens/preferences.hpp"

#include <optional>
#include <string>
#include <vector>

namespace oddjobs {

/// The players' own files, and the settings that hold only until the game is closed.
struct Profile {
    /// Throws `benday::Error` if the game's own files cannot be read.
    explicit Profile(const Folders& where);

    /// Hears of a file that is at fault, and adds it to `faults`.
    FaultHandler fault_handler();

    /// The code of the language that the game speaks now.
    std::string language() const;
    const benday::Locale& locale() const;

    bool is_full_screen() const;
    void toggle_full_screen();

    /// Another at every call.
    std::string new_seed();

    std::vector<std::string> faults; ///< About files that are left out. They are still to be told.
    Folders folders;
    Languages languages;
    Stored<Preferences> preferences;
    Stored<Save> save;

    // From the command line or from Steam. Each replaces its preference until the player changes
    // that.
    std::optional<std::string> given_language;
    std::optional<benday::Quality> given_quality;
    bool is_in_big_picture = false;

    std::string system_language = "en";
    std::string last_seed; ///< The first is from the clock, and each gives the next.
};

} // namespace oddjobs

#pragma once

#include "benday/ui/fonts.hpp"
#include "benday/ui/locale.hpp"
#include "oddjobs/profile/folders.hpp"

#include <span>

namespace oddjobs {

/// Every *.locale file of the game's and of the player's.
class Languages {
public:
    struct Language {
        benday::Locale own;    ///< Only what its files say.
        benday::Locale locale; ///< That, over English.

        /// Empty if all of its own texts can be drawn on this machine.
        std::optional<benday::MissingFonts> missing_fonts() const;
    };

    /// Throws `benday::Error` only if the game's own English cannot be read.
    explicit Languages(const Folders& folders);

    /// By code, in lower case.
    const std::map<std::string, Language>& all() const;

    /// Throws the `benday::Error` of a file that did not load, or one that lists the codes.
    const benday::Locale& locale(const std::string& code) const;

    /// The code of the first of those that there is, or else "en". "pt_BR" also finds "pt-br".
    std::string first_of(std::span<const std::string> wanted) const;

    /// The English keys that a language lacks.
    std::vector<std::string> missing_from(const Language& language) const;

    /// The messages of the files that did not load, by code.
    const std::map<std::string, std::string>& faults() const;

private:
    std::map<std::string, Language> languages_;
    std::map<std::string, std::string> faults_;
};

benday::Locale load_locale(const Folders& folders, const std::string& code);

} // namespace oddjobs

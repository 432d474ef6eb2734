#pragma once

#include "benday/core/entry.hpp"
#include "benday/core/save_file.hpp"
#include "benday/platform/bindings.hpp"
#include "benday/scene/look.hpp"
#include "benday/ui/canvas.hpp"

namespace oddjobs {

constexpr int loudest = 10;
constexpr std::array<std::string_view, 4> quality_choices{"auto", "low", "medium", "high"};
constexpr std::array<std::string_view, 3> text_size_choices{"normal", "large", "huge"};
constexpr std::array<std::string_view, 4> dot_size_choices{"fine", "normal", "coarse", "none"};
constexpr std::array<std::string_view, 3> season_choices{"calendar", "summer", "winter"};

/// The options. They belong to a machine and not to its players' progress, so they have a file of
/// their own. Each choice is an index into its list.
struct Preferences {
    std::string language; ///< Empty for the system's.
    int effects_volume = 8;
    int music_volume = 6;
    bool full_screen = false;
    int quality = 0;
    int text_size = 0;
    int dot_size = 1;
    bool less_motion = false;
    bool flashes = true;
    int rumble = 7;      ///< Up to `loudest`.
    bool replays = true; ///< Whether a level's best moment plays again as it ends.
    bool tools = false;  ///< Whether the save editor, tuning and debug views are offered.
    int season = 0;
    bool bots = true;
    bool accidents = true; ///< Whether players who work together can knock each other over.
    bool discord = true;
    std::string discord_app_id;
    benday::Bindings bindings;

    static constexpr std::string_view file_name = "settings.json";
    static benday::SaveFile::Schema schema();
    static Preferences read(const benday::Entry& document);
    void write(benday::Report& document) const;

    /// Takes those of the bindings that differ from `before`.
    void rebind(const benday::Bindings& before, const benday::Bindings& now);

    /// Empty for whatever suits the machine.
    std::optional<benday::Quality> fixed_quality() const;

    float magnification() const;

    /// Magnifies a canvas by that, as far as leaves it as wide as 4:3 is, for which all is laid
    /// out.
    void fit_text(benday::Canvas& canvas) const;
    void set_dots(benday::Look& look) const;

    /// ODDJOBS_DISCORD_APP_ID, or else the setting. Empty if neither names an application.
    std::string discord_application() const;

    /// Winter in December, unless one is chosen.
    std::string season_now() const;
};

} // namespace oddjobs

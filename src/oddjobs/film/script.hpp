#pragma once

#include "benday/play/recording.hpp"
#include "benday/scene/look.hpp"
#include "benday/scene/rail.hpp"
#include "oddjobs/art/figure_pose.hpp"

#include <functional>
#include <memory>
#include <variant>

namespace oddjobs::film {

using benday::Colour;
using benday::vec2;
using benday::vec3;

constexpr int script_format = 1;

/// Seconds, from the start of a shot.
struct Span {
    /// From 0 to 1.
    float progress(float seconds) const;

    float starts = 0;
    float ends = 0;
};

/// A prop or an actor, or several alike.
struct Part {
    std::string name;
    std::vector<vec2> path; ///< With one point it stands still.
    Span moves;
    float height = 0;
    float yaw = 0;  ///< Of one that stands still.
    float spin = 0; ///< Degrees a second.
    vec3 size{1};
    Colour colour;
    art::Gesture gesture = art::Gesture::none;
    int count = 1;
    vec2 spread{}; ///< How far from its place each of several may be.
    std::string seed;
    std::string source; ///< Its place in the script, such as "film.toml:3: shot.1.prop.1".
};

class SetStreets;
using MakeStreets = std::function<std::unique_ptr<SetStreets>(const std::string& seed)>;

struct StagedSet {
    MakeStreets streets; ///< Empty for a bare floor.
    std::string seed;
    Colour floor;
    Colour background;
    benday::Look look;
    std::vector<Part> parts;
};

/// Bots play it, unless it is recorded.
struct Play {
    benday::Recording recording;
    bool is_recorded = false;
    float from = 0; ///< Seconds into the game.
    bool hud = false;
    std::string source;         ///< As in `Part`.
    std::filesystem::path file; ///< Of the recording or the map, if there is one.
};

struct Caption {
    enum class Style { caption, tag, news, title, speech, logo };

    std::string text;
    std::string kicker; ///< The small line above the news, or under a title.
    Style style = Style::caption;
    Span shows;
    vec2 at{};          ///< Shares of the picture's width and height.
    std::string source; ///< As in `Part`.
};

struct Cue {
    std::string sound;
    float at = 0;
};

struct Shot {
    float seconds = 0;
    std::variant<Play, StagedSet> subject;
    std::optional<benday::Rail> rail; ///< In a game it is measured from what the camera follows.
    std::vector<Caption> captions;
    std::vector<Cue> cues;
    std::string music;
    float fade_in = 0;
    float fade_out = 0;
    bool is_on_page = false;
};

struct Script {
    benday::ivec2 size{1280, 720};
    int fps = 30;
    std::vector<Shot> shots;
};

/// The sounds and tunes that a script may name.
struct Sounds {
    std::vector<std::string> effects;
    std::vector<std::string> tunes;
};

/// Throws a `benday::Error` that names the file, the line and the cause.
Script read_script(const std::filesystem::path& file, const Sounds& sounds);

} // namespace oddjobs::film

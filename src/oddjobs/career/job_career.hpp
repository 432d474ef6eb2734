#pragma once

#include "oddjobs/career/achievements.hpp"
#include "oddjobs/career/playlist.hpp"
#include "oddjobs/career/save.hpp"
#include "oddjobs/profile/folders.hpp"

#include <any>
#include <optional>
#include <vector>

namespace oddjobs {

/// How a job's progress lies in save.json. `read` and `write` are given the whole document.
struct SaveSection {
    std::string_view key; ///< The name of its object at the top level.

    /// Throws a `benday::Error` that names the key.
    void (*read)(const benday::Entry& document, Save& save) = nullptr;

    /// Sets the fields that it knows, and leaves others as they are.
    void (*write)(benday::Report& document, const Save& save) = nullptr;

    /// If set, it makes what a dotted key needs before `save set` can set it.
    void (*make_room_for)(benday::Report& document, std::string_view key) = nullptr;
};

/// For a type with a `key`, a static `read` of its own object, and a `write` of it.
template <typename Section>
SaveSection save_section() {
    return {
        .key = Section::key,
        .read = [](const benday::Entry& document,
                   Save& save) { save.section<Section>() = Section::read(document[Section::key]); },
        .write =
            [](benday::Report& document, const Save& save) {
                save.section<Section>().write(document[Section::key]);
            }};
}

/// A file of numbers in `tuning/`, which a player's own may be laid over.
struct TuningFile {
    std::string_view name; ///< Without its ending.

    /// Throws `benday::Error`. `OpenJobs::tuning` gives the value to the job's pages.
    std::any (*load)(const Folders& folders) = nullptr;
};

/// What a job adds to the players' progress.
struct JobCareer {
    SaveSection save;
    std::vector<Achievement> achievements;

    /// Shapes the job's round of a party night. It comes with the job's default options, four
    /// seats, and the night's seed, difficulty and season.
    void (*plan_party_round)(PartyRound& round, const PartyLap& lap) = nullptr;

    /// If set, it gives a party round's stars and credits, in place of the game's own.
    benday::Result (*score_party_round)(const benday::Result& result) = nullptr;

    std::vector<std::string_view> wages; ///< Its own keys under `[wages]` in tuning/wallet.toml.
    std::optional<Rack> rack;            ///< What the outfitters sell for it.

    /// If set, the job earns the crew its skins, in their order. This is how many it has earned.
    int (*skins_earned)(const Save& save) = nullptr;

    bool has_tuning = true; ///< Whether `open` reads a file in `tuning/` that has the job's name.
    std::vector<TuningFile> more_tuning;
};

} // namespace oddjobs

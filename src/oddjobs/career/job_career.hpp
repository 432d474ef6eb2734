#pragma once

#include "oddjobs/career/achievements.hpp"
#include "oddjobs/career/party/round_kind.hpp"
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

/// For a job with a cast of its own: moves a seat's part in it to and from a player's keeping.
struct SeatLooks {
    void (*store)(const Save& save, int seat, NamedTexts& looks) = nullptr;
    void (*wear)(Save& save, int seat, const NamedTexts& looks) = nullptr;
};

/// What a job adds to the players' progress.
struct JobCareer {
    SaveSection save;
    std::vector<Achievement> achievements;

    /// At least one must be each against all.
    std::vector<RoundKind> party_rounds;

    /// If set, it picks a party round's place and cast. The options have all else.
    void (*plan_party_round)(benday::Options& options, const RoundSetting& setting) = nullptr;

    std::optional<SeatLooks> looks;

    std::vector<std::string_view> wages; ///< Its own keys under `[wages]` in tuning/wallet.toml.
    std::optional<Rack> rack;            ///< What the outfitters sell for it.

    /// If set, the job earns the crew its skins, in their order. This is how many it has earned.
    int (*skins_earned)(const Save& save) = nullptr;

    bool has_tuning = true; ///< Whether `open` reads a file in `tuning/` that has the job's name.
    std::vector<TuningFile> more_tuning;
};

} // namespace oddjobs

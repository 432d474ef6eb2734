#pragma once

#include "benday/core/colour.hpp"
#include "benday/core/entry.hpp"
#include "benday/geometry/path.hpp"
#include "benday/play/options.hpp"
#include "oddjobs/jobs/sundae_drive/city/region.hpp"

namespace oddjobs::sundae_drive {

constexpr std::size_t longest_flavour_name = 60; ///< Bytes.

/// The first is there from the start, and the others are earned.
constexpr std::array<std::string_view, 6> livery_names{"mint",     "strawberry", "sunset",
                                                       "midnight", "panda",      "gold"};

struct Flavour {
    bool is_owned = false;
    int stock = 0;
    std::string name; ///< The players' own. If empty, the locale's.
    benday::Colour colour;
};

enum class OrderKind {
    party,  ///< Drive to `chunk`, and serve the guests.
    spread, ///< Sell `flavour` in so many regions.
    rush,   ///< Earn so many tips.
    throws, ///< Serve so many from the roof.
    explore ///< Find so many new regions.
};

struct Order {
    OrderKind kind = OrderKind::party;
    int need = 1;
    int have = 0;
    int reward = 0;
    int flavour = 0;
    Chunk chunk{};
};

/// All that outlasts a drive. Money is in whole dollars.
struct Progress {
    int money = 0;
    int sold = 0;
    int run_over = 0;
    int metres = 0;
    int orders_done = 0;

    std::array<Flavour, flavour_count> flavours;
    int freezer = 0; ///< Times that it was made bigger.
    int jingle = 0;  ///< Times that it was made louder.
    int livery = 0;

    int day = 0; ///< From 0.
    int ticks_today = 0;
    std::vector<Order> orders;

    Chunk chunk{};
    std::optional<benday::Pose> parked; ///< In that chunk. If empty, at the first depot.
    std::vector<RegionId> regions;      ///< Those found, oldest first.
    std::vector<RegionId> landmarks;    ///< Those whose landmark was found.

    /// What is missing is as on the first day. Throws a `benday::Error` that names the key.
    static Progress read(const benday::Entry& entry);

    /// Sets the fields that it knows, and leaves others as they are.
    void write(benday::Report& to) const;
};

/// A game starts from the JSON in its option `progress`, so a recording carries it.
Progress read_progress(const benday::Options& options);
void write_progress(benday::Options& options, const Progress& progress);

} // namespace oddjobs::sundae_drive

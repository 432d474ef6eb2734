#pragma once

#include "benday/core/colour.hpp"
#include "benday/core/entry.hpp"
#include "benday/core/fields.hpp"
#include "benday/geometry/path.hpp"
#include "benday/play/extra.hpp"
#include "oddjobs/jobs/sundae_drive/city/region.hpp"

namespace oddjobs::sundae_drive {

constexpr std::size_t longest_flavour_name = 60; ///< Bytes.
constexpr int largest_count = 999'999'999; ///< Of dollars, or of anything else that is counted.
constexpr int most_upgrades = 4;           ///< Of the freezer, and of the jingle.
constexpr int orders_a_day = 3;
constexpr int largest_order = 99;
constexpr int most_stock = 99; ///< Scoops of one flavour.

/// Of regions, of landmarks and of dips. Beyond it the oldest is forgotten.
constexpr std::size_t longest_memory = 1000;

/// The first is there from the start, and the others are earned.
constexpr std::array<std::string_view, 6> livery_names{"mint",     "strawberry", "sunset",
                                                       "midnight", "panda",      "gold"};

struct Flavour {
    bool is_owned = false;
    int stock = 0;
    std::string name; ///< The players' own. If empty, the locale's.
    benday::Colour colour;

    BENDAY_FIELDS(is_owned, stock, name, colour);
};

/// As on the first day.
std::array<Flavour, flavour_count> first_flavours();

enum class OrderKind {
    party,  ///< Drive to `chunk`, and serve the guests.
    spread, ///< Sell `flavour` in so many regions.
    rush,   ///< Earn so many tips.
    throws, ///< Serve so many from the roof.
    explore ///< Find so many new regions.
};

constexpr std::array<std::string_view, 5> order_names{"party", "spread", "rush", "throws",
                                                      "explore"};

struct Order {
    OrderKind kind = OrderKind::party;
    int need = 1;
    int have = 0;
    int reward = 0;
    int flavour = 0;
    Chunk chunk{};
    std::vector<RegionId> regions; ///< Those to which the flavour has been spread.

    bool is_done() const;
    bool operator==(const Order&) const = default;

    BENDAY_FIELDS(kind, need, have, reward, flavour, chunk, regions);
};

/// How far selling has lowered one flavour's price in one region.
struct Dip {
    RegionId region{};
    int flavour = 0;
    int percent = 0;

    bool operator==(const Dip&) const = default;

    BENDAY_FIELDS(region, flavour, percent);
};

/// All that outlasts a drive. Money is in whole dollars.
struct Progress {
    int money = 0;
    int sold = 0;
    int run_over = 0;
    int metres = 0;
    int orders_done = 0;

    std::array<Flavour, flavour_count> flavours = first_flavours();
    int freezer = 0; ///< Times that it was made bigger.
    int jingle = 0;  ///< Times that it was made louder.
    int livery = 0;

    int day = 0; ///< From 0.
    int ticks_today = 0;
    std::vector<Order> orders;
    std::vector<Dip> dips;

    Chunk chunk{};
    std::optional<benday::Pose> parked; ///< In that chunk. If empty, at the first depot.
    std::vector<RegionId> regions;      ///< Those found, oldest first.
    std::vector<RegionId> landmarks;    ///< Those whose landmark was found.

    // How many of each were found in other cities. They still count toward liveries.
    int regions_elsewhere = 0;
    int landmarks_elsewhere = 0;

    /// Forgets all that belongs to one city's map.
    void leave_city();

    /// What is missing is as on the first day. Throws a `benday::Error` that names the key.
    static Progress read(const benday::Entry& entry);

    /// Sets the fields that it knows, and leaves others as they are.
    void write(benday::Report& to) const;

    BENDAY_FIELDS(money, sold, run_over, metres, orders_done, flavours, freezer, jingle, livery,
                  day, ticks_today, orders, dips, chunk, parked, regions, landmarks,
                  regions_elsewhere, landmarks_elsewhere);
};

/// Adds to a count, as far as `largest_count`.
void count_up(int& count, int more = 1);

/// Adds to a list, which keeps within `longest_memory`.
template <typename Item>
void remember(std::vector<Item>& list, const Item& item) {
    if (list.size() >= longest_memory) {
        list.erase(list.begin());
    }
    list.push_back(item);
}

/// A game starts from the JSON in its option `progress`, so a recording carries it.
benday::Extra<Progress> progress_extra();

/// Without the extra, the progress is that of the first day. Throws `benday::Error`.
Progress read_progress(const benday::Options& options);
void write_progress(benday::Options& options, const Progress& progress);

} // namespace oddjobs::sundae_drive

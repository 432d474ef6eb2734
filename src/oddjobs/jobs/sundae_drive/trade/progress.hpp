#pragma once

#include "benday/core/colour.hpp"
#include "benday/core/entry.hpp"
#include "benday/core/fields.hpp"
#include "benday/geometry/path.hpp"
#include "benday/play/extra.hpp"
#include "oddjobs/jobs/sundae_drive/trade/ledger.hpp"
#include "oddjobs/jobs/sundae_drive/trade/regulars.hpp"

namespace oddjobs::sundae_drive {

constexpr std::size_t longest_flavour_name = 60; ///< Bytes.
constexpr int largest_count = 999'999'999; ///< Of dollars, or of anything else that is counted.
constexpr int largest_entry = largest_count / 3; ///< Of a ledger, whose three sums are added.
constexpr int most_upgrades = 4;                 ///< Of the freezer, and of the jingle.
constexpr int open_orders = 3;
constexpr int largest_order = 99;
constexpr int most_stock = 99; ///< Scoops of one flavour.

/// Of regions, of landmarks and of dips. Beyond it the oldest is forgotten.
constexpr std::size_t longest_memory = 1000;

/// The first is there from the start, and the others are earned.
constexpr std::array<std::string_view, 6> livery_names{"mint",     "strawberry", "sunset",
                                                       "midnight", "panda",      "gold"};

/// What can be bought for the truck, once each.
enum class Gadget { megaphone, turbo, cannon };

constexpr std::array<std::string_view, 3> gadget_names{"megaphone", "turbo", "cannon"};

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
    party,   ///< Drive to `chunk`, and serve the guests.
    spread,  ///< Sell `flavour` in so many regions.
    rush,    ///< Earn so many tips.
    throws,  ///< Serve so many from the roof.
    explore, ///< Find so many new regions.
    tower,   ///< Take a tower of ice cream from a depot to `chunk`.
    streak,  ///< Reach a streak of so many.
    stops,   ///< Make so many handbrake stops, on different pitches.
    jumps,   ///< Clear so many different jumps.
};

constexpr std::array<std::string_view, 9> order_names{
    "party", "spread", "rush", "throws", "explore", "tower", "streak", "stops", "jumps"};

struct Order {
    OrderKind kind = OrderKind::party;
    int need = 1;
    int have = 0;
    int reward = 0;
    int flavour = 0;
    Chunk chunk{};
    std::vector<RegionId> regions; ///< Those to which the flavour has been spread.
    int load = 0; ///< The scoops that are left of a tower. It is 0 until one is on board.

    bool is_done() const;
    bool operator==(const Order&) const = default;

    BENDAY_FIELDS(kind, need, have, reward, flavour, chunk, regions, load);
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
    int built = 0;    ///< Right orders from the hatch. Customers ask for more as it grows.
    int stars = 0;    ///< Of all days.
    int best_day = 0; ///< Its takings.
    std::array<int, regular_count> regulars{}; ///< How often each has been served.

    std::array<Flavour, flavour_count> flavours = first_flavours();
    int freezer = 0; ///< Times that it was made bigger.
    int jingle = 0;  ///< Times that it was made louder.
    std::array<bool, gadget_names.size()> gadgets{};
    int livery = 0;

    int day = 0; ///< From 0.
    int ticks_today = 0;
    Ledger today;
    std::vector<Order> orders;
    std::vector<Dip> dips;

    Chunk chunk{};
    std::optional<benday::Pose> parked; ///< In that chunk. If empty, at the first depot.
    std::vector<RegionId> regions;      ///< Those found, oldest first.
    std::vector<RegionId> landmarks;    ///< Those whose landmark was found.
    std::vector<RegionId> heard_of;     ///< Those that the map shows, though they may not be found.

    // How many of each were found in other cities. They still count toward liveries.
    int regions_elsewhere = 0;
    int landmarks_elsewhere = 0;

    bool has(Gadget gadget) const;
    int flavours_owned() const;

    /// Whether there is a scoop of anything.
    bool has_stock() const;

    /// Forgets all that belongs to one city's map.
    void leave_city();

    /// What is missing is as on the first day. Throws a `benday::Error` that names the key.
    static Progress read(const benday::Entry& entry);

    /// Sets the fields that it knows, and leaves others as they are.
    void write(benday::Report& to) const;

    BENDAY_FIELDS(money, sold, run_over, metres, orders_done, built, stars, best_day, regulars,
                  flavours, freezer, jingle, gadgets, livery, day, ticks_today, today, orders, dips,
                  chunk, parked, regions, landmarks, heard_of, regions_elsewhere,
                  landmarks_elsewhere);
};

/// Adds to a count, as far as `most`.
void count_up(int& count, int more = 1, int most = largest_count);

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

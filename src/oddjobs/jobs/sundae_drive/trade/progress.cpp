#include "oddjobs/jobs/sundae_drive/trade/progress.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/jobs/sundae_drive/city/block.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Colour;
using benday::Entry;
using benday::Error;
using benday::Report;

constexpr int farthest_chunk = 2'000'000'000;

int read_count(const Entry& entry) {
    return entry.whole(0, largest_count, 0);
}

/// A chunk or a region reads "3,-2".
benday::ivec2 read_cell(const Entry& entry) {
    const std::string text = entry.text("0,0");
    const std::vector<std::string_view> numbers = benday::split(text, ", ");
    if (numbers.size() != 2) {
        throw entry.mistake("must read like 3,-2, not " + benday::excerpt(text));
    }
    return entry.checked([&] {
        return benday::ivec2{
            benday::require_int(entry.key(), numbers[0], -farthest_chunk, farthest_chunk),
            benday::require_int(entry.key(), numbers[1], -farthest_chunk, farthest_chunk)};
    });
}

Report write_cell(benday::ivec2 cell) {
    const benday::ivec2 kept = glm::clamp(cell, -farthest_chunk, farthest_chunk);
    return fmt::format("{},{}", kept.x, kept.y);
}

template <typename Read>
auto read_list(const Entry& entry, std::size_t most, const Read& read_item) {
    std::vector<decltype(read_item(entry))> list;
    std::ranges::transform(entry.items(most), std::back_inserter(list), read_item);
    return list;
}

template <typename Item, typename Write>
Report write_list(const std::vector<Item>& items, const Write& write_item) {
    Report::List list;
    std::ranges::transform(items, std::back_inserter(list), write_item);
    return list;
}

std::string colour_text(Colour colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

Colour read_colour(const Entry& entry, Colour fallback) {
    const std::string text = entry.text(colour_text(fallback));
    const char* const end = text.data() + text.size();
    std::uint32_t hex = 0;
    if (text.size() != 7 || text.front() != '#' ||
        std::from_chars(text.data() + 1, end, hex, 16).ptr != end) {
        throw entry.mistake("must read like #ff8fb8, not " + benday::excerpt(text));
    }
    return benday::rgb(hex);
}

std::string read_name(const Entry& entry) {
    std::string name = entry.text();
    const bool has_control =
        std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; });
    if (name.size() > longest_flavour_name || has_control || !benday::is_utf8(name)) {
        throw entry.mistake(
            fmt::format("must be one line of at most {} bytes", longest_flavour_name));
    }
    return name;
}

/// The first day's flavours cannot be lost, so there is always something to sell.
Flavour read_flavour(const Entry& entry, const Flavour& first) {
    Flavour flavour{.is_owned = entry["owned"].flag(false) || first.is_owned,
                    .stock = entry["stock"].whole(0, most_stock, first.stock),
                    .name = read_name(entry["name"]),
                    .colour = read_colour(entry["colour"], first.colour)};
    flavour.stock = flavour.is_owned ? flavour.stock : 0;
    return flavour;
}

void write_flavour(Report& to, const Flavour& flavour) {
    to["owned"] = flavour.is_owned;
    to["stock"] = flavour.stock;
    to["name"] = flavour.name;
    to["colour"] = colour_text(flavour.colour);
}

Order read_order(const Entry& entry) {
    const int need = entry["need"].whole(1, largest_order, 1);
    return {.kind = static_cast<OrderKind>(entry["kind"].choice(order_names)),
            .need = need,
            .have = entry["have"].whole(0, need, 0),
            .reward = read_count(entry["reward"]),
            .flavour = entry["flavour"].choice(flavour_names),
            .chunk = read_cell(entry["chunk"]),
            .regions = read_list(entry["regions"], largest_order, read_cell),
            .load = entry["load"].whole(0, largest_order, 0)};
}

Report write_order(const Order& order) {
    Report to = Report::Fields{{"kind", order_names.at(static_cast<std::size_t>(order.kind))},
                               {"need", order.need},
                               {"have", order.have},
                               {"reward", order.reward}};
    if (order.kind == OrderKind::tower) {
        to["load"] = order.load;
    }
    if (order.kind == OrderKind::party || order.kind == OrderKind::tower) {
        to["chunk"] = write_cell(order.chunk);
    }
    if (order.kind == OrderKind::spread) {
        to["flavour"] = flavour_names.at(order.flavour);
        to["regions"] = write_list(order.regions, write_cell);
    }
    return to;
}

Dip read_dip(const Entry& entry) {
    return {.region = read_cell(entry["region"]),
            .flavour = entry["flavour"].choice(flavour_names),
            .percent = entry["percent"].whole(0, 90, 0)};
}

Report write_dip(const Dip& dip) {
    return Report::Fields{{"region", write_cell(dip.region)},
                          {"flavour", flavour_names.at(dip.flavour)},
                          {"percent", dip.percent}};
}

Visit read_visit(const Entry& entry) {
    constexpr int most_taken = 9999;
    return {.chunk = read_cell(entry["chunk"]),
            .taken = entry["taken"].whole(-most_taken, most_taken, 0),
            .best_stop = entry["best_stop"].whole(0, 3, 0),
            .has_stunt = entry["stunt"].flag(false)};
}

Report write_visit(const Visit& visit) {
    return Report::Fields{{"chunk", write_cell(visit.chunk)},
                          {"taken", visit.taken},
                          {"best_stop", visit.best_stop},
                          {"stunt", visit.has_stunt}};
}

constexpr auto ledger_counts = std::to_array<std::pair<std::string_view, int Ledger::*>>(
    {{"sales", &Ledger::sales},
     {"tips", &Ledger::tips},
     {"rewards", &Ledger::rewards},
     {"spent", &Ledger::spent},
     {"sold", &Ledger::sold},
     {"best_streak", &Ledger::best_streak},
     {"dropped", &Ledger::dropped},
     {"toppled", &Ledger::toppled},
     {"run_over", &Ledger::run_over},
     {"lost_to_rival", &Ledger::lost_to_rival},
     {"morning_cents", &Ledger::morning_cents}});

Ledger read_ledger(const Entry& entry) {
    Ledger ledger{.visits = read_list(entry["visits"], longest_memory, read_visit)};
    for (const auto& [key, count] : ledger_counts) {
        ledger.*count = entry[key].whole(0, largest_entry, 0);
    }
    return ledger;
}

void write_ledger(Report& to, const Ledger& ledger) {
    for (const auto& [key, count] : ledger_counts) {
        to[key] = ledger.*count;
    }
    to["visits"] = write_list(ledger.visits, write_visit);
}

std::optional<benday::Pose> read_parked(const Entry& entry) {
    if (!entry.exists()) {
        return std::nullopt;
    }
    constexpr float edge = chunk_metres / 2;
    const vec2 position{entry["x"].number(-edge, edge, 0), entry["z"].number(-edge, edge, 0)};
    const vec2 forward{entry["ahead_x"].number(-1, 1, 1), entry["ahead_z"].number(-1, 1, 0)};
    return benday::Pose{position, benday::direction_of(forward)};
}

Report write_parked(const std::optional<benday::Pose>& parked) {
    if (!parked) {
        return {};
    }
    const auto rounded = [](double value) {
        return std::round(value * 1000) / 1000;
    };
    return Report::Fields{{"x", rounded(parked->position.x)},
                          {"z", rounded(parked->position.y)},
                          {"ahead_x", rounded(parked->forward.x)},
                          {"ahead_z", rounded(parked->forward.y)}};
}

} // namespace

std::array<Flavour, flavour_count> first_flavours() {
    constexpr int scoops = 24;
    using benday::rgb;
    return {Flavour{.is_owned = true, .stock = scoops, .colour = rgb(0xfff3d6)},
            Flavour{.is_owned = true, .stock = scoops, .colour = rgb(0xff8fbf)},
            Flavour{.is_owned = true, .stock = scoops, .colour = rgb(0x96603f)},
            Flavour{.colour = rgb(0x9cf0cd)},
            Flavour{.colour = rgb(0xa9b6ff)},
            Flavour{.colour = rgb(0xfff06b)},
            Flavour{.colour = rgb(0xffab4a)},
            Flavour{.colour = rgb(0x8dbf5a)}};
}

bool Order::is_done() const {
    return have >= need;
}

Progress Progress::read(const Entry& entry) {
    Progress progress{.money = read_count(entry["money"]),
                      .sold = read_count(entry["sold"]),
                      .run_over = read_count(entry["run_over"]),
                      .metres = read_count(entry["metres"]),
                      .orders_done = read_count(entry["orders_done"]),
                      .built = read_count(entry["built"]),
                      .stars = read_count(entry["stars"]),
                      .best_day = read_count(entry["best_day"]),
                      .freezer = entry["freezer"].whole(0, most_upgrades, 0),
                      .jingle = entry["jingle"].whole(0, most_upgrades, 0),
                      .livery = entry["livery"].choice(livery_names),
                      .day = read_count(entry["day"]),
                      .ticks_today = read_count(entry["ticks_today"]),
                      .today = read_ledger(entry["today"]),
                      .orders = read_list(entry["orders"], open_orders, read_order),
                      .dips = read_list(entry["dips"], longest_memory, read_dip),
                      .chunk = read_cell(entry["chunk"]),
                      .parked = read_parked(entry["parked"]),
                      .regions = read_list(entry["regions"], longest_memory, read_cell),
                      .landmarks = read_list(entry["landmarks"], longest_memory, read_cell),
                      .heard_of = read_list(entry["heard_of"], longest_memory, read_cell),
                      .regions_elsewhere = read_count(entry["regions_elsewhere"]),
                      .landmarks_elsewhere = read_count(entry["landmarks_elsewhere"])};
    for (int index = 0; index < flavour_count; ++index) {
        Flavour& flavour = progress.flavours[index];
        flavour = read_flavour(entry["flavours"][flavour_names[index]], flavour);
    }
    for (int index = 0; index < regular_count; ++index) {
        progress.regulars.at(index) = read_count(entry["regulars"][regular_names.at(index)]);
    }
    for (std::size_t index = 0; index < gadget_names.size(); ++index) {
        progress.gadgets.at(index) = entry[gadget_names.at(index)].flag(false);
    }
    return progress;
}

void Progress::write(Report& to) const {
    to["money"] = money;
    to["sold"] = sold;
    to["run_over"] = run_over;
    to["metres"] = metres;
    to["orders_done"] = orders_done;
    to["built"] = built;
    to["stars"] = stars;
    to["best_day"] = best_day;
    for (int index = 0; index < regular_count; ++index) {
        to["regulars"][regular_names.at(index)] = regulars.at(index);
    }
    for (int index = 0; index < flavour_count; ++index) {
        write_flavour(to["flavours"][flavour_names[index]], flavours[index]);
    }
    to["freezer"] = freezer;
    to["jingle"] = jingle;
    for (std::size_t index = 0; index < gadget_names.size(); ++index) {
        to[gadget_names.at(index)] = gadgets.at(index);
    }
    to["livery"] = livery_names.at(livery);
    to["day"] = day;
    to["ticks_today"] = ticks_today;
    write_ledger(to["today"], today);
    to["orders"] = write_list(orders, write_order);
    to["dips"] = write_list(dips, write_dip);
    to["chunk"] = write_cell(chunk);
    to["parked"] = write_parked(parked);
    to["regions"] = write_list(regions, write_cell);
    to["landmarks"] = write_list(landmarks, write_cell);
    to["heard_of"] = write_list(heard_of, write_cell);
    to["regions_elsewhere"] = regions_elsewhere;
    to["landmarks_elsewhere"] = landmarks_elsewhere;
}

bool Progress::has(Gadget gadget) const {
    return gadgets.at(static_cast<std::size_t>(gadget));
}

int Progress::flavours_owned() const {
    return static_cast<int>(std::ranges::count(flavours, true, &Flavour::is_owned));
}

bool Progress::has_stock() const {
    return std::ranges::any_of(flavours, [](const Flavour& tub) { return tub.stock > 0; });
}

void Progress::leave_city() {
    count_up(regions_elsewhere, static_cast<int>(regions.size()));
    count_up(landmarks_elsewhere, static_cast<int>(landmarks.size()));
    regions.clear();
    landmarks.clear();
    heard_of.clear();
    today.visits.clear();
    orders.clear();
    dips.clear();
    chunk = {};
    parked.reset();
}

void count_up(int& count, int more, int most) {
    count = std::min(count + more, most);
}

benday::Extra<Progress> progress_extra() {
    constexpr std::string_view key = "progress";
    const auto parse = [key](std::string_view text) {
        Report document;
        try {
            document[key] = Report::parse(text);
        } catch (const Error& problem) {
            throw Error(fmt::format("{} must be JSON: {}", key, problem.what()));
        }
        return Progress::read(Entry(document)[key]);
    };
    const auto format = [](const Progress& progress) {
        Report document;
        progress.write(document);
        return document.json();
    };
    return {key, parse, format};
}

Progress read_progress(const benday::Options& options) {
    return progress_extra().in(options).value_or(Progress{});
}

void write_progress(benday::Options& options, const Progress& progress) {
    progress_extra().set(options, progress);
}

} // namespace oddjobs::sundae_drive

#include "oddjobs/jobs/bag_drop/board/tray.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

/// Reads "x12", with a letter or a times sign.
std::optional<int> count_of(std::string_view word) {
    for (const std::string_view times : {"x", "X", "×"}) {
        if (word.starts_with(times)) {
            return benday::parse_int(word.substr(times.size()));
        }
    }
    return std::nullopt;
}

void add_named(Tray& tray, const std::string& name, int count) {
    const std::optional<Piece> part = parse_part(name);
    if (!part || !can_be_laid(*part)) {
        throw benday::Error(fmt::format(
            "a tray cannot hold {}. List its pieces as in 'tray: belt x12 flip scan R x2'",
            benday::excerpt(benday::trim(name))));
    }
    if (count < 1 || count > most_of_a_part - count_in(tray, *part)) {
        throw benday::Error(fmt::format("a tray holds from 1 to {} of {}", most_of_a_part,
                                        benday::excerpt(format_part(*part))));
    }
    add_to(tray, *part, count);
}

} // namespace

bool can_be_laid(const Piece& piece) {
    constexpr std::array fixed{Kind::teleport, Kind::pad, Kind::aimed_teleport, Kind::dock};
    return piece.carries() && std::ranges::count(fixed, piece.kind) == 0;
}

int count_in(const Tray& tray, const Piece& part) {
    const auto found =
        std::ranges::find_if(tray, [&](const Stock& stock) { return stock.part.is_like(part); });
    return found == tray.end() ? 0 : found->count;
}

void add_to(Tray& tray, const Piece& part, int count) {
    auto found =
        std::ranges::find_if(tray, [&](const Stock& stock) { return stock.part.is_like(part); });
    if (found == tray.end()) {
        Piece upright = part;
        upright.ways = {Heading::east, Heading::south};
        found = tray.insert(part.kind == Kind::belt ? tray.begin() : tray.end(), {upright});
    }
    found->count = std::min(found->count + count, most_of_a_part);
    if (found->count <= 0) {
        tray.erase(found);
    }
}

std::string format_tray(const Tray& tray) {
    std::string text;
    for (const Stock& stock : tray) {
        text += fmt::format("{} x{} ", format_part(stock.part), stock.count);
    }
    return std::string(benday::trim(text));
}

Tray parse_tray(std::string_view text) {
    Tray tray;
    std::string name;
    for (const std::string_view word : benday::split(text, " \t,;")) {
        const std::optional<int> count = count_of(word);
        if (count || (starts_part(word) && !name.empty())) {
            add_named(tray, name.empty() ? std::string(word) : name, count.value_or(1));
            name.clear();
        }
        if (!count) {
            name += std::string(word) + ' ';
        }
    }
    if (!name.empty()) {
        add_named(tray, name, 1);
    }
    return tray;
}

} // namespace oddjobs::bag_drop

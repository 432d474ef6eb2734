#include "benday/play/options.hpp"

#include "benday/core/error.hpp"
#include "benday/core/hash.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace benday {
namespace {

constexpr std::array<std::string_view, 2> seasons{"summer", "winter"};

std::string named_option(std::string_view key, std::string_view value,
                         std::span<const std::string_view> names) {
    return std::string(names[require_name(key, value, names)]);
}

std::string seed_option(std::string_view value) {
    if (value.size() > longest_seed || !is_utf8(value)) {
        throw Error(fmt::format("seed must be UTF-8 text of at most {} bytes", longest_seed));
    }
    return std::string(value);
}

std::string twist_option(const JobFacts& job, std::string_view value) {
    if (lower_case(value) == no_twist) {
        return "";
    }
    if (job.twists.empty()) {
        throw Error(fmt::format("twist must be {}, since {} has no twists", no_twist, job.name));
    }
    std::vector names = job.twists;
    names.push_back(no_twist);
    if (job.most_twists == 1 || value.find('+') == std::string_view::npos) {
        return named_option("twist", value, names);
    }
    // A mix has one spelling, in the job's own order, so that it has one share code.
    std::set<int> mixed;
    for (const std::string_view name : split(value, "+ ")) {
        mixed.insert(require_name("twist", name, job.twists));
    }
    if (mixed.empty() || std::ssize(mixed) > job.most_twists) {
        throw Error(fmt::format("twist must mix from 1 to {} twists, not {}", job.most_twists,
                                excerpt(value)));
    }
    std::string text;
    for (const int index : mixed) {
        text.append(text.empty() ? "" : "+").append(job.twists[index]);
    }
    return text;
}

/// Moves the options to the only place of their mode or their twists, if any has one.
void go_to_home_place(Options& options, const JobFacts& job) {
    std::optional<std::string_view> home = home_of(job, options.mode);
    std::string chosen_by = "the mode " + options.mode;
    for (const std::string_view twist : twists_of(options)) {
        const std::optional<std::string_view> own = home_of(job, twist);
        if (home && own && home != own) {
            throw Error(
                fmt::format("twist {} and {} belong to different places", twist, chosen_by));
        }
        if (own) {
            home = own;
            chosen_by = fmt::format("the twist {}", twist);
        }
    }
    if (home) {
        options.place = *home;
    }
}

} // namespace

std::vector<std::string_view> twists_of(const Options& options) {
    return split(options.twist, "+");
}

std::optional<std::string_view> home_of(const JobFacts& job, std::string_view variant) {
    const auto home = std::ranges::find(job.home_places, variant, &HomePlace::variant);
    return home == job.home_places.end() ? std::nullopt : std::optional(home->place);
}

Options default_options(const JobFacts& job) {
    return {.seats = job.usual_seats,
            .place = std::string(job.places.front()),
            .mode = std::string(job.modes.front())};
}

void set_option(Options& options, const JobFacts& job, std::string_view key,
                std::string_view value) {
    if (key == "seed") {
        options.seed = seed_option(value);
    } else if (key == "seats") {
        options.seats = require_int(key, value, job.fewest_seats, most_seats);
    } else if (key == "difficulty") {
        options.difficulty = require_int(key, value, 1, hardest_difficulty);
    } else if (key == "place") {
        options.place = named_option(key, value, job.places);
    } else if (key == "mode") {
        options.mode = named_option(key, value, job.modes);
    } else if (key == "twist") {
        options.twist = twist_option(job, value);
    } else if (key == "season") {
        options.season = named_option(key, value, seasons);
    } else if (key == "attempt") {
        options.attempt = require_int(key, value, 0, last_attempt);
    } else if (key == "map" && job.read_map != nullptr) {
        options.map = value;
    } else if (find_name(job.extras, key)) {
        options.extras[std::string(key)] = value;
        if (job.check_extras != nullptr) {
            job.check_extras(options);
        }
    } else {
        throw Error(fmt::format("{} is not a key that {} knows", excerpt(key), job.name));
    }
    go_to_home_place(options, job);
}

std::vector<std::pair<std::string, std::string>> list_options(const Options& options) {
    std::vector<std::pair<std::string, std::string>> list{
        {"seed", options.seed},
        {"seats", std::to_string(options.seats)},
        {"difficulty", std::to_string(options.difficulty)},
        {"place", options.place},
        {"mode", options.mode},
        {"season", options.season},
    };
    if (!options.twist.empty()) {
        list.emplace_back("twist", options.twist);
    }
    if (options.attempt) {
        list.emplace_back("attempt", std::to_string(*options.attempt));
    }
    if (!options.map.empty()) {
        list.emplace_back("map", options.map);
    }
    list.insert(list.end(), options.extras.begin(), options.extras.end());
    return list;
}

std::string seed_from(std::string_view text) {
    constexpr std::size_t length = 6;
    return hash_digits(hash_text(text)).substr(0, length);
}

Options with_next_seed(Options options) {
    options.seed = seed_from(options.seed);
    options.attempt.reset();
    options.is_attempt_unproven = false;
    options.map.clear();
    return options;
}

Options with_attempt(Options options, int attempt) {
    options.attempt = attempt;
    options.is_attempt_unproven = false;
    return options;
}

Options without_extras(Options options) {
    options.extras.clear();
    return options;
}

} // namespace benday

#include "benday/core/error.hpp"
#include "benday/core/hash.hpp"
#include "benday/core/text.hpp"
#include "benday/play/internal/quoting.hpp"
#include "benday/play/options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace benday {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view example_code = "S4D2A0R1KHMX-seed";

/// None of them looks like a digit.
constexpr std::string_view check_alphabet = "ACEFHJKMNPRTVWXY";
constexpr std::size_t check_length = 4;

/// A code's parts, as text.
struct CodeParts {
    std::string seats;
    std::string difficulty;
    std::string attempt;
    std::string rules; ///< Empty in the short form, which has no check either.
    std::string check;
    std::string names; ///< Each after a dot.
    std::string seed;

    std::string numbers() const {
        return fmt::format("S{}D{}A{}R{}", seats, difficulty, attempt, rules);
    }
};

std::string check_letters(const CodeParts& parts, const JobFacts& job) {
    std::uint64_t hash =
        hash_text(fmt::format("{} {}{}-{}", job.name, parts.numbers(), parts.names, parts.seed));
    std::string letters;
    for (; letters.size() < check_length; hash /= check_alphabet.size()) {
        letters += check_alphabet[hash % check_alphabet.size()];
    }
    return letters;
}

std::string with_replaced(std::string text, char old_letter, char new_letter) {
    std::ranges::replace(text, old_letter, new_letter);
    return text;
}

/// Takes such as "D3" off the start, and returns its digits. Empty if it is not there.
std::string take_number(std::string& head, char mark) {
    if (!head.starts_with(mark)) {
        return "";
    }
    const std::size_t end = std::min(head.find_first_not_of(decimal_digits, 1), head.size());
    std::string number = end > 1 ? head.substr(1, end - 1) : "";
    head.erase(0, number.empty() ? 0 : end);
    return number;
}

/// How many of a code's four marks the text has, each before a digit.
std::ptrdiff_t numbers_in(const std::string& text) {
    return std::ranges::count_if(std::string_view("SDAR"), [&](char mark) {
        return std::ranges::any_of(decimal_digits, [&](char digit) {
            return text.find(std::string{mark, digit}) != std::string::npos;
        });
    });
}

/// A stray dash before the rules would make a short code of the rest, with the check in its seed.
bool starts_with_rules_and_check(std::string_view seed) {
    std::string head = upper_case(seed.substr(0, seed.find_first_of(".-")));
    head.erase(0, head.find_first_not_of(decimal_digits));
    return !take_number(head, 'R').empty() && head.size() == check_length &&
           head.find_first_not_of(check_alphabet) == std::string::npos;
}

CodeParts split_code(std::string_view code) {
    const std::size_t dash = code.find('-');
    const std::vector<std::string_view> words = split(code.substr(0, dash), ". ");
    std::string head = words.empty() ? "" : upper_case(words.front());
    // No mark or check has these letters, so they can only stand for digits.
    head = with_replaced(with_replaced(with_replaced(head, 'O', '0'), 'I', '1'), 'L', '1');

    CodeParts parts;
    parts.seats = take_number(head, 'S');
    parts.difficulty = take_number(head, 'D');
    parts.attempt = take_number(head, 'A');
    parts.rules = take_number(head, 'R');
    parts.check = head;
    if (dash == std::string_view::npos || parts.seats.empty() || parts.difficulty.empty() ||
        parts.attempt.empty() || parts.check.size() != (parts.rules.empty() ? 0 : check_length) ||
        (parts.rules.empty() && starts_with_rules_and_check(code.substr(dash + 1)))) {
        throw Error(fmt::format("code must read like {}, not {}", example_code, excerpt(code)));
    }
    for (const std::string_view name : std::span(words).subspan(1)) {
        parts.names += "." + lower_case(name);
    }
    parts.seed = code.substr(dash + 1);
    return parts;
}

/// The option that a name after a dot sets.
std::string_view key_of_name(const JobFacts& job, std::string_view name) {
    if (find_name(job.modes, name)) {
        return "mode";
    }
    return find_name(job.twists, name.substr(0, name.find('+'))) ? "twist" : "place";
}

} // namespace

std::string share_code(const Options& options, const JobFacts& job) {
    std::string names = options.place == job.places.front() ? "" : "." + options.place;
    names += options.mode == job.modes.front() ? "" : "." + options.mode;
    names += options.twist.empty() ? "" : "." + options.twist;
    const CodeParts parts{.seats = std::to_string(options.seats),
                          .difficulty = std::to_string(options.difficulty),
                          .attempt = std::to_string(options.attempt.value_or(0)),
                          .rules = std::to_string(job.rules),
                          // A code's first dash is the one before its seed.
                          .names = with_replaced(names, '-', '_'),
                          .seed = quote_if_needed(options.seed)};
    return parts.numbers() + check_letters(parts, job) + parts.names + "-" + parts.seed;
}

bool looks_like_share_code(std::string_view text) {
    constexpr std::size_t length_of_numbers = 10;
    const std::string code = upper_case(trim_pasted(text));
    const std::size_t dash = code.find('-');
    // The game's own seeds are hexadecimal, and so may have a D and an A before digits.
    return numbers_in(code.substr(0, length_of_numbers)) >= 3 ||
           (numbers_in(code.substr(0, dash)) >= 2 &&
            (dash != std::string::npos || code.starts_with('S')));
}

int apply_share_code(Options& options, const JobFacts& job, std::string_view code) {
    code = trim_pasted(code);
    const CodeParts parts = split_code(code);
    const bool is_short = parts.rules.empty();
    if (!is_short && parts.check != check_letters(parts, job)) {
        throw Error(
            fmt::format("the code {} is mistyped, or is not one for {}", excerpt(code), job.name));
    }

    Options shared = options;
    set_option(shared, job, "seats", parts.seats);
    set_option(shared, job, "difficulty", parts.difficulty);
    set_option(shared, job, "attempt", parts.attempt);
    set_option(shared, job, "seed",
               is_short ? parts.seed : unquote(parts.seed).value_or(parts.seed));
    shared.is_attempt_unproven = true;
    shared.place = job.places.front();
    shared.mode = job.modes.front();
    shared.twist.clear();
    shared.map.clear();
    const std::string names = with_replaced(parts.names, '_', '-');
    for (const std::string_view name : split(names, ".")) {
        set_option(shared, job, key_of_name(job, name), name);
    }
    if (shared.place == own_place) {
        throw Error("the code is of a level from a player's own file, which a code cannot carry");
    }
    const int rules =
        is_short ? 1 : require_int("rules", parts.rules, 0, std::numeric_limits<int>::max());
    options = std::move(shared);
    return rules;
}

} // namespace benday

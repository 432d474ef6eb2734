#include "oddjobs/career/calendar.hpp"

#include "benday/core/text.hpp"
#include "benday/play/options.hpp"

#include <fmt/chrono.h>

namespace oddjobs {

bool is_december() {
    constexpr int december = 11;
    return fmt::localtime(std::time(nullptr)).tm_mon == december;
}

std::string time_now() {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
}

std::int64_t seconds_since_1970() {
    return std::time(nullptr);
}

std::string today() {
    return fmt::format("{:%F}", fmt::localtime(std::time(nullptr)));
}

int year_of(const std::string& time) {
    constexpr int first_year = 1900;
    const int this_year = first_year + fmt::localtime(std::time(nullptr)).tm_year;
    return benday::parse_int(time.substr(0, 4)).value_or(this_year);
}

std::string fresh_seed() {
    return benday::seed_from(
        std::to_string(std::chrono::system_clock::now().time_since_epoch().count()));
}

} // namespace oddjobs

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace benday {

std::uint64_t hash_text(std::string_view text);

/// The hash as sixteen hexadecimal digits.
std::string hash_digits(std::uint64_t hash);

/// Hashes values one by one, so that the result depends on neither struct padding nor byte order.
class Hasher {
public:
    template <typename... Values>
    void add(const Values&... values) {
        (add_one(values), ...);
    }

    std::uint64_t result() const;

private:
    template <typename Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void add_one(Whole value) {
        add_bits(static_cast<std::uint64_t>(value));
    }

    void add_one(float value);
    void add_one(std::string_view text);
    void add_bits(std::uint64_t bits);

    std::string bytes_;
};

} // namespace benday

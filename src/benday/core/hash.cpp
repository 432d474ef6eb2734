#include "benday/core/hash.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <bit>

namespace benday {

std::uint64_t hash_text(std::string_view text) {
    return XXH3_64bits(text.data(), text.size());
}

std::string hash_digits(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

std::uint64_t Hasher::result() const {
    return hash_text(bytes_);
}

void Hasher::add_one(float value) {
    add_bits(std::bit_cast<std::uint32_t>(value));
}

void Hasher::add_one(std::string_view text) {
    add_bits(text.size());
    bytes_ += text;
}

void Hasher::add_bits(std::uint64_t bits) {
    for (int shift = 0; shift < 64; shift += 8) {
        bytes_.push_back(static_cast<char>(bits >> shift));
    }
}

} // namespace benday

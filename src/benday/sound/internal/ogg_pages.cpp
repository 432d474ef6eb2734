#include "benday/sound/internal/ogg_pages.hpp"

#include "benday/core/error.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdint>

namespace benday::sound {
namespace {

/// Places in a page's header, by RFC 3533.
constexpr std::size_t flags_at = 5;
constexpr std::size_t checksum_at = 22;
constexpr std::size_t segment_count_at = 26;
constexpr std::size_t page_header_size = 27;

constexpr unsigned first_page_flag = 2;
constexpr unsigned last_page_flag = 4;

constexpr std::array<std::uint32_t, 256> checksum_table = [] {
    constexpr std::uint32_t polynomial = 0x04c11db7;
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        std::uint32_t rest = byte << 24U;
        for (int bit = 0; bit < 8; ++bit) {
            rest = (rest << 1U) ^ (rest >> 31U != 0 ? polynomial : 0);
        }
        table[byte] = rest;
    }
    return table;
}();

/// Beyond the end it is 0.
std::uint32_t byte_at(std::string_view bytes, std::size_t place) {
    return place < bytes.size() ? static_cast<unsigned char>(bytes[place]) : 0;
}

/// Of the page that `bytes` start with.
std::size_t page_size_of(std::string_view bytes) {
    const std::size_t segments = byte_at(bytes, segment_count_at);
    std::size_t size = page_header_size + segments;
    for (std::size_t segment = 0; segment < segments; ++segment) {
        size += byte_at(bytes, page_header_size + segment);
    }
    return size;
}

bool matches_checksum(std::string_view page) {
    std::uint32_t given = 0;
    std::uint32_t sum = 0;
    for (std::size_t place = 0; place < page.size(); ++place) {
        std::uint32_t byte = byte_at(page, place);
        if (place >= checksum_at && place < segment_count_at) {
            given |= byte << (8 * (place - checksum_at));
            byte = 0;
        }
        sum = (sum << 8U) ^ checksum_table[(sum >> 24U) ^ byte];
    }
    return sum == given;
}

} // namespace

std::string_view checked_ogg_pages(std::string_view bytes, std::string_view file) {
    std::size_t place = 0;
    bool has_ended = false;
    while (place < bytes.size() && (!has_ended || bytes.substr(place).starts_with("OggS"))) {
        const std::size_t size = page_size_of(bytes.substr(place));
        const std::string_view page = bytes.substr(place, size);
        if (page.size() < size) {
            throw Error(file, "is cut short");
        }
        if (!page.starts_with("OggS") || !matches_checksum(page)) {
            throw Error(file, fmt::format("is damaged, in the page at byte {}", place));
        }
        const unsigned flags = byte_at(page, flags_at);
        if (place > 0 && (flags & first_page_flag) != 0) {
            throw Error(file, "holds more than one stream; save its sound alone");
        }
        has_ended = (flags & last_page_flag) != 0;
        place += size;
    }
    return bytes.substr(0, place);
}

} // namespace benday::sound

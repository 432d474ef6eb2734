#include "benday/core/byte_history.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/state_reader.hpp"
#include "benday/core/state_writer.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace benday {
namespace {

/// What differs between two runs of bytes, in blocks of a fixed size.
struct Delta {
    static constexpr std::size_t block_size = 16;

    std::uint32_t size = 0;            ///< The length of the result.
    std::vector<std::uint32_t> blocks; ///< The offset of each block that differs.
    std::string bytes;                 ///< Those blocks, one after another.

    BENDAY_FIELDS(size, blocks, bytes);
};

std::string_view block_at(std::string_view bytes, std::size_t offset) {
    return bytes.substr(std::min(offset, bytes.size()), Delta::block_size);
}

std::string make_delta(std::string_view from, std::string_view to) {
    Delta delta{.size = static_cast<std::uint32_t>(to.size())};
    for (std::uint32_t offset = 0; offset < delta.size; offset += Delta::block_size) {
        if (block_at(from, offset) != block_at(to, offset)) {
            delta.blocks.push_back(offset);
            delta.bytes += block_at(to, offset);
        }
    }
    return state_bytes(delta);
}

void apply_delta(std::string& bytes, std::string_view encoded) {
    Delta delta;
    read_state(encoded, delta);
    bytes.resize(delta.size);
    for (std::size_t index = 0; index < delta.blocks.size(); ++index) {
        const std::string_view block = block_at(delta.bytes, index * Delta::block_size);
        bytes.replace(delta.blocks[index], block.size(), block);
    }
}

} // namespace

ByteHistory::ByteHistory(int interval, int span) : interval_(interval), span_(span) {}

bool ByteHistory::is_due(int clock) const {
    return moments_.empty() || clock >= moments_.back().clock + interval_;
}

void ByteHistory::keep(int clock, std::string bytes) {
    if (!is_due(clock)) {
        return;
    }
    if (!moments_.empty()) {
        moments_.back().delta = make_delta(bytes, latest_);
    }
    latest_ = std::move(bytes);
    moments_.push_back({.clock = clock});
    while (moments_.front().clock < clock - span_) {
        moments_.pop_front();
    }
}

bool ByteHistory::empty() const {
    return moments_.empty();
}

int ByteHistory::earliest() const {
    BENDAY_ASSERT(!empty());
    return moments_.front().clock;
}

const std::string& ByteHistory::go_back_to(int clock) {
    BENDAY_ASSERT(!empty());
    while (moments_.size() > 1 && moments_.back().clock > clock) {
        moments_.pop_back();
        apply_delta(latest_, std::exchange(moments_.back().delta, {}));
    }
    return latest_;
}

} // namespace benday

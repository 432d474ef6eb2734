#pragma once

#include "benday/core/hash.hpp"
#include "benday/core/state_traits.hpp"

#include <bit>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace benday {

static_assert(std::endian::native == std::endian::little, "A state's bytes are little-endian");

/// Where one number or text lies in a state's bytes.
struct FieldSpan {
    std::string name; ///< Such as "world.crew[1].position.x".
    std::size_t offset = 0;
    std::size_t size = 0;
};

/// Turns a state into bytes that are the same on every platform. It takes:
///
/// - numbers, enumerations, strings, bitsets, and GLM's vectors and quaternions;
/// - arrays, vectors, deques, maps, sets, pairs, optionals and unique pointers of what it takes;
/// - types with `BENDAY_FIELDS`;
/// - types with a hidden representation, which offer a plain value by `state()` and `set_state()`.
///
/// It skips types with `static constexpr bool is_constant = true`, which never change in play, and
/// pointers to them and vectors of them. A state must hold no `size_t` or `long`, whose widths
/// vary.
class StateWriter {
public:
    /// Overwrites `bytes`, whose memory it reuses. If `spans` is given, each field is added to it.
    /// The bytes are complete once the writer is destroyed.
    explicit StateWriter(std::string& bytes, std::vector<FieldSpan>* spans = nullptr);
    ~StateWriter();
    StateWriter(const StateWriter&) = delete;
    StateWriter& operator=(const StateWriter&) = delete;

    template <typename Value>
    void write(const Value& value) {
        if constexpr (state_traits::Constant<Value>) {
            return;
        } else if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
            add_bytes(&value, sizeof value);
        } else if constexpr (state_traits::Listed<const Value, StateWriter>) {
            Value::visit_fields(value, *this);
        } else if constexpr (state_traits::Opaque<Value>) {
            write(value.state());
        } else if constexpr (state_traits::Coordinates<Value>) {
            write_coordinates(value);
        } else {
            write_standard(value);
        }
    }

    /// Writes values under their names, which have commas between them.
    template <typename... Values>
    void fields(std::string_view names, const Values&... values) {
        if (spans_ == nullptr) {
            (write(values), ...);
        } else {
            (write_within(enter_field(names), values), ...);
        }
    }

private:
    template <typename Value>
    void write_standard(const Value& value) {
        if constexpr (std::same_as<Value, std::string>) {
            fields("size", static_cast<std::uint32_t>(value.size()));
            add_bytes(value.data(), value.size());
        } else if constexpr (state_traits::Bits<Value>) {
            write(static_cast<std::uint64_t>(value.to_ullong()));
        } else if constexpr (state_traits::Pair<Value>) {
            fields("first, second", value.first, value.second);
        } else if constexpr (state_traits::Optional<Value> || state_traits::Owner<Value>) {
            fields("has_value", static_cast<bool>(value));
            if (value) {
                write(*value);
            }
        } else if constexpr (state_traits::Array<Value>) {
            write_items(value);
        } else {
            static_assert(state_traits::Sequence<Value> || state_traits::Sorted<Value>,
                          "Give this type BENDAY_FIELDS");
            fields("size", static_cast<std::uint32_t>(value.size()));
            write_items(value);
        }
    }

    template <typename Value>
    void write_coordinates(const Value& value) {
        if constexpr (Value::length() == 2) {
            fields("x, y", value.x, value.y);
        } else if constexpr (Value::length() == 3) {
            fields("x, y, z", value.x, value.y, value.z);
        } else {
            fields("x, y, z, w", value.x, value.y, value.z, value.w);
        }
    }

    template <typename Items>
    void write_items(const Items& items) {
        int index = 0;
        for (const typename Items::value_type& item : items) {
            if (spans_ == nullptr) {
                write(item);
            } else {
                write_within(enter_item(index++), item);
            }
        }
    }

    /// Writes a value, and then cuts the path back to `outer_length`.
    template <typename Value>
    void write_within(std::size_t outer_length, const Value& value) {
        write(value);
        path_.resize(outer_length);
    }

    void add_bytes(const void* data, std::size_t size) {
        if (spans_ != nullptr || size > bytes_.size() - written_) {
            prepare(size);
        }
        std::memcpy(bytes_.data() + written_, data, size);
        written_ += size;
    }

    /// Makes room for a field, and notes its span.
    void prepare(std::size_t size);

    /// These add to the path, and return its length before. The first uses up a name.
    std::size_t enter_field(std::string_view& names);
    std::size_t enter_item(int index);

    std::string& bytes_;
    std::size_t written_ = 0;
    std::vector<FieldSpan>* spans_;
    std::string path_;
};

template <typename Value>
std::string state_bytes(const Value& value) {
    std::string bytes;
    StateWriter(bytes).write(value);
    return bytes;
}

template <typename Value>
std::uint64_t state_hash(const Value& value) {
    return hash_text(state_bytes(value));
}

} // namespace benday

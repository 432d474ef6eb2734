#pragma once

#include "benday/core/state_traits.hpp"

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace benday {

/// Reads what `StateWriter` wrote into an existing state. It works in place, so an item of a list
/// keeps its address unless the list's length changes.
///
/// Throws `Error` if the bytes run out, or ask for something that it cannot make: an item with no
/// default constructor, or the target of a pointer.
class StateReader {
public:
    /// The bytes must outlive the reader.
    explicit StateReader(std::string_view bytes);

    template <typename Value>
    void read(Value& value) {
        if constexpr (state_traits::Constant<Value>) {
            return;
        } else if constexpr (std::same_as<Value, bool>) {
            value = read_flag();
        } else if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
            const std::string_view taken = take(sizeof value);
            std::memcpy(&value, taken.data(), taken.size());
        } else if constexpr (state_traits::Listed<Value, StateReader>) {
            Value::visit_fields(value, *this);
        } else if constexpr (state_traits::Opaque<Value>) {
            auto plain = value.state();
            read(plain);
            value.set_state(std::move(plain));
        } else if constexpr (state_traits::Coordinates<Value>) {
            read_coordinates(value);
        } else {
            read_standard(value);
        }
    }

    template <typename... Values>
    void fields(std::string_view /*names*/, Values&... values) {
        (read(values), ...);
    }

    /// Throws `Error` if bytes are left over.
    void finish() const;

private:
    template <typename Value>
    void read_standard(Value& value) {
        if constexpr (std::same_as<Value, std::string>) {
            value = take(read_count());
        } else if constexpr (state_traits::Bits<Value>) {
            std::uint64_t bits = 0;
            read(bits);
            value = Value(bits);
        } else if constexpr (state_traits::Pair<Value>) {
            read(value.first);
            read(value.second);
        } else if constexpr (state_traits::Optional<Value> || state_traits::Owner<Value>) {
            read_optional(value);
        } else if constexpr (state_traits::Array<Value>) {
            read_items(value);
        } else if constexpr (state_traits::Sorted<Value>) {
            read_sorted(value);
        } else {
            read_length(value);
            read_items(value);
        }
    }

    template <typename Value>
    void read_coordinates(Value& value) {
        read(value.x);
        read(value.y);
        if constexpr (Value::length() > 2) {
            read(value.z);
        }
        if constexpr (Value::length() > 3) {
            read(value.w);
        }
    }

    template <typename Value>
    void read_optional(Value& value) {
        const bool has_value = read_flag();
        if constexpr (state_traits::Optional<Value>) {
            if (!has_value) {
                value.reset();
            } else if (!value) {
                value.emplace();
            }
        }
        require(has_value == static_cast<bool>(value));
        if (value) {
            read(*value);
        }
    }

    template <typename Items>
    void read_length(Items& items) {
        const std::size_t count = read_count();
        if constexpr (std::is_default_constructible_v<typename Items::value_type>) {
            items.resize(count);
        }
        require(count == items.size());
    }

    template <typename Items>
    void read_items(Items& items) {
        for (auto& item : items) {
            read(item);
        }
    }

    void read_items(std::vector<bool>& flags);

    template <typename Items>
    void read_sorted(Items& items) {
        items.clear();
        for (std::size_t left = read_count(); left > 0; --left) {
            typename Items::key_type key{};
            read(key);
            if constexpr (requires { typename Items::mapped_type; }) {
                read(items[key]);
            } else {
                items.insert(items.end(), key);
            }
        }
    }

    std::string_view take(std::size_t size) {
        require(size <= bytes_.size());
        const std::string_view taken = bytes_.substr(0, size);
        bytes_.remove_prefix(size);
        return taken;
    }

    static void require(bool holds) {
        if (!holds) {
            fail();
        }
    }

    [[noreturn]] static void fail();
    bool read_flag();

    /// A list's length, which is never more than the bytes that are left.
    std::size_t read_count();

    std::string_view bytes_;
};

/// Reads all of the bytes into the value. Throws `Error`.
template <typename Value>
void read_state(std::string_view bytes, Value& value) {
    StateReader reader(bytes);
    reader.read(value);
    reader.finish();
}

} // namespace benday

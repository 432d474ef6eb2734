#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <ranges>
#include <type_traits>
#include <vector>

/// The kinds of type that `StateWriter` and `StateReader` tell apart.
namespace benday::state_traits {

template <typename Value>
concept MarkedConstant = requires { requires Value::is_constant; };

template <typename Value>
struct IsConstant : std::bool_constant<MarkedConstant<Value>> {};

template <typename Value>
struct IsConstant<Value*> : IsConstant<std::remove_const_t<Value>> {};

template <typename Value>
struct IsConstant<std::shared_ptr<Value>> : IsConstant<Value*> {};

template <typename Value>
struct IsConstant<std::unique_ptr<Value>> : IsConstant<Value*> {};

template <typename Value>
struct IsConstant<std::vector<Value>> : IsConstant<Value> {};

template <typename Value>
concept Constant = IsConstant<std::remove_const_t<Value>>::value;

template <typename Value, typename Visitor>
concept Listed = requires(Value& value, Visitor& visitor) { Value::visit_fields(value, visitor); };

template <typename Value>
concept Opaque = requires(Value& value) { value.set_state(value.state()); };

/// One of GLM's vectors, or its quaternion.
template <typename Value>
concept Coordinates = requires(Value& value) {
    Value::length();
    value.x;
    value.y;
};

template <typename Value>
concept Pair = requires(Value& value) {
    value.first;
    value.second;
};

template <typename Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;

template <typename Value>
concept Owner = std::same_as<Value, std::unique_ptr<typename Value::element_type>>;

template <typename Value>
concept Bits = requires(Value& value) { value.to_ullong(); };

template <typename Value>
concept Array = std::ranges::range<Value> && requires { typename std::tuple_size<Value>::type; };

/// `std::map` or `std::set`. An unordered container has no order to write its items in.
template <typename Value>
concept Sorted = requires { typename Value::key_compare; };

template <typename Value>
concept Sequence = std::ranges::range<Value> && requires(Value& value) { value.pop_back(); };

} // namespace benday::state_traits

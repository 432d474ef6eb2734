#pragma once

#include "benday/core/text.hpp"
#include "benday/play/options.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace benday {

/// One of a job's own settings in `Options::extras`: its key, and how its value reads as text.
template <typename Value>
class Extra {
public:
    /// Throws an `Error` that names the key, for text that is no value.
    using Parse = std::function<Value(std::string_view text)>;
    using Format = std::function<std::string(const Value& value)>;

    /// The key's characters must outlive the extra.
    Extra(std::string_view key, Parse parse, Format format)
        : key_(key), parse_(std::move(parse)), format_(std::move(format)) {}

    /// The same extra, for which empty text counts as no value and is not parsed.
    Extra allowing_blank() const {
        Extra lenient = *this;
        lenient.allows_blank_ = true;
        return lenient;
    }

    std::string_view key() const {
        return key_;
    }

    /// The value that the options give, if they give one. Throws `Error`.
    std::optional<Value> in(const Options& options) const {
        const auto found = options.extras.find(std::string(key_));
        if (found == options.extras.end() || (allows_blank_ && found->second.empty())) {
            return std::nullopt;
        }
        return parse_(found->second);
    }

    /// Leaves the extra out if the value's text is empty.
    void set(Options& options, const Value& value) const {
        clear(options);
        if (std::string text = format_(value); !text.empty()) {
            options.extras.emplace(key_, std::move(text));
        }
    }

    void clear(Options& options) const {
        options.extras.erase(std::string(key_));
    }

private:
    std::string_view key_;
    Parse parse_;
    Format format_;
    bool allows_blank_ = false;
};

/// A whole number from `least` to `most`.
Extra<int> number_extra(std::string_view key, int least, int most);

/// The percentage by which a job lengthens its time limits, for players who need longer.
Extra<int> extra_time_extra();

/// The seconds for which a timed round lasts, from 10 to 240, if not as long as usual.
Extra<int> lasts_extra();

/// One of `names`, as its index or as the enumerator with that number. The names must outlive the
/// extra.
template <typename Choice = int>
Extra<Choice> name_extra(std::string_view key, std::span<const std::string_view> names) {
    return {
        key,
        [=](std::string_view text) { return static_cast<Choice>(require_name(key, text, names)); },
        [=](Choice choice) {
            return std::string(names[static_cast<std::size_t>(choice)]);
        }};
}

/// Any number of `names`, as their indices. Spaces, commas or semicolons stand between them. The
/// names must outlive the extra.
Extra<std::vector<int>> names_extra(std::string_view key, std::span<const std::string_view> names);

} // namespace benday

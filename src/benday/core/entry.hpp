#pragma once

#include "benday/core/colour.hpp"
#include "benday/core/error.hpp"
#include "benday/core/report.hpp"

#include <memory>
#include <span>

namespace benday {

/// A mistake in one value of a document, which may be good otherwise.
class EntryError : public Error {
public:
    EntryError(const Error& error, const std::string& key);

    /// As `Entry::key` gives it.
    const std::string& key() const;

private:
    std::shared_ptr<const std::string> key_; ///< Shared, so that a copy cannot throw.
};

/// Reads a place in a JSON or TOML document. What is missing or null gives the fallback, so that a
/// file from before a field was added still opens. What is wrong throws an `Error` that names its
/// key.
class Entry {
public:
    /// The document must outlive it.
    explicit Entry(const Report& document);

    Entry operator[](std::string_view name) const;
    bool exists() const;

    bool flag(bool fallback) const;
    int whole(int least, int most, int fallback) const;
    float number(float least, float most, float fallback) const;
    std::string text(std::string_view fallback = "") const;

    /// From text such as "#ff5a3c".
    Colour colour(Colour fallback) const;

    /// Where the text stands among `names`, in any letter case.
    int choice(std::span<const std::string_view> names, int fallback = 0) const;

    /// A list of exactly so many numbers. It must be there.
    std::vector<float> numbers(std::size_t count, float least, float most) const;

    /// The texts of a list.
    std::vector<std::string> texts() const;

    /// The items of a list that may have so many. Their keys count from 1.
    std::vector<Entry> items(std::size_t most) const;

    /// Such as "bin_day.run.day".
    const std::string& key() const;

    /// An error that names the key, and the file and line where it knows them. `cause` follows the
    /// key, as in "must be even".
    EntryError mistake(std::string_view cause) const;

    /// Runs `read`, and makes any `Error` that it throws this entry's. The message should name the
    /// key.
    template <typename Read>
    auto checked(const Read& read) const {
        try {
            return read();
        } catch (const EntryError&) {
            throw;
        } catch (const Error& problem) {
            throw located(problem.what());
        }
    }

private:
    friend class TomlFile;
    struct Origin;

    Entry(const Report* value, std::string key, std::shared_ptr<Origin> origin);

    /// Puts the file and line before a message, where it knows them.
    EntryError located(std::string_view message) const;

    template <typename Kind>
    const Kind& as(std::string_view kind_name) const;

    const Report* value_;
    std::string key_;
    std::shared_ptr<Origin> origin_; ///< Null for JSON.
};

} // namespace benday

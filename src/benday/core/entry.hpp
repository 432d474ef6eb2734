#pragma once

#include "benday/core/colour.hpp"
#include "benday/core/error.hpp"
#include "benday/core/report.hpp"

#include <memory>
#include <span>

namespace benday {

/// An error in one value of a document. The rest of the document may be valid.
class EntryError : public Error {
public:
    EntryError(const Error& error, const std::string& key);

    /// The bad value's key, as `Entry::key` gives it.
    const std::string& key() const;

private:
    std::shared_ptr<const std::string> key_; ///< Shared, so that a copy cannot throw.
};

/// Reads one value of a JSON or TOML document, with checks. A missing or null value gives the
/// fallback, so that a file from before a field was added still opens. A value of the wrong type or
/// range throws an `Error` that names its key.
class Entry {
public:
    /// The document must outlive the entry.
    explicit Entry(const Report& document);

    Entry operator[](std::string_view name) const;
    bool exists() const;

    bool flag(bool fallback) const;
    int whole(int least, int most, int fallback) const;
    float number(float least, float most, float fallback) const;
    std::string text(std::string_view fallback = "") const;

    /// Reads a colour from text such as "#ff5a3c".
    Colour colour(Colour fallback) const;

    /// The index in `names` of the entry's text, in any letter case.
    int choice(std::span<const std::string_view> names, int fallback = 0) const;

    /// Reads a list of exactly `count` numbers. It has no fallback, so a missing list throws.
    std::vector<float> numbers(std::size_t count, float least, float most) const;

    /// Reads a list of strings.
    std::vector<std::string> texts() const;

    /// The items of a list, which may have at most `most`. Their keys count from 1.
    std::vector<Entry> items(std::size_t most) const;

    /// The entry's dotted path, such as "player.best.score".
    const std::string& key() const;

    /// Makes an error that names the key, and the file and line if they are known. `cause` follows
    /// the key, as in "must be even".
    EntryError mistake(std::string_view cause) const;

    /// Runs `read`, and rethrows any `Error` as an `EntryError` of this entry. The error's message
    /// should name the key.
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

    /// Puts the file and line before a message, if they are known.
    EntryError located(std::string_view message) const;

    template <typename Kind>
    const Kind& as(std::string_view kind_name) const;

    const Report* value_;
    std::string key_;
    std::shared_ptr<Origin> origin_; ///< Null for JSON.
};

} // namespace benday

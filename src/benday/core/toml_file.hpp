#pragma once

#include "benday/core/entry.hpp"

#include <filesystem>

namespace benday {

/// A hand-written TOML file. Keys are read in any letter case, errors name the file and line, and a
/// value can be changed without disturbing the comments round it.
class TomlFile {
public:
    /// Throws `Error` if the file cannot be read, is over a megabyte, or is not TOML.
    explicit TomlFile(const std::filesystem::path& file);

    /// `name` stands for the file in errors.
    TomlFile(std::string text, std::string name);

    /// `key` is a dotted path in lower case, such as "truck.speed".
    Entry operator[](std::string_view key) const;

    /// The dotted keys of all values that are not tables, in the file's order.
    std::vector<std::string> keys() const;

    /// A key's value as the file spells it. Empty if the key is missing.
    std::string literal(const std::string& key) const;

    /// The comment after the value, or else the comment lines just above it.
    std::string comment(const std::string& key) const;

    /// Throws `Error` for a key that nothing has read, which is most often misspelt. Call it last.
    void refuse_unread() const;

    /// Sets a key to a TOML literal, such as `[1, 2]`. If the result is not valid TOML, it throws
    /// `Error` and changes nothing.
    void set(const std::string& key, std::string_view literal);
    void erase(const std::string& key);

    const std::string& text() const;

private:
    struct Span {
        std::string key;
        std::size_t start = 0;
        std::size_t end = 0;
        bool is_table = false;
    };

    class Reader;

    const Span* find(std::string_view key) const;
    const Span* find_braces_round(const std::string& key) const;
    bool has_header(const std::string& table) const;
    std::string with_new_key(const std::string& key, std::string_view literal) const;

    std::string text_;
    std::shared_ptr<Entry::Origin> origin_;
    std::vector<Span> spans_;
};

} // namespace benday

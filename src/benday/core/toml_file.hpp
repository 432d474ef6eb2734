#pragma once

#include "benday/core/entry.hpp"

#include <filesystem>

namespace benday {

/// A TOML file that people write. Keys are read in any letter case, errors name the file and line,
/// and a value can be changed without disturbing the comments round it.
class TomlFile {
public:
    /// Throws `Error` if it cannot be read, is over a megabyte, or is not TOML.
    explicit TomlFile(const std::filesystem::path& file);

    /// `name` stands for the file in errors.
    TomlFile(std::string text, std::string name);

    /// `key` is a dotted path in lower case, such as "truck.speed".
    Entry operator[](std::string_view key) const;

    /// Of all that is no table, in the file's order.
    std::vector<std::string> keys() const;

    /// The value as it is written. Empty if there is none.
    std::string literal(const std::string& key) const;

    /// The comment after the value, or else the comment lines just above it.
    std::string comment(const std::string& key) const;

    /// Call it last. It throws for a key that nothing has asked for, which is most often misspelt.
    void refuse_unread() const;

    /// `literal` is TOML, such as `[1, 2]`. Throws `Error` if the result is not, and then nothing
    /// has changed.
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

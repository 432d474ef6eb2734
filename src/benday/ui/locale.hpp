#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace benday {

class PluralRules;

/// The texts of one language, from files of `KEY=text` lines.
class Locale {
public:
    /// The value that replaces `[NAME]` in a text.
    struct Value {
        Value(std::string_view value_name, std::string_view value_text);
        Value(std::string_view value_name, int number);

        std::string name;
        std::string text;
    };

    /// Adds a file's texts over those already loaded, so that a language loaded after English falls
    /// back to English. An empty text counts as missing. The file's name, such as ru.locale, picks
    /// the plural rules. On a mistake it throws an `Error` that names the file and line, and
    /// changes nothing.
    void load(const std::filesystem::path& file);

    /// Adds another locale's texts, as `load` adds a file's.
    void add(const Locale& other);

    /// A copy in which each text whose key ends in _NAME replaces the text without that suffix: the
    /// wording for one level, say.
    Locale variant(std::string_view name) const;

    bool has(std::string_view key) const;

    /// The texts as they were written, by key.
    const std::map<std::string, std::string, std::less<>>& texts() const;

    /// A key's text, with each `{KEY}` replaced by that key's text and each `[NAME]` by its value.
    /// `[NAME|day|days]` gives the plural form for the value in the text's language. Values are not
    /// searched for further placeholders. A missing key is returned as it is.
    std::string text(std::string_view key, const std::vector<Value>& values = {}) const;

private:
    std::string with_static_texts(std::string_view text, int& replacements_left) const;
    std::map<std::string, std::string, std::less<>> texts_;
    std::map<std::string, std::shared_ptr<const PluralRules>, std::less<>> plurals_; ///< By key.
};

/// Makes a key from `prefix` and a name, which is put in capitals with underscores for hyphens.
std::string key_for(std::string_view prefix, std::string_view name);

/// Formats a time such as "3:07".
std::string minutes_and_seconds(int seconds);

} // namespace benday

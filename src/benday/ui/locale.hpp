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
    /// Stands for `[NAME]` in a text.
    struct Value {
        Value(std::string_view value_name, std::string_view value_text);
        Value(std::string_view value_name, int number);

        std::string name;
        std::string text;
    };

    /// Adds a file's texts over those already there, so that a language loaded after English falls
    /// back to it. An empty text counts as none. The file's name, such as ru.locale, gives the
    /// language of its plurals. Throws an `Error` that names the file and line, and then changes
    /// nothing.
    void load(const std::filesystem::path& file);

    /// The same, from texts that are loaded already.
    void add(const Locale& other);

    /// A copy in which each text whose key ends in _NAME takes the place of the one without that
    /// ending: the wording for a place, say.
    Locale variant(std::string_view name) const;

    bool has(std::string_view key) const;

    /// The texts as they were written, by key.
    const std::map<std::string, std::string, std::less<>>& texts() const;

    /// The text, with each `{KEY}` replaced by that key's text and each `[NAME]` by its value.
    /// `[NAME|day|days]` gives the form that goes with the value in the text's language. A
    /// value is never searched for further names. A key that is missing gives itself.
    std::string text(std::string_view key, const std::vector<Value>& values = {}) const;

private:
    std::string with_static_texts(std::string_view text, int& replacements_left) const;
    std::map<std::string, std::string, std::less<>> texts_;
    std::map<std::string, std::shared_ptr<const PluralRules>, std::less<>> plurals_; ///< By key.
};

/// The key for one of a list's names: `prefix`, and then the name in capitals with underscores.
std::string key_for(std::string_view prefix, std::string_view name);

/// As "3:07".
std::string minutes_and_seconds(int seconds);

} // namespace benday

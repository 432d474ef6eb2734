#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct UPluralRules;

namespace benday {

/// Which form of a word goes with a whole number, by Unicode's tables for one language.
class PluralRules {
public:
    /// `language` is such as "ru" or "pt-BR". One that the tables lack has a single form.
    explicit PluralRules(const std::string& language);

    /// Counts from 0, in Unicode's order: zero, one, two, few, many, other. Where a text gives
    /// another number of forms than the language has, 1 takes the first and all else the last.
    std::size_t form_for(int number, std::size_t forms_given) const;

private:
    int category_of(int number) const;

    std::unique_ptr<UPluralRules, void (*)(UPluralRules*)> rules_;
    std::vector<int> categories_; ///< Those that everyday numbers have, in order.
};

} // namespace benday

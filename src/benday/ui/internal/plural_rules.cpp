#include "benday/ui/internal/plural_rules.hpp"

#include <unicode/upluralrules.h>

#include <algorithm>
#include <array>
#include <set>

namespace benday {

PluralRules::PluralRules(const std::string& language) : rules_(nullptr, uplrules_close) {
    // By then every language has used all of its forms, but those for millions and fractions.
    constexpr int sample = 200;
    UErrorCode status = U_ZERO_ERROR;
    rules_.reset(uplrules_open(language.c_str(), &status));
    std::set<int> used;
    for (int number = 0; rules_ && number < sample; ++number) {
        used.insert(category_of(number));
    }
    categories_.assign(used.begin(), used.end());
}

std::size_t PluralRules::form_for(int number, std::size_t forms_given) const {
    if (forms_given != categories_.size()) {
        return number == 1 ? 0 : forms_given - 1;
    }
    const auto found = std::ranges::lower_bound(categories_, category_of(number));
    return std::min<std::size_t>(found - categories_.begin(), forms_given - 1);
}

int PluralRules::category_of(int number) const {
    constexpr std::array<std::u16string_view, 5> keywords{u"zero", u"one", u"two", u"few", u"many"};
    std::array<char16_t, 16> keyword{};
    UErrorCode status = U_ZERO_ERROR;
    uplrules_select(rules_.get(), number, keyword.data(), keyword.size() - 1, &status);
    return static_cast<int>(std::ranges::find(keywords, keyword.data()) - keywords.begin());
}

} // namespace benday

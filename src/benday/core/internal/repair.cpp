#include "benday/core/internal/repair.hpp"

#include "benday/core/entry.hpp"
#include "benday/core/text.hpp"

#include <set>

namespace benday {
namespace {

using KeyPath = std::span<const std::string_view>;

/// Null if the path leads through a list, whose items need not match another document's.
const Report* field_at(const Report& document, KeyPath path) {
    const Report* field = &document;
    for (const std::string_view name : path) {
        field = field != nullptr ? field->find(name) : nullptr;
    }
    return field;
}

/// Sets the value at a path or, given null, removes it. Returns false if there is none.
bool replace_at(Report& parent, KeyPath path, const Report* value) {
    if (path.empty()) {
        return false;
    }
    const KeyPath rest = path.subspan(1);
    if (auto* list = std::get_if<Report::List>(&parent.value())) {
        const int index = parse_int(path.front()).value_or(0) - 1;
        if (index < 0 || index >= std::ssize(*list)) {
            return false;
        }
        if (!rest.empty()) {
            return replace_at((*list)[index], rest, value);
        }
        list->erase(list->begin() + index);
    } else if (parent.find(path.front()) == nullptr) {
        return false;
    } else if (!rest.empty()) {
        return replace_at(parent[path.front()], rest, value);
    } else if (value != nullptr) {
        parent[path.front()] = *value;
    } else {
        parent.erase(path.front());
    }
    return true;
}

} // namespace

std::vector<std::string> repair(Report& document, const std::optional<Report>& spare,
                                const std::function<void(const Report&)>& check) {
    constexpr std::size_t most_mistakes = 100;
    std::vector<std::string> mistakes;
    std::set<std::string> replaced;
    while (true) {
        try {
            check(document);
            return mistakes;
        } catch (const EntryError& mistake) {
            const std::vector<std::string_view> path = split(mistake.key(), ".");
            const bool may_replace = spare && replaced.insert(mistake.key()).second;
            if (mistakes.size() == most_mistakes ||
                !replace_at(document, path, may_replace ? field_at(*spare, path) : nullptr)) {
                throw;
            }
            mistakes.emplace_back(mistake.what());
        }
    }
}

} // namespace benday

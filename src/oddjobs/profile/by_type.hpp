#pragma once

#include <any>
#include <list>
#include <utility>

namespace oddjobs {

/// Holds one value of each type, so that shared code can carry a job's own without knowing it.
class ByType {
public:
    /// Makes a default value if there is none yet.
    template <typename Value>
    Value& get() {
        for (std::any& each : values_) {
            if (auto* found = std::any_cast<Value>(&each)) {
                return *found;
            }
        }
        return values_.emplace_back().emplace<Value>();
    }

    /// Null if there is none.
    template <typename Value>
    const Value* find() const {
        for (const std::any& each : values_) {
            if (const auto* found = std::any_cast<Value>(&each)) {
                return found;
            }
        }
        return nullptr;
    }

    /// There must be none of that type yet.
    void add(std::any value) {
        values_.push_back(std::move(value));
    }

private:
    std::list<std::any> values_;
};

} // namespace oddjobs

#pragma once

#include <vector>

namespace oddjobs {

/// Something that is being edited, with all that can be undone and redone.
template <typename Value>
class Undoable {
public:
    explicit Undoable(Value first) : now(std::move(first)), versions_{now} {}

    /// Change it freely. All that changes between two calls of `commit` is undone as one.
    Value now;

    void commit() {
        if (now != versions_[current_]) {
            versions_.erase(versions_.begin() + ++current_, versions_.end());
            versions_.push_back(now);
        }
    }

    bool can_undo() const {
        return current_ > 0;
    }

    bool can_redo() const {
        return current_ + 1 < std::ssize(versions_);
    }

    void undo() {
        commit();
        if (can_undo()) {
            now = versions_[--current_];
        }
    }

    void redo() {
        commit();
        if (can_redo()) {
            now = versions_[++current_];
        }
    }

private:
    std::vector<Value> versions_;
    int current_ = 0;
};

} // namespace oddjobs

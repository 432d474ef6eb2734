#include "oddjobs/workshop/draft.hpp"

namespace oddjobs::bag_drop {

Draft::Draft(Sheet first) : sheet(std::move(first)), versions_{sheet} {}

void Draft::commit() {
    if (sheet != versions_[current_]) {
        versions_.resize(++current_);
        versions_.push_back(sheet);
    }
}

bool Draft::can_undo() const {
    return current_ > 0;
}

bool Draft::can_redo() const {
    return current_ + 1 < versions_.size();
}

void Draft::undo() {
    commit();
    if (can_undo()) {
        sheet = versions_[--current_];
    }
}

void Draft::redo() {
    commit();
    if (can_redo()) {
        sheet = versions_[++current_];
    }
}

} // namespace oddjobs::bag_drop

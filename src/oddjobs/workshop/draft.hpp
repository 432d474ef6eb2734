#pragma once

#include "oddjobs/jobs/bag_drop/board/sheet.hpp"

namespace oddjobs::bag_drop {

/// A sheet that is being edited, with all that can be undone and redone.
class Draft {
public:
    explicit Draft(Sheet first);

    /// Change it freely. All that changes between two calls of `commit` is undone as one.
    Sheet sheet;

    void commit();
    bool can_undo() const;
    bool can_redo() const;
    void undo();
    void redo();

private:
    std::vector<Sheet> versions_;
    std::size_t current_ = 0;
};

} // namespace oddjobs::bag_drop

#pragma once

#include "benday/app/screen.hpp"

#include <functional>
#include <string>

namespace oddjobs {

/// What the game asks of its screens, beyond what the kit does.
class GameScreen : public benday::Screen {
public:
    /// Whether a box about trouble with a file may open over it now.
    virtual bool may_be_interrupted() const {
        return true;
    }

    /// Whether toasts and signs must stay out of its picture.
    virtual bool hides_news() const {
        return false;
    }

    /// Whether toasts go in the top left corner, since the right side has something to read.
    virtual bool has_news_at_left() const {
        return false;
    }

    /// Whether it only waits for work in the background, and so needs few frames.
    virtual bool is_loading() const {
        return false;
    }

    /// The name of the locale's wording to use while it is on top.
    virtual std::string wording() const {
        return "";
    }

    /// Whether it holds work that is not saved.
    virtual bool has_changes() const {
        return false;
    }

    /// Calls `then` at once or, if there are changes, when they have been saved or given up.
    virtual void ask_about_changes(const std::function<void()>& then) {
        then();
    }
};

} // namespace oddjobs

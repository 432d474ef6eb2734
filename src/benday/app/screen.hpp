#pragma once

#include "benday/platform/devices.hpp"
#include "benday/ui/view.hpp"

#include <algorithm>
#include <memory>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

namespace benday {

class Menu;
class ScreenStack;

/// One thing that a program shows and takes input for: a title, a level, a pause menu or an editor.
class Screen {
public:
    virtual ~Screen() = default;

    /// Called once a frame while the screen is on top. `seconds` have passed since the last frame.
    virtual void update(const Signals& signals, double seconds) = 0;

    /// Called in place of `update` while the screen shows under an overlay.
    virtual void idle(double /*seconds*/) {}

    virtual void draw(const Frame& frame) = 0;

    /// Whether the screen below is drawn first, and shows through.
    virtual bool is_overlay() const {
        return false;
    }

    /// The menu that takes the screen's presses now, if there is one.
    virtual const Menu* menu() const {
        return nullptr;
    }

    /// Called once the screen is off the stack, just before it is destroyed.
    virtual void closed() {}

    /// The screen gets no more calls but `closed`. It is destroyed after the running update, so a
    /// screen may close itself.
    void close();

protected:
    /// The screen must have been pushed.
    ScreenStack& screens() const;
    bool is_on_top() const;

private:
    friend class ScreenStack;

    ScreenStack* stack_ = nullptr;
    bool is_closing_ = false;
};

/// The screens that are open. The top one takes the input.
class ScreenStack {
public:
    ScreenStack() = default;
    ~ScreenStack();

    ScreenStack(const ScreenStack&) = delete;
    ScreenStack& operator=(const ScreenStack&) = delete;

    /// Makes a screen, and puts it on top.
    template <typename Kind, typename... Arguments>
    Kind& push(Arguments&&... arguments) {
        auto made = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
        Kind& pushed = *made;
        add(std::move(made));
        return pushed;
    }

    /// Makes a screen, and puts it under all others.
    template <typename Kind, typename... Arguments>
    Kind& push_under(Arguments&&... arguments) {
        Kind& pushed = push<Kind>(std::forward<Arguments>(arguments)...);
        std::ranges::rotate(screens_, screens_.end() - 1);
        return pushed;
    }

    /// Null if no screen is open.
    Screen* top() const;

    /// The open screens of one kind, from the top down.
    template <typename Kind>
    std::vector<Kind*> all() const {
        std::vector<Kind*> found;
        for (const std::unique_ptr<Screen>& screen : std::views::reverse(screens_)) {
            auto* wanted = dynamic_cast<Kind*>(screen.get());
            if (wanted != nullptr && !screen->is_closing_) {
                found.push_back(wanted);
            }
        }
        return found;
    }

    /// The topmost open screen of a kind, or null.
    template <typename Kind>
    Kind* find() const {
        const std::vector<Kind*> found = all<Kind>();
        return found.empty() ? nullptr : found.front();
    }

    /// Closes every screen over one that is on the stack.
    void close_above(const Screen& screen);

    /// Destroys every screen at once, from the top down, with no call of `closed`.
    void clear();

    /// For a screen that gives way in the middle of a frame: the presses that it has not used come
    /// first in the next update, so none is lost.
    void pass_on(std::span<const Press> presses);

    /// Updates the top screen, and then removes those that have closed.
    void update(Signals signals, double seconds);
    void remove_closed();

    /// Draws the top screen, over those that show through it.
    void draw(const Frame& frame);

private:
    void add(std::unique_ptr<Screen> screen);
    std::vector<Screen*> showing() const;

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<Press> passed_on_;
};

} // namespace benday

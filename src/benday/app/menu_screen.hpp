#pragma once

#include "benday/app/menu.hpp"
#include "benday/app/screen.hpp"

#include <functional>
#include <string>
#include <vector>

namespace benday {

/// A title and a column of buttons, over the screen below. Keys, gamepads and the mouse all work
/// it.
class MenuScreen : public Screen {
public:
    struct Entry {
        std::string text;
        std::function<void()> choose; ///< Called after the menu has closed. It may be empty.
    };

    struct Settings {
        std::string title;
        std::vector<Entry> entries; ///< There must be at least one.
        bool can_go_back = true;    ///< Whether Escape closes the menu with nothing chosen.
    };

    /// The devices must outlive it.
    MenuScreen(Devices& devices, Settings settings);

    void update(const Signals& signals, double seconds) override;
    void draw(const Frame& frame) override;
    bool is_overlay() const override;
    const Menu* menu() const override;

private:
    void leave(const std::function<void()>& then);

    Devices& devices_;
    Settings settings_;
    Menu menu_;
};

} // namespace benday

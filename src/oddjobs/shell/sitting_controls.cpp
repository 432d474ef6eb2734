#include "oddjobs/shell/sitting.hpp"

#include <utility>

namespace oddjobs {

using benday::Key;

void Sitting::handle(const benday::Press& press) {
    const std::optional<int> seat = seating_.seat_of(press.device);
    const bool is_button = press.key < Key::up;

    // In a menu, Enter and the arrows should just work, and not seat a second player. Nor should a
    // click that only brings the window to the front.
    const bool is_in_menu = is_halted() || screen_ == Screen::summary;
    const bool may_join = press.device == benday::mouse ? screen_ == Screen::briefing
                                                        : !is_in_menu || seating_.held_seat();
    if (screen_ == Screen::loading || screen_ == Screen::closed) {
        return;
    }
    if (screen_ == Screen::watching || screen_ == Screen::prologue) {
        if (press.is_direction()) {
            return;
        }
        if (screen_ == Screen::watching) {
            return_to_summary();
        } else {
            level_->view->skip_prologue();
        }
    } else if (!seat && level_->view->takes_pointer() && share_seat_with_mouse(press)) {
        return;
    } else if (!seat && may_join && is_button && seating_.join(press.device)) {
        // A newcomer gets the card's whole time to read the controls.
        ticks_on_screen_ = std::min(ticks_on_screen_, benday::ticks_per_second);
        cues_.push_back({"join"});
    } else if (screen_ == Screen::paused && press.key == Key::special && settings_.develop_photo) {
        take_out_camera(press.device);
    } else if (has_menu()) {
        menu_.hear(press);
    } else if (!is_in_menu && press.key == Key::pause) {
        pause(seat.value_or(benday::most_seats));
    } else if (screen_ == Screen::briefing && seat && press.key == Key::use) {
        begin_play();
    } else if (screen_ == Screen::playing && seat && press.key == Key::use) {
        has_been_played_ = true;
    }
}

/// Where the mouse points, one person may well use it and the keys by turns, so the two are never
/// seated side by side. Returns whether that has used the press up.
bool Sitting::share_seat_with_mouse(const benday::Press& press) {
    const std::optional<int> mouse_seat = seating_.seat_of(benday::mouse);
    if (press.device == benday::mouse && seating_.people().any()) {
        if (screen_ == Screen::briefing && press.key == Key::use) {
            begin_play();
        }
        return true;
    }
    if (!mouse_seat || has_menu() || press.key == Key::pause) {
        return false;
    }
    seating_.leave(*mouse_seat);
    seating_.join(press.device);
    return true;
}

void Sitting::handle_click(benday::vec2 at) {
    if (has_pause_button() && pause_button_.contains(at)) {
        pause(seating_.seat_of(benday::mouse).value_or(benday::most_seats));
    }
}

bool Sitting::has_pause_button() const {
    return screen_ == Screen::playing &&
           (seating_.seat_of(benday::mouse) || level_->view->takes_pointer());
}

void Sitting::handle_pointer(const benday::PointerEvent& event) {
    if (screen_ == Screen::playing && level_->view->takes_pointer()) {
        for (benday::Command& command : level_->view->point(event)) {
            pointed_.push_back(std::move(command));
        }
    }
}

/// A mouse that points and has no seat of its own works for the first person who has.
benday::Match::People Sitting::take_inputs() {
    const std::optional<int> seat = seating_.seat_of(benday::mouse);
    if (seat) {
        devices_.anchor_mouse(level_->view->place_of(*seat));
    }
    benday::Match::People inputs = seating_.take_inputs();
    if (seat && level_->view->takes_pointer()) {
        inputs.at(*seat) = benday::Input{};
    }
    std::vector<benday::Command> commands = std::exchange(pointed_, {});
    for (int each = 0; each < seating_.seats(); ++each) {
        std::optional<benday::Input>& input = inputs.at(each);
        if (input && seat.value_or(each) == each) {
            input->commands = std::move(commands);
            break;
        }
    }
    for (int each = 0; each < seating_.seats(); ++each) {
        if (inputs.at(each).value_or(benday::Input{}) != benday::Input{}) {
            touched_.set(each);
        }
    }
    return inputs;
}

} // namespace oddjobs

#pragma once

#include "oddjobs/shell/book/desk.hpp"
#include "oddjobs/shell/message_box.hpp"

namespace oddjobs {

/// Tells the players of trouble with their files and devices, wherever they are in the game, and
/// keeps them from leaving with anything unsaved.
class Alerts {
public:
    /// The desk must outlive it.
    explicit Alerts(Desk& desk);

    /// From now on, boxes that ask nothing close by themselves.
    void let_boxes_expire();

    /// Call it once a frame. Unless `may_interrupt`, boxes wait. Returns whether one is open, and
    /// has taken the signals.
    bool update(const benday::Signals& signals, double seconds, bool may_interrupt);

    void draw(const benday::Frame& frame);

    /// Tries once more to save, and calls `leave` when all is saved or the players give it up.
    void ask_to_leave(const std::function<void()>& leave, bool may_stay);
    bool is_asking_to_leave() const;

    /// Why something is not saved. Empty if all is.
    std::string unsaved_cause() const;

    /// Null unless a box is open.
    const Menu* menu() const;

private:
    void collect_troubles();
    void tell_of_file(std::string_view file_key, const FileTrouble& trouble);
    void check_fonts();
    void tell(const std::string& title, const std::string& text);
    void draw_unsaved_sign(const benday::Frame& frame) const;
    MessageBox* open_box();

    Desk& desk_;
    MessageBox troubles_;
    MessageBox leaving_;
    std::optional<double> box_seconds_;
    bool may_interrupt_ = true;
    std::set<std::string> checked_languages_;
};

} // namespace oddjobs

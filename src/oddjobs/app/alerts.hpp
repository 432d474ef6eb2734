#pragma once

#include "oddjobs/screens/context.hpp"
#include "oddjobs/screens/message_box.hpp"

namespace oddjobs {

/// Tells the players of trouble with their files and devices, wherever they are in the game, and
/// keeps them from leaving with anything unsaved.
class Alerts {
public:
    /// The context must outlive it.
    explicit Alerts(Context& context);

    /// From now on, boxes that ask nothing close by themselves.
    void let_boxes_expire();

    /// Call it once a frame, before the screens' update. A box opens over the top screen once that
    /// may be interrupted.
    void update(const benday::Signals& signals);

    /// While something is not saved, a sign says so.
    void draw(const benday::Frame& frame) const;

    /// Tries once more to save, and calls `leave` when all is saved or the players give it up.
    void ask_to_leave(const std::function<void()>& leave, bool may_stay);
    bool is_asking_to_leave() const;

    /// Why something is not saved. Empty if all is.
    std::string unsaved_cause() const;

    /// Whether a box is on the screen.
    bool is_showing() const;

private:
    void collect_troubles();
    void tell_of_file(std::string_view file_key, const FileTrouble& trouble);
    void check_fonts();
    void tell(const std::string& title, const std::string& text);
    void draw_unsaved_sign(const benday::Frame& frame) const;
    void show_boxes();

    class BoxScreen;

    Context& context_;
    MessageBox troubles_;
    MessageBox leaving_;
    std::optional<double> box_seconds_;

    std::set<std::string> checked_languages_;
};

} // namespace oddjobs

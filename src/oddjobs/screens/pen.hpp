#pragma once

#include "benday/app/menu.hpp"
#include "benday/ui/view.hpp"

#include <array>

namespace oddjobs {

using benday::Menu;

using benday::Colour;
using benday::key_for;
using benday::Rect;
using benday::vec2;

/// The open book is 1280 by 720 units. These are the parts of its pages that may be drawn on.
constexpr vec2 book_size{1280, 720};
constexpr Rect left_page{{72, 48}, {532, 614}};
constexpr Rect right_page{{676, 48}, {532, 614}};

/// A part of a page, measured from that page's corner.
Rect on_page(const Rect& page, vec2 corner, vec2 size);

/// Draws the comic book's panels, captions and buttons, and lists its controls.
class Pen {
public:
    /// `liveness` runs from 0, while a page turns, to 1, when live panels show in full. Until then
    /// they show `still`, if there is one.
    Pen(const benday::Frame& drawn, Menu& menu, float liveness, benday::ImageRef still = {});

    std::string text(std::string_view key,
                     const std::vector<benday::Locale::Value>& values = {}) const;
    bool is_in_focus(std::string_view id) const;

    /// Lists a control, and rings it in yellow while it is in focus.
    bool enlist(const Rect& area, Menu::Control control);

    void button(const Rect& area, const std::string& label, Colour fill, Menu::Control control);

    /// A label, and a value between two arrows.
    void stepper(const Rect& area, const std::string& label, const std::string& value,
                 Menu::Control control, float label_share = 0.48f);

    /// A bordered panel of flat colour under a halftone.
    void panel(const Rect& area, Colour fill);

    /// How far each corner of a panel is drawn in from its area's, clockwise from the top left.
    using Cuts = std::array<vec2, 4>;
    /// Cuts a panel that has been drawn to a slanted shape.
    void slant(const Rect& area, const Cuts& cuts, bool is_focused);
    /// The size of an area in pixels, also while its page turns.
    vec2 steady_pixels_of(const Rect& area) const;
    /// Until there is a picture, it is a plain panel.
    void picture_panel(const Rect& area, Colour fill, const benday::ImageRef& picture);

    /// A panel that shows what `draw` adds to the frame. A picture has room for one at most.
    void live_panel(const Rect& area, Colour fill,
                    const std::function<void(const benday::Frame&)>& draw);

    /// In yellow over a panel's top left corner, and in white in its bottom right one.
    void caption(const Rect& panel, const std::string& words);
    void tag(const Rect& panel, const std::string& words);

    /// The money to spend, in the top right corner of a page.
    void purse(const Rect& page, int dollars);

    /// A white card with an icon, a label and a value.
    void record(const Rect& row, std::string_view icon, const std::string& label,
                const std::string& value);

    /// A caption at the top of a page.
    void heading(const Rect& page, const std::string& words);

    /// In the middle of an area, in as many lines as fit there.
    void paragraph(const Rect& area, const std::string& words, float size = 22);

    /// A white card that explains the control in focus.
    void note(const Rect& area, const std::string& words, float size = 22);

    /// If that part of the page is not wholly in the picture, the words go in `hidden_note`.
    void keep_in_sight(const Rect& area, const std::string& words);

    const benday::Frame& frame;
    benday::Canvas& canvas;
    std::string hidden_note;
    Rect live_pixels; ///< Of the live panel, if one has been drawn.

private:
    Menu& menu_;
    float liveness_;
    benday::ImageRef still_;
};

/// Steps round from 0 to `count` - 1.
int stepped(int index, int step, std::size_t count);

} // namespace oddjobs

#include "oddjobs/screens/play/inspector.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/screens/pen.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

struct Preset {
    std::string_view name;
    FreeCamera camera;
};

/// A flat job can only be enlarged, which the first two do.
constexpr std::size_t flat_presets = 2;
constexpr std::array presets{Preset{"usual", {}},
                             Preset{"close", {.distance = 0.45f}},
                             Preset{"low", {.rise = -28, .distance = 0.7f}},
                             Preset{"reverse", {.turn = 180}},
                             Preset{"above", {.rise = 90, .distance = 2}},
                             Preset{"far", {.rise = 90, .distance = 6}}};

constexpr std::size_t frames_kept = 120;

} // namespace

void Inspector::note_frame(double seconds) {
    milliseconds_.push_back(static_cast<float>(1000 * seconds));
    if (milliseconds_.size() > frames_kept) {
        milliseconds_.pop_front();
    }
}

void Inspector::prepare(benday::Frame& frame) const {
    frame.overlays.assign(overlays_.begin(), overlays_.end());
    frame.labels = shows_labels_;
}

const FreeCamera& Inspector::camera() const {
    return presets.at(preset_).camera;
}

void Inspector::finish(const benday::Frame& frame) const {
    if (!shows_markers_) {
        std::erase_if(frame.scene.things, [](const benday::Thing& thing) {
            return thing.layers == benday::marker_layer;
        });
        frame.scene.look.see_through = false;
    }
    if (shows_times_ && !milliseconds_.empty()) {
        draw_frame_times(frame);
    }
}

void Inspector::draw_panel(const benday::Frame& frame, Menu& menu, const Offer& offer) {
    constexpr float row_spacing = 50;
    constexpr float other_rows = 7;
    menu.begin("DEBUG_CAMERA", offer.close);
    Pen pen(frame, menu, 1);
    const float rows = other_rows + static_cast<float>(offer.overlays.size());
    const Rect card{{12, 12}, {420, rows * row_spacing + 22}};
    pen.canvas.card(card);
    Rect row{card.corner + vec2{18, 18 - row_spacing}, {384, 36}};
    const auto next_row = [&] {
        row.corner.y += row_spacing;
        return row;
    };
    const auto add_switch = [&](const std::string& key, bool is_on,
                                const std::function<void(int)>& flip) {
        pen.stepper(next_row(), pen.text(key), pen.text(is_on ? "CHOICE_ON" : "CHOICE_OFF"),
                    {.id = key, .step = flip}, 0.62f);
    };
    const auto add_flag = [&](const std::string& key, bool& flag) {
        add_switch(key, flag, [&flag](int /*step*/) { flag = !flag; });
    };

    const std::size_t usable_presets =
        frame.scene.viewports.empty() ? flat_presets : presets.size();
    pen.stepper(next_row(), pen.text("DEBUG_CAMERA"),
                pen.text(key_for("CAMERA_", presets.at(preset_).name)),
                {.id = "DEBUG_CAMERA",
                 .step =
                     [this, usable_presets](int step) {
                         preset_ = stepped(preset_, step, usable_presets);
                     }},
                0.35f);
    for (const std::string_view overlay : offer.overlays) {
        add_switch(key_for("OVERLAY_", overlay), overlays_.contains(overlay),
                   [this, overlay](int /*step*/) {
                       if (overlays_.erase(overlay) == 0) {
                           overlays_.insert(overlay);
                       }
                   });
    }
    add_flag("DEBUG_TIMES", shows_times_);
    add_flag("DEBUG_MARKERS", shows_markers_);
    add_flag("DEBUG_LABELS", shows_labels_);
    if (const std::size_t count = offer.events.size(); count > 0) {
        const std::string_view event = offer.events.at(event_);
        pen.stepper(next_row(), pen.text("DEBUG_EVENT"), pen.text(key_for("FIRED_", event)),
                    {.id = "DEBUG_EVENT",
                     .step =
                         [this, count](int step) {
                             event_ = stepped(event_, step, count);
                         }},
                    0.3f);
        pen.button(next_row(), pen.text("DEBUG_FIRE"), palette::walls[1],
                   {.id = "DEBUG_FIRE", .press = [fire = offer.fire, event] {
                        fire(event);
                    }});
    }
    pen.button(next_row(), pen.text("BOOK_BACK"), palette::walls[2],
               {.id = "back", .press = offer.close});
}

/// A bar for each frame, which is red if it took over a thirtieth of a second.
void Inspector::draw_frame_times(const benday::Frame& frame) const {
    constexpr float budget = 1000.0f / 30;
    constexpr float tallest = 70;
    benday::Canvas& canvas = frame.canvas;
    const Rect card{canvas.size() - vec2{280, 390}, {260, 116}};
    canvas.card(card);
    vec2 foot = card.corner + vec2{10, card.size.y - 8};
    for (const float taken : milliseconds_) {
        const float height = std::min(taken, tallest);
        canvas.fill({foot - vec2{0, height}, {2, height}},
                    taken > budget ? palette::red : palette::green);
        foot.x += 2;
    }
    std::vector sorted(milliseconds_.begin(), milliseconds_.end());
    std::ranges::sort(sorted);
    const std::string words =
        frame.locale.text("DEBUG_FRAMES", {{"MEDIAN", static_cast<int>(sorted[sorted.size() / 2])},
                                           {"WORST", static_cast<int>(sorted.back())}});
    canvas.text(words, card.corner + vec2{10, 19}, benday::Align::left, {.size = 18, .room = 240});
}

} // namespace oddjobs

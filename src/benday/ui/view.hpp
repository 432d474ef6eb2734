#pragma once

#include "benday/play/costume.hpp"
#include "benday/play/input.hpp"
#include "benday/scene/pointer.hpp"
#include "benday/scene/soundscape.hpp"
#include "benday/ui/labels.hpp"
#include "benday/ui/locale.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <optional>

namespace benday {

/// What a view needs for one frame, besides its game.
struct Frame {
    Scene& scene;
    Canvas& canvas;
    const Locale& locale;
    float blend = 1; ///< Interpolates from the tick before the last (0) to the last (1).
    bool hud = true;
    bool shake = true; ///< Whether the camera may shake. Off for reduced motion.
    std::array<std::optional<ButtonNames>, most_seats> people{}; ///< Empty where a bot sits.
    Costumes costumes{};
    std::optional<Rect> area; ///< The pixels for the world, if not the whole picture.
    bool teaches = false;     ///< Whether to lead a newcomer through the first steps.

    bool labels = true; ///< Whether the HUD includes what is pinned to things in the world.
    std::vector<std::string_view> overlays; ///< The names of the debug overlays to show.

    /// If set, this function gives the camera to use in place of the view's own: for a photo or a
    /// film.
    std::function<Camera(const Camera& own)> lens;
    SeatNames names;
    /// If set, the view leaves its usual framing for a close-up of that seat, as in a replay.
    std::optional<int> close_up;
    bool flashes = true; ///< Whether things may blink and flash.
    /// Whether a banner names the round and keeps its score, at `View::banner_spot`.
    bool has_banner = false;
    bool shows_score = true; ///< Off where the game's own score decides nothing.

    Camera camera(const Camera& own) const {
        return lens ? lens(own) : own;
    }

    /// Where some of the picture's pixels, such as `area`, lie in the canvas's units.
    Rect units_of(const Rect& pixels) const {
        const float units_per_pixel = canvas.size().y / static_cast<float>(scene.size.y);
        return {pixels.corner * units_per_pixel, pixels.size * units_per_pixel};
    }

    bool shows(std::string_view overlay) const {
        return std::ranges::find(overlays, overlay) != overlays.end();
    }
};

/// The words of a card that opens or closes a level. The screen that shows it lays it out.
struct Notice {
    struct Row {
        std::string icon;
        std::string text;
        std::string value;
    };

    std::string title;
    std::string subtitle;
    std::vector<Row> rows;
    std::vector<Row> totals;      ///< The rows below a dividing line.
    std::vector<Row> credits;     ///< What each seat did, or none.
    std::optional<Colour> colour; ///< The colour behind the title, if not the usual.
    std::string onward;           ///< What the button to the next level says, if not the usual.
};

/// How the screens round a level treat it. The defaults suit a game of action.
struct Staging {
    bool has_countdown = true;        ///< Play starts with "3, 2, 1, go".
    bool briefs_every_level = true;   ///< If not, only the first level has a briefing.
    bool shows_while_loading = false; ///< The level stays on screen while the next one loads.
    /// A cheer comes before the summary. If not, the view has had its own ending.
    bool has_cheer = true;
};

/// What a view is told of the session that it shows.
struct Audience {
    SeatSet people; ///< The seats that people hold. They decide what is heard.
    /// The events of later ticks are predictions, so the view holds them back.
    int confirmed_ticks = std::numeric_limits<int>::max();
    SeatNames names;
};

/// Shows a game, which it reads and never changes. What only decorates lives here.
class View {
public:
    virtual ~View() = default;

    /// Call this before `advance`. Until then, bots hold every seat and every tick is confirmed.
    virtual void set_audience(const Audience& audience) {
        audience_ = audience;
    }

    /// Moves the animations on. Call this after each tick, and 60 times a second while the game
    /// waits behind a briefing or a summary.
    virtual void advance() {}

    /// Adds the world and the HUD to the frame's scene.
    virtual void draw(const Frame& frame) = 0;

    /// Adds to the level's first scene a sample of what only later frames show, such as a kind of
    /// material or a screen effect, so that its shaders are compiled while the level loads.
    virtual void foresee(Scene& /*scene*/) const {}

    /// Adds the sound effects since the last call, and the current loops and music.
    virtual void listen(Soundscape& /*soundscape*/) {}

    /// Whether a cutscene is playing before the briefing. It runs as the view advances.
    virtual bool is_in_prologue() const {
        return false;
    }

    virtual void skip_prologue() {}

    /// A spot that the HUD leaves free for a small button, in canvas units from the top right
    /// corner. Where the mouse steers, that is under a map.
    virtual vec2 spare_spot() const {
        return {-46, takes_pointer() ? 44 : 262};
    }

    /// The middle of the top of a banner that is up to 640 units wide and 72 high, on a canvas of
    /// that size.
    virtual vec2 banner_spot(vec2 canvas) const {
        return {canvas.x / 2, 8};
    }

    /// The pixel at which a seat's character was last drawn, for steering it with a pointer.
    virtual vec2 place_of(int /*seat*/) const {
        return {};
    }

    /// The pixels in which the pointer leaves that seat's stick at rest.
    virtual Rect rest_zone(int seat) const {
        return {.corner = place_of(seat)};
    }

    /// The buttons that the seat must tap again and again just now, for players who hold instead.
    virtual Buttons tapped_buttons(int /*seat*/) const {
        return {};
    }

    /// Whether the mouse points and clicks here, and does not steer. If so, what it does goes to
    /// `point`, which gives the commands for its seat.
    virtual bool takes_pointer() const {
        return false;
    }

    virtual std::vector<Command> point(const PointerEvent& /*event*/) {
        return {};
    }

    virtual Staging staging() const {
        return {};
    }

    /// Waits for whatever the view makes in the background, such as baked light. A command with no
    /// window calls it before it draws.
    virtual void finish_loading() {}

    /// The colour of a seat's cards, where that is not the seat's own: its team's, say.
    virtual std::optional<Colour> colour_of(int /*seat*/) const {
        return std::nullopt;
    }

    /// The names of the debug overlays that the view can draw over the world.
    virtual std::vector<std::string_view> overlays() const {
        return {};
    }

    virtual Notice briefing(const Locale& /*locale*/) const {
        return {};
    }

    /// Shows the level at a glance, such as by a map, beside the briefing. Call it after `draw`.
    virtual void draw_overview(const Frame& /*frame*/, const Rect& /*room*/) const {}

    /// The words of the closing card. The card covers the left of the picture, so the camera does
    /// well to make room.
    virtual Notice summary(const Locale& /*locale*/) const {
        return {};
    }

    /// What each button does, for that seat.
    virtual std::vector<LabelPart> controls(const Locale& /*locale*/, const ButtonNames& /*names*/,
                                            int /*seat*/) const {
        return {};
    }

protected:
    const Audience& audience() const {
        return audience_;
    }

private:
    Audience audience_;
};

} // namespace benday

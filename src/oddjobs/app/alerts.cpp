#include "oddjobs/app/alerts.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/screens/game_screen.hpp"

namespace oddjobs {
namespace {

constexpr std::array<std::string_view, 5> trouble_keys{"TROUBLE_RESTORED", "TROUBLE_STARTED_AFRESH",
                                                       "TROUBLE_MENDED", "TROUBLE_NOT_LOADED",
                                                       "TROUBLE_NOT_SAVED"};

/// As much as a box has room for. Standard error gets all of it.
std::string shortened(std::string cause) {
    constexpr std::size_t most_bytes = 260;
    if (cause.size() > most_bytes) {
        cause.resize(most_bytes);
        benday::pop_character(cause);
        cause += "…";
    }
    return cause;
}

} // namespace

/// Shows one of the boxes for as long as it has messages.
class Alerts::BoxScreen : public benday::Screen {
public:
    BoxScreen(MessageBox& box, Context& context) : box_(box), context_(context) {}

    void update(const benday::Signals& signals, double seconds) override {
        context_.sounds.music = "menu";
        box_.menu().hear(signals);
        for (const benday::Press& press : signals.presses) {
            box_.menu().hear(press);
        }
        box_.menu().act(context_.sounds);
        box_.age(seconds);
        if (!box_.is_open()) {
            close();
        }
    }

    void draw(const benday::Frame& frame) override {
        if (is_on_top()) {
            context_.profile.preferences->fit_text(frame.canvas);
            box_.draw(frame);
        }
    }

    bool is_overlay() const override {
        return true;
    }

    const Menu* menu() const override {
        return &box_.menu();
    }

private:
    MessageBox& box_;
    Context& context_;
};

Alerts::Alerts(Context& context) : context_(context) {}

void Alerts::let_boxes_expire() {
    constexpr double reading_seconds = 7;
    box_seconds_ = reading_seconds;
}

void Alerts::update(const benday::Signals& signals) {
    collect_troubles();
    check_fonts();
    for (const std::string& name : signals.unmapped) {
        warn("the buttons of " + benday::excerpt(name) +
             " are not known, so it cannot play; SDL_GAMECONTROLLERCONFIG can map them");
        context_.toasts.add({.icon = "question",
                             .heading = context_.stage.locale().text("TROUBLE_JOYSTICK"),
                             .text = name,
                             .cue = "menu_refuse"});
    }

    show_boxes();
}

void Alerts::draw(const benday::Frame& frame) const {
    if (!is_showing() && !unsaved_cause().empty()) {
        draw_unsaved_sign(frame);
    }
}

void Alerts::ask_to_leave(const std::function<void()>& leave, bool may_stay) {
    if (is_asking_to_leave()) {
        return;
    }
    context_.profile.save.flush();
    context_.profile.preferences.flush();
    const std::string cause = unsaved_cause();
    if (cause.empty()) {
        leave();
        return;
    }
    const benday::Locale& locale = context_.stage.locale();
    const auto try_again = [this, leave, may_stay] {
        ask_to_leave(leave, may_stay);
    };
    Message question{.title = locale.text("TROUBLE_NOT_SAVED"),
                     .text = locale.text("LEAVING_UNSAVED", {{"CAUSE", shortened(cause)}}),
                     .answers = {{locale.text("LEAVING_ANYWAY"), leave},
                                 {locale.text("LEAVING_RETRY"), try_again}},
                     .is_risky = true};
    if (may_stay) {
        question.answers.push_back({locale.text("LEAVING_STAY")});
    }
    leaving_.tell(std::move(question), locale);
    show_boxes();
}

bool Alerts::is_asking_to_leave() const {
    return leaving_.is_open();
}

std::string Alerts::unsaved_cause() const {
    return context_.profile.save.failure().empty() ? context_.profile.preferences.failure()
                                                   : context_.profile.save.failure();
}

bool Alerts::is_showing() const {
    return context_.screens.find<BoxScreen>() != nullptr;
}

/// The question about leaving goes over all else, and waits for nothing.
void Alerts::show_boxes() {
    benday::ScreenStack& screens = context_.screens;
    const BoxScreen* shown = screens.find<BoxScreen>();
    const GameScreen* top = screens.find<GameScreen>();
    if (leaving_.is_open() && (shown == nullptr || shown->menu() != &leaving_.menu())) {
        screens.push<BoxScreen>(leaving_, context_);
    } else if (troubles_.is_open() && shown == nullptr &&
               (top == nullptr || top->may_be_interrupted())) {
        screens.push<BoxScreen>(troubles_, context_);
    }
}

void Alerts::collect_troubles() {
    // A folder full of strays is not worth a box each.
    constexpr int most_boxes = 5;
    const benday::Locale& locale = context_.stage.locale();
    int boxes = 0;
    for (const std::string& fault : std::exchange(context_.profile.faults, {})) {
        warn(fault);
        if (++boxes <= most_boxes) {
            tell(locale.text("TROUBLE_LEFT_OUT"),
                 locale.text("TROUBLE_LEFT_OUT_NOTE", {{"CAUSE", shortened(fault)}}));
        }
    }
    for (const FileTrouble& trouble : context_.profile.save.take_troubles()) {
        tell_of_file("TROUBLE_SAVE", trouble);
    }
    for (const FileTrouble& trouble : context_.profile.preferences.take_troubles()) {
        tell_of_file("TROUBLE_SETTINGS", trouble);
    }
}

void Alerts::tell_of_file(std::string_view file_key, const FileTrouble& trouble) {
    const benday::Locale& locale = context_.stage.locale();
    const std::string key(trouble_keys.at(static_cast<std::size_t>(trouble.kind)));
    warn(trouble.cause);
    tell(locale.text(key), locale.text(key + "_NOTE", {{"FILE", locale.text(file_key)},
                                                       {"CAUSE", shortened(trouble.cause)}}));
}

/// It speaks English, since the language itself cannot be read.
void Alerts::check_fonts() {
    const std::string code = context_.profile.language();
    if (!checked_languages_.insert(code).second) {
        return;
    }
    if (const auto missing = context_.profile.languages.all().at(code).missing_fonts()) {
        const benday::Locale& english = context_.profile.languages.locale("en");
        warn(code + ".locale: " + missing->message());
        troubles_.tell({.title = english.text("TROUBLE_FONT"),
                        .text = english.text("TROUBLE_FONT_NOTE", {{"PACKAGE", missing->packages}}),
                        .seconds = box_seconds_},
                       english);
    }
}

void Alerts::tell(const std::string& title, const std::string& text) {
    troubles_.tell({.title = title, .text = text, .seconds = box_seconds_},
                   context_.stage.locale());
}

/// At the side, where no job has its HUD.
void Alerts::draw_unsaved_sign(const benday::Frame& frame) const {
    constexpr benday::Lettering lettering{.size = 24, .colour = palette::white, .room = 260};
    benday::Canvas& canvas = frame.canvas;
    const std::string text = context_.stage.locale().text("TROUBLE_NOT_SAVED");
    const benday::vec2 size{canvas.measure(text, lettering).x + 70, 46};
    const benday::Canvas::Scope placed = canvas.place(
        {.at = {canvas.size().x - size.x - 14, canvas.size().y * 0.42f - 62}, .tilt = -2});
    canvas.card({.size = size}, {.fill = palette::red});
    canvas.icon("piggy_bank", {28, size.y / 2}, 38);
    canvas.text(text, {54, size.y / 2}, benday::Align::left, lettering);
}

} // namespace oddjobs

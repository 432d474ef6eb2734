#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/screens/reel.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

/// A volume, as a bar.
std::string bar_of(int volume) {
    std::string bar;
    for (int step = 0; step < loudest; ++step) {
        bar += step < volume ? "●" : "○";
    }
    return bar;
}

class OptionsPage : public Page {
public:
    explicit OptionsPage(Book& book)
        : Page(book), reel_(context().jobs.named(job_names().front()), {preview_options()}) {}

    std::string first_focus() const override {
        return "OPTION_LANGUAGE";
    }

    void advance() override {
        reel_.advance();
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("MENU_OPTIONS"));
        row_ = on_page(left_page, {0, 60}, {532, 39});
        add_row(pen, "OPTION_LANGUAGE", language_name(), [this](int step) { step_language(step); });
        add_volume(pen, "OPTION_EFFECTS", &Preferences::effects_volume);
        add_volume(pen, "OPTION_MUSIC", &Preferences::music_volume);
        add_row(pen, "OPTION_FULL_SCREEN",
                pen.text(profile().is_full_screen() ? "CHOICE_ON" : "CHOICE_OFF"),
                [this](int /*step*/) { profile().toggle_full_screen(); });
        add_quality(pen);
        add_choice(pen, "OPTION_DOT_SIZE", &Preferences::dot_size, dot_size_choices);
        add_choice(pen, "OPTION_SEASON", &Preferences::season, season_choices);
        add_switch(pen, "OPTION_REPLAYS", &Preferences::replays);
        add_switch(pen, "OPTION_TOOLS", &Preferences::tools);
        if (has_discord()) {
            add_switch(pen, "OPTION_DISCORD", &Preferences::discord);
        }
        pen.button(on_page(left_page, {176, 572}, {356, 42}), pen.text("CONTROLS_TITLE"),
                   palette::walls[0], {.id = "controls", .press = [this] {
                                           book().turn_to(make_controls_page);
                                       }});
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        pen.heading(right_page, pen.text("OPTIONS_COMFORT"));
        row_ = on_page(right_page, {0, 60}, {532, 39});
        add_choice(pen, "OPTION_TEXT_SIZE", &Preferences::text_size, text_size_choices);
        add_volume(pen, "OPTION_RUMBLE", &Preferences::rumble);
        add_switch(pen, "OPTION_LESS_MOTION", &Preferences::less_motion);
        add_switch(pen, "OPTION_FLASHES", &Preferences::flashes);
        const Rect panel = on_page(right_page, {0, 284}, {532, 238});
        pen.live_panel(panel, palette::glass,
                       [this](const benday::Frame& frame) { reel_.draw(frame); });
        const std::string& focus = book().focus();
        pen.note(on_page(right_page, {0, 536}, {532, 78}),
                 pen.text(focus.starts_with("OPTION_") ? focus + "_NOTE" : "OPTIONS_ASSISTS_NOTE"),
                 20);
    }

private:
    static benday::Options preview_options() {
        benday::Options options = default_options(job_modules().front().facts());
        options.seed = "maple";
        return options;
    }

    bool has_discord() const {
        return !profile().preferences->discord_application().empty();
    }

    template <typename Value>
    void set(Value Preferences::* field, const Value& value) {
        profile().preferences.change([field, value](Preferences& kept) { kept.*field = value; });
    }

    void add_row(Pen& pen, const std::string& key, const std::string& value,
                 std::function<void(int)> step) {
        pen.stepper(row_, pen.text(key), value, {.id = key, .step = std::move(step)});
        row_.corner.y += has_discord() ? 50 : 56;
    }

    void add_volume(Pen& pen, const std::string& key, int Preferences::* field) {
        const int volume = (*profile().preferences).*field;
        add_row(pen, key, bar_of(volume), [this, field, volume](int step) {
            set(field, std::clamp(volume + step, 0, loudest));
            if (field == &Preferences::rumble) {
                devices().rumble(book().last_device(),
                                 static_cast<float>(profile().preferences->rumble) / loudest, 0.2f);
            }
        });
    }

    void add_switch(Pen& pen, const std::string& key, bool Preferences::* field) {
        const bool is_on = (*profile().preferences).*field;
        add_row(pen, key, pen.text(is_on ? "CHOICE_ON" : "CHOICE_OFF"),
                [this, field, is_on](int /*step*/) { set(field, !is_on); });
    }

    void add_choice(Pen& pen, const std::string& key, int Preferences::* field,
                    std::span<const std::string_view> names) {
        const int chosen = (*profile().preferences).*field;
        add_row(pen, key, pen.text(key_for("CHOICE_", names[chosen])),
                [this, field, chosen, names](int step) {
                    set(field, stepped(chosen, step, names.size()));
                });
    }

    void add_quality(Pen& pen) {
        // The first choice leaves it to the game.
        const std::optional<benday::Quality> given = profile().given_quality;
        const int chosen = given ? 1 + static_cast<int>(*given) : profile().preferences->quality;
        add_row(pen, "OPTION_QUALITY", pen.text(key_for("CHOICE_", quality_choices.at(chosen))),
                [this, chosen](int step) {
                    profile().given_quality.reset();
                    set(&Preferences::quality, stepped(chosen, step, quality_choices.size()));
                });
    }

    /// In the language's own words, or else its code.
    std::string language_name() const {
        const benday::Locale& own = profile().languages.all().at(profile().language()).own;
        return own.has("LANGUAGE_NAME") ? own.text("LANGUAGE_NAME") : profile().language();
    }

    void step_language(int step) {
        const auto& all = profile().languages.all();
        const auto index =
            static_cast<int>(std::distance(all.begin(), all.find(profile().language())));
        profile().given_language.reset();
        set(&Preferences::language,
            std::next(all.begin(), stepped(index, step, all.size()))->first);
    }

    Reel reel_;
    Rect row_;
};

} // namespace

std::unique_ptr<Page> make_options_page(Book& book) {
    return std::make_unique<OptionsPage>(book);
}

} // namespace oddjobs

#include "oddjobs/art/accessories.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/profile/seat_names.hpp"
#include "oddjobs/screens/story/comic.hpp"

namespace oddjobs {
namespace {

using benday::key_for;

/// All that a player keeps under their name.
class PlayerPage : public Page {
public:
    PlayerPage(Book& book, int seat) : Page(book), seat_(seat) {}

    std::string first_focus() const override {
        return "who";
    }

    void advance() override {
        ++ticks_;
    }

    void draw_left(Pen& pen) override {
        const Rect portrait = on_page(left_page, {0, 8}, {532, 270});
        pen.live_panel(portrait, palette::glass, [this](const benday::Frame& frame) {
            studio().draw_portrait(frame, profile().save->costumes, seat_,
                                   static_cast<float>(ticks_) * benday::seconds_per_tick);
        });
        pen.caption(portrait, person_name(pen.frame.locale, crew_names(*profile().save), seat_));
        const Rect badge = benday::centred(portrait.corner + vec2{494, 38}, vec2{52});
        pen.canvas.card(badge, {.fill = palette::seats.at(seat_), .shadow = 3, .corner = 26});
        pen.canvas.icon(shape_of_seat(seat_), badge.centre(), 32);
        pen.button(on_page(left_page, {0, 296}, {532, 50}), pen.text("PLAYER_WHO"), palette::lawn,
                   {.id = "who", .press = [this] {
                        book().turn_to(names_page_of(seat_));
                    }});
        row_ = on_page(left_page, {0, 362}, {532, 38});
        add_costume(pen, "PLAYER_SKIN", &benday::Costume::skin, "SKIN_", art::skin_names);
        add_costume(pen, "PLAYER_COLOUR", &benday::Costume::colour, "COLOUR_", art::colour_names);
        add_costume(pen, "PLAYER_HAT", &benday::Costume::hat, "HAT_", art::hat_names);
        add_costume(pen, "PLAYER_FACE", &benday::Costume::face, "FACE_", art::face_names);
        draw_back_button(pen);
        pen.button(on_page(left_page, {176, 572}, {356, 42}), pen.text("PLAYER_CONTROLS"),
                   palette::walls[0], {.id = "controls", .press = [this] {
                                           book().turn_to(controls_page_of(seat_));
                                       }});
    }

    void draw_right(Pen& pen) override {
        pen.heading(right_page, pen.text("PLAYER_ASSISTS"));
        row_ = on_page(right_page, {0, 60}, {532, 38});
        add_percentage(pen, "ASSIST_SPEED", &Assists::speed, speed_choices);
        add_percentage(pen, "ASSIST_TIME", &Assists::extra_time, extra_time_choices);
        add_row(pen, "ASSIST_HOLD", pen.text(player().assists.holds ? "CHOICE_ON" : "CHOICE_OFF"),
                [this](int /*step*/) { set_assist(&Assists::holds, !player().assists.holds); });
        const std::string& focus = book().focus();
        pen.note(on_page(right_page, {0, 212}, {532, 80}),
                 pen.text(focus.starts_with("ASSIST_") ? focus + "_NOTE" : "PLAYER_NOTE"), 20);
        draw_records(pen, on_page(right_page, {0, 318}, {532, 294}));
    }

private:
    const Player& player() const {
        return profile().save->crew.at(seat_);
    }

    void add_row(Pen& pen, const std::string& key, const std::string& value,
                 std::function<void(int)> step) {
        pen.stepper(row_, pen.text(key), value, {.id = key, .step = std::move(step)});
        row_.corner.y += 50;
    }

    /// It steps over what the outfitters have not sold yet.
    void add_costume(Pen& pen, const std::string& key, int benday::Costume::* part,
                     std::string_view prefix, std::span<const std::string_view> names) {
        const int worn = profile().save->costumes.at(seat_).*part;
        add_row(pen, key, pen.text(key_for(prefix, names[worn])), [=, this](int step) {
            int next = stepped(worn, step, names.size());
            while (is_locked(*profile().save, prefix, names[next])) {
                next = stepped(next, step, names.size());
            }
            profile().save.change(
                [seat = seat_, part, next](Save& save) { save.costumes.at(seat).*part = next; });
        });
    }

    template <typename Value>
    void set_assist(Value Assists::* field, Value value) {
        profile().save.change([seat = seat_, field, value](Save& save) {
            save.crew.at(seat).assists.*field = value;
        });
    }

    void add_percentage(Pen& pen, const std::string& key, int Assists::* field,
                        std::span<const int> choices) {
        const int chosen = player().assists.*field;
        add_row(pen, key, pen.text(key + "_VALUE", {{"PERCENT", chosen}}), [=, this](int step) {
            const auto index =
                static_cast<int>(std::ranges::find(choices, chosen) - choices.begin());
            set_assist(field, choices[stepped(index, step, choices.size())]);
        });
    }

    void draw_records(Pen& pen, const Rect& panel) const {
        constexpr std::size_t feats_shown = 2;
        const PlayerRecords& records = player().records;
        pen.panel(panel, palette::walls[2]);
        pen.caption(panel, pen.text("RECORDS_TITLE"));
        Rect row{panel.corner + vec2{18, 46}, {496, 40}};
        const auto add = [&](std::string_view icon, const std::string& label,
                             const std::string& value) {
            pen.record(row, icon, label, value);
            row.corner.y += 48;
        };
        add("flag", pen.text("PLAYER_GAMES"), std::to_string(records.games));
        add("trophy", pen.text("PLAYER_NIGHTS"),
            pen.text("HUD_PROGRESS", {{"HAVE", records.nights_won}, {"NEED", records.nights}}));
        add("star_won", pen.text("PLAYER_BEST"), std::to_string(records.best_night));
        std::vector<std::pair<int, std::string>> feats;
        for (const auto& [feat, count] : records.feats) {
            if (pen.frame.locale.has(key_for("MOMENT_", feat) + "_AWARD")) {
                feats.emplace_back(count, feat);
            }
        }
        std::ranges::sort(feats, std::greater{});
        feats.resize(std::min(feats.size(), feats_shown));
        for (const auto& [count, feat] : feats) {
            add("prize",
                award_for(pen.frame.locale, feat) + ": " +
                    feat_count(pen.frame.locale, feat, count),
                "");
        }
    }

    int seat_;
    Rect row_;
    int ticks_ = 0;
};

} // namespace

MakePage player_page_of(int seat) {
    return [seat](Book& book) {
        return std::make_unique<PlayerPage>(book, seat);
    };
}

} // namespace oddjobs

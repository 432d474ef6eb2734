#include "benday/platform/clipboard.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/launch.hpp"
#include "oddjobs/jobs/bin_day/career/play.hpp"
#include "oddjobs/jobs/bin_day/editor/map_trial.hpp"
#include "oddjobs/jobs/bin_day/editor/own_maps.hpp"
#include "oddjobs/jobs/bin_day/editor/road_board.hpp"
#include "oddjobs/jobs/bin_day/level/level.hpp"
#include "oddjobs/jobs/bin_day/pages/pages.hpp"
#include "oddjobs/jobs/bin_day/town/street_plan.hpp"
#include "oddjobs/profile/folders.hpp"

#include <utility>

namespace oddjobs::bin_day {
namespace {

namespace fs = std::filesystem;
using benday::Button;
using benday::Key;

constexpr std::array<std::string_view, 4> fault_keys{"ROADS_NO_DEPOT", "ROADS_DEPOT_NOT_AT_END",
                                                     "ROADS_TOO_SMALL", "ROADS_UNFIT_FINISH"};

StreetMap first_map(const Folders& folders, const std::optional<fs::path>& file) {
    return read_checked_map(file && fs::exists(*file) ? *file : folders.data / "maps/starter.map");
}

/// The road builder: a board to paint on, and beside it the streets as they will look.
class RoadsPage : public Page {
public:
    RoadsPage(Book& book, std::optional<fs::path> file)
        : Page(book), file_(std::move(file)), board_(first_map(profile().folders, file_)),
          saved_(board_.draft.now), on_disk_(saved_),
          tuning_(load_tuning(profile().folders.layers("tuning/bin-day.toml"))) {
        survey_afresh();
    }

    std::string first_focus() const override {
        return "board";
    }

    bool holds_still() const override {
        return true;
    }

    bool has_changes() const override {
        return board_.draft.now != saved_;
    }

    void close(const std::function<void()>& then) override {
        if (!has_changes()) {
            then();
            return;
        }
        const auto save_first = [this, then] {
            if (save()) {
                then();
            }
        };
        book().tell({text("EDITOR_UNSAVED"),
                     text("ROADS_UNSAVED_NOTE"),
                     {{text("EDITOR_SAVE"), save_first},
                      {text("EDITOR_DROP"), then},
                      {text("EDITOR_STAY")}}});
    }

    void hear(benday::Signals& signals) override {
        for (const benday::PointerEvent& event : signals.pointer_events) {
            board_.hear(event);
            is_on_board_ = is_on_board_ && event.kind != benday::PointerEvent::Kind::pressed;
        }
        for (const char letter : signals.shortcuts) {
            take_shortcut(letter);
            // Its letter may be one of a player's keys too.
            signals.presses.clear();
        }
        if (is_on_board_) {
            hear_on_board(std::exchange(signals.presses, {}));
        }
    }

    void advance() override {
        ++ticks_since_saving_;
        if (surveyed_ != board_.draft.now) {
            survey_afresh();
        }
        track_ = survey_->track_to(board_.cursor + outskirts);
        if (track_.empty() && !survey_->reach.goals.empty()) {
            track_ = survey_->track_to(survey_->reach.goals.back());
        }
        trial_.follow(context().jobs.named(facts().name), options());
    }

    void draw_left(Pen& pen) override {
        const Rect area = on_page(left_page, {2, 24}, vec2{528});
        const auto enter = [this] {
            keys_ = book().last_device();
            is_on_board_ = keys_ != benday::mouse;
            devices().forget_presses(keys_);
        };
        pen.enlist(area, {.id = "board", .press = enter});
        board_.draw(pen.canvas, area, *survey_, track_);
        pen.caption({left_page.corner - vec2{0, 12}, left_page.size}, pen.text("ROADS_TITLE"));

        const auto add_button = [&](const std::string& key, float left, bool is_usable,
                                    std::function<void()> press) {
            pen.button(on_page(left_page, {left, 572}, {173, 42}), pen.text(key), palette::white,
                       {.id = key, .press = is_usable ? std::move(press) : nullptr});
        };
        add_button("ROADS_UNDO", 168, board_.draft.can_undo(), [this] { board_.draft.undo(); });
        add_button("EDITOR_REDO", 359, board_.draft.can_redo(), [this] { board_.draft.redo(); });
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        const Rect panel = on_page(right_page, {0, 8}, {532, 190});
        pen.live_panel(panel, palette::lawn, [this](const benday::Frame& frame) {
            survey_->show(frame, board_.cursor + outskirts, track_);
        });
        pen.tag(panel, hint());
        pen.note(on_page(right_page, {0, 210}, {532, 94}), status(), 19);
        draw_choices(pen);

        const StreetMap& map = board_.draft.now;
        const auto ask_name = [this] {
            constexpr std::size_t longest_name = 120;
            const auto take = [this](const std::string& name) {
                board_.draft.now.name = name;
                board_.lift();
            };
            book().turn_to(asking({"EDITOR_NAME_", board_.draft.now.name, longest_name, take}));
        };
        pen.button(on_page(right_page, {0, 520}, {256, 40}),
                   map.name.empty() ? pen.text("EDITOR_NAME_IT") : map.name, palette::white,
                   {.id = "name", .press = ask_name});
        pen.button(on_page(right_page, {0, 574}, {121, 40}), pen.text("EDITOR_SAVE"),
                   palette::glass, {.id = "save", .press = [this] {
                                        save();
                                    }});
        pen.button(on_page(right_page, {135, 574}, {121, 40}), pen.text("EDITOR_SHARE"),
                   palette::glass, {.id = "share", .press = [this] {
                                        share();
                                    }});
        Menu::Control play{.id = "play"};
        if (const auto& verdict = trial_.verdict(); verdict && verdict->proven) {
            play.press = [this, proven = *verdict->proven] {
                launch_trial(context(), facts().name, {.options = proven}, book().last_device());
            };
        }
        pen.button(on_page(right_page, {276, 520}, {256, 94}), pen.text("OWN_PLAY"), palette::lawn,
                   play);
    }

private:
    std::string text(std::string_view key,
                     const std::vector<benday::Locale::Value>& values = {}) const {
        return book().locale().text(key, values);
    }

    benday::Options options() const {
        benday::Options chosen = context().next_options(facts());
        chosen.place = benday::own_place;
        chosen.map = format_map(board_.draft.now);
        chosen.difficulty = difficulty_;
        return chosen;
    }

    void survey_afresh() {
        surveyed_ = board_.draft.now;
        survey_ = std::make_unique<MapSurvey>(surveyed_, options().seed, tuning_);
    }

    void hear_on_board(const std::vector<benday::Press>& presses) {
        const benday::Buttons held = devices().take_controls(keys_).buttons;
        for (const benday::Press& press : presses) {
            if (press.key == Key::pause || press.key == Key::dash) {
                is_on_board_ = false;
            } else if (press.device != benday::mouse) {
                board_.hear(press.key, held);
            }
        }
        if (held == benday::Buttons{} || !is_on_board_) {
            board_.lift();
        }
    }

    void take_shortcut(char letter) {
        if (letter == 'z') {
            board_.draft.undo();
        } else if (letter == 'y' || letter == 'Z') {
            board_.draft.redo();
        } else if (letter == 's') {
            save();
        }
    }

    void draw_tools(Pen& pen, const Rect& row) {
        constexpr float pitch = 49;
        const auto chosen = static_cast<std::size_t>(board_.tool);
        Rect key{row.corner + vec2{row.size.x + 9 - pitch * RoadBoard::tool_names.size(), -2},
                 vec2{40}};
        pen.canvas.text(pen.text(key_for("ROADS_TOOL_", RoadBoard::tool_names.at(chosen))),
                        row.corner + vec2{4, row.size.y / 2}, benday::Align::left,
                        {.room = key.corner.x - row.corner.x - 14});
        for (std::size_t tool = 0; tool < RoadBoard::tool_names.size(); ++tool) {
            pen.button(key, "", tool == chosen ? palette::mint : palette::white,
                       {.id = std::string(RoadBoard::tool_names.at(tool)), .press = [this, tool] {
                            board_.tool = static_cast<RoadBoard::Tool>(tool);
                        }});
            pen.canvas.icon(RoadBoard::tool_icons.at(tool), key.centre(), 32);
            key.corner.x += pitch;
        }
    }

    void draw_choices(Pen& pen) {
        const auto row = [](float index) {
            return on_page(right_page, {0, 320 + 49 * index}, {532, 36});
        };
        draw_tools(pen, row(0));
        const int style = static_cast<int>(board_.draft.now.style);
        const auto step_style = [this, style](int step) {
            StreetMap& map = board_.draft.now;
            map.style = static_cast<Place>(stepped(style, step, style_names.size()));
            if (std::ranges::count(twists_for(map), map.twist) == 0) {
                map.twist.clear();
            }
            board_.lift();
        };
        // The village is a secret until it is found, but for a friend's map that lies there.
        const bool knows_village = profile().save->section<Career>().has_village ||
                                   board_.draft.now.style == Place::village;
        pen.stepper(
            row(1), pen.text("ROADS_STYLE"), pen.text(key_for("PLACE_", style_names.at(style))),
            {.id = "style", .step = knows_village ? step_style : std::function<void(int)>()});

        const auto step_difficulty = [this](int step) {
            difficulty_ = 1 + stepped(difficulty_ - 1, step, benday::hardest_difficulty);
        };
        const std::string& twist = board_.draft.now.twist;
        pen.stepper(row(2), pen.text("DAY_TWIST"),
                    pen.text(twist.empty() ? "DAY_NO_TWIST" : key_for("TWIST_", twist)),
                    {.id = "twist", .step = [this](int step) {
                         step_twist(step);
                     }});
        pen.stepper(row(3), pen.text("DAY_DIFFICULTY"), std::to_string(difficulty_),
                    {.id = "difficulty", .step = step_difficulty});
    }

    void step_twist(int step) {
        StreetMap& map = board_.draft.now;
        std::vector<std::string_view> twists = twists_for(map);
        twists.insert(twists.begin(), "");
        const auto index = static_cast<int>(std::ranges::find(twists, map.twist) - twists.begin());
        map.twist = twists.at(stepped(index, step, twists.size()));
        board_.lift();
    }

    void share() {
        const auto& verdict = trial_.verdict();
        const bool is_proven = verdict && verdict->proven;
        if (is_proven) {
            benday::copy_text(code_of(board_.draft.now));
        }
        book().tell({text("EDITOR_SHARE"), text(is_proven ? "ROADS_SHARED" : "ROADS_PROVE_FIRST")});
    }

    std::string hint() const {
        if (book().last_device() == benday::mouse && !is_on_board_) {
            return text("ROADS_MOUSE_HINT");
        }
        const benday::ButtonNames names = devices().names(book().last_device());
        return text(is_on_board_ ? "ROADS_KEYS_HINT" : "ROADS_ENTER_HINT",
                    {{"USE", names[Button::use]},
                     {"ERASE", names[Button::attack]},
                     {"DEPOT", names[Button::special]},
                     {"LEAVE", names.pause}});
    }

    std::string status() const {
        const Reach& reach = survey_->reach;
        if (ticks_since_saving_ < benday::to_ticks(reach.fault ? 1 : 3) && file_) {
            return text("EDITOR_SAVED", {{"FILE", file_->filename().string()}});
        }
        const bool is_cut = !reach.unreachable.empty();
        if (is_cut && reach.fault == MapFault::too_small) {
            return text("ROADS_CUT_OFF");
        }
        if (reach.fault) {
            return text(fault_keys.at(static_cast<std::size_t>(*reach.fault)),
                        {{"TILES", shortest_own_round}});
        }
        const std::string warning = is_cut ? " " + text("ROADS_CUT_OFF") : "";
        const auto& verdict = trial_.verdict();
        if (!verdict) {
            return text("ROADS_PROVING") + warning;
        }
        if (verdict->proven) {
            return text("ROADS_PROVEN") + warning;
        }
        if (survey_->town.has_placed_work() && difficulty_ < steering_difficulty) {
            return text("ROADS_UNFIT_WORK");
        }
        return text(difficulty_ >= steering_difficulty ? "ROADS_NO_CHOICE" : "ROADS_NOT_PROVEN",
                    {{"DIFFICULTY", steering_difficulty}});
    }

    bool save() {
        try {
            if (file_ && fs::exists(*file_) && read_map(*file_) != on_disk_) {
                ask_about_foreign_file();
                return false;
            }
            const fs::path file =
                file_ ? *file_ : new_map_file(profile().folders, board_.draft.now);
            write_map(file, board_.draft.now);
            file_ = file;
            on_disk_ = read_map(file);
        } catch (const benday::Error& problem) {
            book().tell({text("TROUBLE_NOT_SAVED"), problem.what()});
            return false;
        }
        saved_ = board_.draft.now;
        ticks_since_saving_ = 0;
        return true;
    }

    void ask_about_foreign_file() {
        const auto write_over = [this, theirs = read_map(file_.value_or(""))] {
            on_disk_ = theirs;
            save();
        };
        book().tell({.title = text("EDITOR_CHANGED"),
                     .text = text("ROADS_CHANGED_NOTE"),
                     .answers = {{text("EDITOR_OVERWRITE"), write_over}, {text("EDITOR_STAY")}},
                     .is_risky = true});
    }

    std::optional<fs::path> file_;
    RoadBoard board_;
    StreetMap saved_;
    StreetMap on_disk_; ///< As the file last read.
    Tuning tuning_;
    int difficulty_ = 1;

    StreetMap surveyed_;
    std::unique_ptr<MapSurvey> survey_;
    std::vector<vec2> track_;
    MapTrial trial_;

    bool is_on_board_ = false; ///< Keys move the cursor, and not the focus.
    benday::DeviceId keys_ = benday::left_keys;
    int ticks_since_saving_ = benday::endless_ticks;
};

} // namespace

std::unique_ptr<Page> make_roads_page(Book& book, const std::optional<fs::path>& file) {
    return std::make_unique<RoadsPage>(book, file);
}

} // namespace oddjobs::bin_day

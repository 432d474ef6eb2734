#include "oddjobs/jobs/bag_drop/editor/puzzle_editor.hpp"

#include "benday/core/error.hpp"
#include "benday/platform/clipboard.hpp"
#include "benday/play/state_game.hpp"
#include "oddjobs/book/launch.hpp"
#include "oddjobs/jobs/bag_drop/bag_drop.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet_edits.hpp"
#include "oddjobs/jobs/bag_drop/editor/finding_view.hpp"
#include "oddjobs/jobs/bag_drop/editor/puzzle_code.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

PuzzleEditor::PuzzleEditor(Context& context, const std::optional<std::filesystem::path>& file)
    : context_(context), file_(file),
      draft_(file_ && file_->exists() ? file_->load() : blank_sheet()), saved_(draft_.now) {
    for (const auto& [tile, piece] : sheet().pieces) {
        brush_.tile = piece.kind == Kind::feeder ? tile : brush_.tile;
    }
}

void PuzzleEditor::update(const benday::Signals& given, double seconds) {
    benday::Signals signals = given;
    benday::Soundscape& sounds = context_.sounds;
    seconds_ += seconds;
    messages_.age(seconds);
    sounds.music = "departures";
    if (!messages_.is_open()) {
        hear(signals, sounds);
    }
    Menu& menu = messages_.is_open() ? messages_.menu() : menu_;
    menu.hear(signals);
    for (const benday::Press& press : signals.presses) {
        menu.hear(press);
    }
    menu.act(sounds);
    watch_file(seconds);
    checker_.follow(sheet());
}

void PuzzleEditor::closed() {
    if (Book* book = main_book(context_)) {
        book->close_to_chapter();
    }
}

void PuzzleEditor::leave() {
    ask_about_changes([this] { close(); });
}

void PuzzleEditor::ask_about_changes(const std::function<void()>& then) {
    lift_brush();
    if (!has_changes()) {
        then();
        return;
    }
    const auto save_first = [this, then] {
        save(then);
    };
    if (!messages_.is_open()) {
        messages_.tell({text("EDITOR_UNSAVED"),
                        text("EDITOR_UNSAVED_NOTE"),
                        {{text("EDITOR_SAVE"), save_first},
                         {text("EDITOR_DROP"), then},
                         {text("EDITOR_STAY")}}},
                       context_.stage.locale());
    }
}

const Sheet& PuzzleEditor::sheet() const {
    return draft_.now;
}

const std::optional<Finding>& PuzzleEditor::finding() const {
    return checker_.finding();
}

benday::vec2 PuzzleEditor::pixel_of(Tile tile) const {
    return camera_.pixel_of(tile);
}

const Menu* PuzzleEditor::menu() const {
    return messages_.is_open() ? &messages_.menu() : &menu_;
}

bool PuzzleEditor::has_changes() const {
    return sheet() != saved_;
}

void PuzzleEditor::save(const std::function<void()>& then) {
    lift_brush();
    if (!file_ || !file_->is_foreign()) {
        write(then);
        return;
    }
    const auto overwrite = [this, then] {
        write(then);
    };
    messages_.tell({.title = text("EDITOR_CHANGED"),
                    .text = text("EDITOR_CHANGED_NOTE"),
                    .answers = {{text("EDITOR_OVERWRITE"), overwrite}, {text("EDITOR_STAY")}},
                    .is_risky = true},
                   context_.stage.locale());
}

void PuzzleEditor::write(const std::function<void()>& then) {
    try {
        if (file_) {
            file_->save(sheet());
        } else {
            file_.emplace(save_own_sheet(context_.profile.folders, sheet()));
        }
    } catch (const benday::Error& problem) {
        messages_.tell({text("TROUBLE_NOT_SAVED"), problem.what()}, context_.stage.locale());
        return;
    }

    saved_ = sheet();
    say(context_.stage.locale().text("EDITOR_SAVED", {{"FILE", file_->path().string()}}));
    if (then) {
        then();
    }
}

/// It waits a moment, so as not to read what a spreadsheet is still writing.
void PuzzleEditor::watch_file(double seconds) {
    constexpr double settling_seconds = 0.4;
    const bool has_changed = file_ && file_->has_news();
    seconds_changed_ = has_changed ? seconds_changed_ + seconds : 0;
    if (!file_ || seconds_changed_ < settling_seconds || messages_.is_open() || brush_.is_down()) {
        return;
    }
    if (!has_changes()) {
        reload();
        return;
    }
    file_->notice_change();
    const auto take_theirs = [this] {
        reload();
    };
    messages_.tell({text("EDITOR_CHANGED"),
                    text("EDITOR_CHANGED_NOTE"),
                    {{text("EDITOR_RELOAD"), take_theirs}, {text("EDITOR_KEEP")}}},
                   context_.stage.locale());
}

/// What it replaces can be had back by undoing.
void PuzzleEditor::reload() {
    if (!file_) {
        return;
    }
    try {
        draft_.now = file_->load();
    } catch (const benday::Error& problem) {
        messages_.tell({text("TROUBLE_NOT_LOADED"), problem.what()}, context_.stage.locale());
        return;
    }
    draft_.commit();
    saved_ = sheet();
    say(text("EDITOR_RELOADED"));
}

void PuzzleEditor::test() {
    lift_brush();
    if (const std::optional<Fault> fault = find_fault(sheet())) {
        messages_.tell(
            {text("EDITOR_NOT_YET"), fault_text(context_.stage.locale(), sheet(), *fault)},
            context_.stage.locale());
        return;
    }
    checker_.follow(sheet());
    const Finding found = finding().value_or(Finding{});
    benday::Options options = context_.next_options(facts());
    set_own_puzzle(options, Board(sheet()), found.verdict.value_or(Verdict{}).solution);
    const auto keep_answer = [this](const Played& played) {
        if (played.game.outcome() == benday::Outcome::won) {
            adopt_answer(benday::state_of<State>(played.game).board().sheet());
        }
    };
    launch_trial(context_, facts().name,
                 {.options = options, .is_briefed = true, .on_ending = keep_answer},
                 menu_.last_device());
}

/// What wins a test becomes the sheet's answer, unless the sheet has one with fewer pieces.
void PuzzleEditor::adopt_answer(const Sheet& built) {
    if (built.pieces != sheet().pieces &&
        (!is_proven(finding()) || built.laid().size() <= sheet().laid().size())) {
        draft_.now.pieces = built.pieces;
        draft_.commit();
        say(text("EDITOR_ANSWER_KEPT"));
    }
}

void PuzzleEditor::share() {
    lift_brush();
    checker_.follow(sheet());
    if (is_proven(finding())) {
        benday::copy_text(code_of(sheet()));
        say(text("EDITOR_SHARED"));
    } else {
        messages_.tell({text("EDITOR_NOT_YET"), text("EDITOR_SOLVE_FIRST")},
                       context_.stage.locale());
    }
}

void PuzzleEditor::ask_name() {
    constexpr std::size_t longest_name = 120;
    const auto take_name = [this](const std::string& name) {
        draft_.now.name = name;
        draft_.commit();
        checker_.follow(sheet()); // The editor is not updated while a name is typed.
    };
    screens().push<Book>(context_, Book::Kind::loose_leaf,
                         asking({"EDITOR_NAME_", sheet().name, longest_name, take_name}));
}

void PuzzleEditor::say(std::string words) {
    constexpr double reading_seconds = 4;
    news_ = std::move(words);
    news_until_ = seconds_ + reading_seconds;
}

std::string PuzzleEditor::text(std::string_view key) const {
    return context_.stage.locale().text(key);
}

} // namespace oddjobs::bag_drop

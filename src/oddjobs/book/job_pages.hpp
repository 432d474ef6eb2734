#pragma once

#include "benday/play/state_game.hpp"
#include "oddjobs/book/page.hpp"
#include "oddjobs/book/workshop/rows_page.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/screens/reel.hpp"

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

namespace oddjobs {

/// One mechanic, which bots show behind its words. Its keys in the locale start with TOPIC_ and its
/// name.
struct Lesson {
    std::string_view name;
    std::string_view icon;
    Reel::Sign sign;        ///< Whether the bots have just done it.
    std::string_view place; ///< If not the job's first.
    std::string_view mode;
    int difficulty = 3;
};

/// The sign of a lesson that waits until something in a job's state has been counted so often.
template <typename State, typename Count>
Reel::Sign when_counted(Count count, int least) {
    return [count, least](const benday::Game& game, std::span<const benday::Input> /*inputs*/) {
        return count(benday::state_of<State>(game)) >= least;
    };
}

/// One job's lessons, of which the page has room for twelve.
struct LessonCourse {
    int seats = 2;
    float note_top = 50;   ///< Where the words go in the panel, clear of the action.
    float picture_top = 0; ///< Above 0, the picture starts under the words.
    std::vector<Lesson> lessons;

    /// The level in which bots show a lesson.
    benday::Options level_for(const Lesson& lesson, const benday::JobFacts& job) const;
};

/// The panel on the front page that tells how a job's story stands.
class StoryPanel {
public:
    virtual ~StoryPanel() = default;

    /// Called 60 times a second, between frames.
    virtual void advance(Context& context) = 0;
    virtual void draw(Pen& pen, const Rect& area, const Save& save) = 0;
};

/// A job's own sections in the save editor, before those that list the save's keys.
struct SaveEditorPart {
    std::vector<std::string> (*section_names)(const benday::Locale& locale) = nullptr;
    std::vector<EditorRow> (*rows)(Context& context, int section) = nullptr;

    /// Fills the editor's picture.
    void (*draw)(Context& context, const benday::Frame& frame, float seconds) = nullptr;
};

/// A kind of file that players make in an editor. The workshop lists them.
struct OwnFiles {
    struct Listing {
        std::string name;
        std::function<void(benday::Canvas& canvas, const Rect& square)> draw_thumbnail;
    };

    std::string_view folder; ///< In the profile.
    std::span<const std::string_view> endings;
    Listing (*list)(const std::filesystem::path& file) = nullptr;
    /// Saves what a friend's code holds as a new file. Throws `benday::Error`.
    void (*keep_code)(const Folders& folders, std::string_view pasted) = nullptr;
};

/// An editor in the workshop, which `oddjobs edit NAME [FILE]` also opens.
struct Editor {
    using File = std::optional<std::filesystem::path>;

    std::string_view name;
    std::string_view help;
    std::string_view file_help;

    /// Makes its keys in the locale, which end in _TITLE and _BLURB, and with own files _OWN and
    /// _NONE.
    std::string_view key;
    std::string_view icon;
    Colour colour;

    /// Throws `benday::Error` if the file cannot be edited.
    void (*check)(const std::filesystem::path& file) = nullptr;

    // It has one of these two: it is a page of the book, or puts a screen of its own on the stack.
    // With no file they start a new one. They throw as `check` does.
    std::unique_ptr<Page> (*make_page)(Book& book, const File& file) = nullptr;
    void (*open_screen)(Context& context, const File& file) = nullptr;

    std::optional<OwnFiles> own_files;
};

/// Draws one of a rack's wares, close to the camera.
using WareStand = std::function<void(const benday::Frame& frame, int ware, float seconds)>;

/// What a job adds to the comic book.
struct JobPages {
    /// The page that its panel on the front page leads to.
    std::unique_ptr<Page> (*make_page)(Book& book) = nullptr;

    std::string_view icon = "star"; ///< It stands for the job in lists and on the cover.
    std::string_view poster_place;  ///< The place that this panel shows, if not the job's first.
    std::string_view look =
        "comic"; ///< The tuning editor shows a look in the first job that has it.
    LessonCourse course;
    std::vector<Editor> editors;

    /// A job that has a rack must have this.
    WareStand (*make_ware_stand)(Context& context) = nullptr;

    // The book has room for one of each of these, and takes the first job's that has it.
    std::unique_ptr<StoryPanel> (*make_story_panel)() = nullptr;
    void (*draw_crew_records)(Pen& pen, const Rect& panel, const Save& save) = nullptr;
    const SaveEditorPart* save_editor = nullptr;
};

/// The first job that has that part of `JobPages`, or null.
template <typename Part>
const JobModule* first_job_with(Part JobPages::* part) {
    for (const JobModule& job : job_modules()) {
        if (job.pages().*part != nullptr) {
            return &job;
        }
    }
    return nullptr;
}

/// The editors of each job in turn.
std::vector<const Editor*> all_editors();

/// Opens an editor from the book. A file that is at fault is told of.
void open_editor(Book& book, const Editor& editor, const Editor::File& file);

} // namespace oddjobs

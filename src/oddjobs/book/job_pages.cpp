#include "oddjobs/book/job_pages.hpp"

#include "benday/core/error.hpp"
#include "oddjobs/book/book.hpp"

namespace oddjobs {

benday::Options LessonCourse::level_for(const Lesson& lesson, const benday::JobFacts& job) const {
    benday::Options options = default_options(job);
    options.seed = "lessons";
    options.seats = seats;
    options.difficulty = lesson.difficulty;
    options.place = lesson.place.empty() ? options.place : lesson.place;
    options.mode = lesson.mode.empty() ? options.mode : lesson.mode;
    return options;
}

std::vector<const Editor*> all_editors() {
    std::vector<const Editor*> editors;
    for (const JobModule& job : job_modules()) {
        for (const Editor& editor : job.pages().editors) {
            editors.push_back(&editor);
        }
    }
    return editors;
}

void open_editor(Book& book, const Editor& editor, const Editor::File& file) try {
    if (editor.make_page != nullptr) {
        book.turn_to([&](Book& opened) { return editor.make_page(opened, file); });
    } else {
        editor.open_screen(book.context(), file);
    }
} catch (const benday::Error& problem) {

    book.tell({book.locale().text("TROUBLE_NOT_LOADED"), problem.what()});
}

} // namespace oddjobs

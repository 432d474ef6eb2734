#include "oddjobs/book/launch.hpp"

#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/screens/heap.hpp"
#include "oddjobs/screens/play/play_screen.hpp"

#include <utility>

namespace oddjobs {

void launch(Context& context, const benday::Job& job, PlaySettings settings) {
    if (const std::string_view name = job.facts().name;
        !job_module(name).pages().course.lessons.empty()) {
        settings.pause_choices.push_back(
            {"LESSONS_TITLE", [&context, name] {
                 context.screens.push<Book>(context, Book::Kind::loose_leaf, lessons_of(name));
             }});
    }
    settings.pause_choices.push_back({"MENU_OPTIONS", [&context] {
                                          context.screens.push<Book>(
                                              context, Book::Kind::loose_leaf, make_options_page);
                                      }});
    if (Book* book = main_book(context)) {
        settings.on_failure = [book](const std::string& cause) {
            book->tell({book->locale().text("TUNING_UNPLAYABLE"), cause});
        };
        book->rest();
    }
    trim_heap();
    PlayScreen::open(context, job, std::move(settings));
}

void launch_for_career(Book& book, std::string_view job, PlaySettings settings) {
    Context& context = book.context();
    const benday::Job& opened = context.jobs.named(job);
    settings.on_deed = [&context, name = opened.facts().name](std::string_view deed) {
        context.rewards.note(name, deed);
    };
    settings.is_for_career = true;
    settings.on_return = [&book, then = settings.on_return] {
        book.close_to_chapter();
        if (then) {
            then();
        }
    };
    launch(context, opened, std::move(settings));
}

void launch_trial(Context& context, std::string_view job, PlaySettings settings,
                  benday::DeviceId device) {
    if (context.seating.people().none()) {
        context.seating.join(device == benday::mouse ? benday::left_keys : device);
    }
    settings.single_level = {context.stage.locale().text("EDITOR_TEST")};
    launch(context, context.jobs.named(job), std::move(settings));
}

} // namespace oddjobs

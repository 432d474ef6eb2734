#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/book/lobby_page.hpp"

namespace oddjobs {
namespace {

class CrewPage : public LobbyPage {
public:
    using LobbyPage::LobbyPage;

    std::string first_focus() const override {
        return "skin 1";
    }

    void draw_right(Pen& pen) override {

        const Rect panel = on_page(right_page, {0, 8}, {532, 604});
        pen.panel(panel, palette::walls[2]);
        pen.caption(panel, pen.text("RECORDS_TITLE"));
        if (const JobModule* job = first_job_with(&JobPages::draw_crew_records)) {
            job->pages().draw_crew_records(pen, panel, *profile().save);
        }
    }
};

} // namespace

std::unique_ptr<Page> make_crew_page(Book& book) {
    return std::make_unique<CrewPage>(book);
}

} // namespace oddjobs

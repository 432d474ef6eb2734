#include "oddjobs/jobs/bin_day/pages/polaroid.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/jobs/bin_day/career/story.hpp"

namespace oddjobs::bin_day {

void Polaroid::develop(Context& context) {
    pictures_ = context.kept.get<Showroom>().polaroids(context, party_in(context));
}

void Polaroid::draw(Pen& pen, const Save& save, vec2 centre, float side, bool losing_gear) const {
    constexpr float rim = 13;
    constexpr float foot = 50;
    const std::optional<Run>& run = save.section<Career>().run;
    const int year = year_in_story(run, year_of(save.last_game.time));
    const int days = run ? run->days_done : save.section<Career>().days_done;

    const vec2 size{side + 2 * rim, side + rim + foot};
    const benday::Canvas::Scope tilted =
        pen.canvas.place({.at = centre, .tilt = losing_gear ? 3.0f : -3.0f});
    const Rect photograph{-size / 2.0f + rim, vec2{side}};
    pen.canvas.card(benday::centred({}, size), {.fill = palette::white, .shadow = 6});
    pen.canvas.card(photograph, {.fill = palette::ink, .shadow = 0, .corner = 0});
    if (pictures_.whole) {
        pen.canvas.picture(losing_gear ? pictures_.losing_gear : pictures_.whole, photograph);
    }
    pen.canvas.text(pen.text(days == 0 ? "POLAROID_FIRST_DAY" : "POLAROID_CAPTION",
                             {{"DAYS", days}, {"YEAR", year}}),
                    {0, (size.y - foot) / 2}, benday::Align::centre,
                    {.size = 24, .colour = palette::roofs[0], .room = side});
}

} // namespace oddjobs::bin_day

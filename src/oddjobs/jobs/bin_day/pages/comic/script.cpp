#include "oddjobs/jobs/bin_day/pages/comic/script.hpp"

#include "oddjobs/screens/pen.hpp"

namespace oddjobs::bin_day {
namespace {

using enum Role;
using enum art::Gesture;

constexpr bool moving = true;
constexpr art::Gesture still = art::Gesture::none;

/// Three shapes, measured from their page's corner.
using PageLayout = std::array<PanelShape, 3>;

constexpr PageLayout wide_above{{{{{0, 62}, {532, 62}, {532, 300}, {0, 326}}},
                                 {{{0, 340}, {274, 327}, {246, 612}, {0, 612}}},
                                 {{{288, 326}, {532, 314}, {532, 612}, {260, 612}}}}};
constexpr PageLayout wide_below{{{{{0, 62}, {248, 62}, {276, 346}, {0, 360}}},
                                 {{{262, 62}, {532, 62}, {532, 332}, {290, 345}}},
                                 {{{0, 374}, {532, 346}, {532, 612}, {0, 612}}}}};
constexpr PageLayout tall_first{{{{{0, 62}, {262, 62}, {232, 612}, {0, 612}}},
                                 {{{276, 62}, {532, 62}, {532, 316}, {261, 338}}},
                                 {{{260, 352}, {532, 330}, {532, 612}, {246, 612}}}}};
constexpr PageLayout in_lobby{{{{{0, 8}, {244, 8}, {224, 372}, {0, 372}}},
                               {{{258, 8}, {532, 8}, {532, 190}, {247, 204}}},
                               {{{246, 218}, {532, 204}, {532, 372}, {238, 372}}}}};
constexpr PanelShape splash{{{0, 8}, {532, 8}, {532, 524}, {0, 524}}};

ComicPanel panel_on(const Rect& page, PanelShape shape, const ComicShot& shot) {
    for (vec2& corner : shape) {
        corner += page.corner;
    }
    return {shape, shot};
}

std::vector<ComicPanel> spread_of(const PageLayout& layout, const std::array<ComicShot, 4>& shots) {
    return {panel_on(left_page, layout[0], shots[0]), panel_on(left_page, layout[1], shots[1]),
            panel_on(left_page, layout[2], shots[2]), panel_on(right_page, splash, shots[3])};
}

/// One of the crew from the waist up, with a mate behind.
ComicShot crew_close(Setting setting, Hour hour, Role speaker, art::Gesture gesture, Role mate) {
    return {setting,
            hour,
            {0.25f, 1.9f, 2},
            3.7f,
            -10,
            {{speaker, {-0.2f, 0, 2}, gesture == point ? -45.0f : 8.0f, gesture},
             {mate, {1.5f, 0, 0.4f}, -35}}};
}

ComicShot keeper_in_shop(art::Gesture gesture) {
    return {Setting::shop, Hour::day, {-0.2f, 2.15f, 0},
            3.7f,          10,        {{keeper, {}, gesture == point ? -28.0f : 12.0f, gesture}}};
}

ComicShot king_toppled() {
    return {Setting::town,
            Hour::day,
            {0, 3.3f, 0},
            9,
            0,
            {{king, {0, 0.9f, -1}, 118, flinch, false, 12},
             {pest, {-5.5f, 0, 2}, -80, still, moving},
             {pest, {-7.5f, 0, 1}, -100, still, moving},
             {spilled_bin, {-3, 0, 3}, 40},
             {p1, {5.5f, 0, 2}, -50, throw_it},
             {p3, {7.6f, 0, 1}, -30, cheer}}};
}

ComicShot king_leaving() {
    return {Setting::town,
            Hour::dusk,
            {0, 3.7f, 0},
            8.4f,
            0,
            {{king, {1.5f, 0, -1}, 125, cheer, moving},
             {pest, {-4, 0, 2}, 100, still, moving},
             {p2, {-6.6f, 0, 1}, 70, whack, moving}}};
}

ComicShot crew_flattened() {
    return {Setting::here,
            Hour::dusk,
            {0, 1.3f, 1},
            6,
            8,
            {{p1, {-3, 0, 2.4f}, 50, knocked_out},
             {p2, {0.6f, 0, 3}, -30, knocked_out},
             {p3, {3.6f, 0, 2}, -40, kneel},
             {spilled_bin, {-1.2f, 0, 0.6f}, 30},
             {spilled_bin, {5.4f, 0, 0}, -60},
             {spilled_bin, {-5.4f, 0, 1}, 100},
             {fire, {1.8f, 0, -1.5f}},
             {pest, {-2.4f, 0, -1}, 20, cheer}},
            20};
}

std::vector<ComicPanel> first_morning() {
    return {
        panel_on(right_page, in_lobby[0],
                 {Setting::town,
                  Hour::dawn,
                  {0, 2.2f, 2},
                  6.2f,
                  -8,
                  {{keeper, {0.8f, 0, 2.6f}, -40, point}, {lorry, {-1.6f, 0, -2.5f}, 20}}}),
        panel_on(right_page, in_lobby[1],
                 {Setting::town,
                  Hour::dawn,
                  {0, 2.05f, 2},
                  3.3f,
                  0,
                  {{p1, {-1.4f, 0, 2}, 20}, {p2, {0, 0, 1.6f}, -10}, {p3, {1.5f, 0, 1.8f}, -20}}}),
        panel_on(right_page, in_lobby[2],
                 {Setting::town,
                  Hour::dawn,
                  {0, 1.15f, 2},
                  2.9f,
                  12,
                  {{pest, {0.5f, 0, 2.2f}, 0, cheer},
                   {spilled_bin, {-1.3f, 0, 1.6f}, 50},
                   {pest, {2, 0, 0.6f}, -20, cheer}}})};
}

std::vector<ComicPanel> rumour() {
    return spread_of(wide_above, {{{Setting::town,
                                    Hour::night,
                                    {0, 1.9f, -1},
                                    5,
                                    -12,
                                    {{machine, {0, 0, -1}, -10},
                                     {bin, {-2, 0, -1.6f}},
                                     {bin, {-3.3f, 0, -1.8f}, 14},
                                     {pest, {2.8f, 0, 0}, -70, cheer}}},
                                   {Setting::town,
                                    Hour::night,
                                    {0, 2.1f, 1},
                                    5,
                                    10,
                                    {{machine, {0, 0.8f, 1}, 10, still, false, -8, 0.8f},
                                     {pest, {-0.6f, 0, 1.3f}, 70, still, moving},
                                     {pest, {0.9f, 0, 0.9f}, 70, still, moving}}},
                                   keeper_in_shop(point),
                                   {Setting::town,
                                    Hour::night,
                                    {0, 1.8f, 1},
                                    6,
                                    0,
                                    {{king_afoot, {0.9f, 0, 1}, -15, cheer},
                                     {machine, {-1.4f, 0, 1.6f}, 10, still, false, 0, 0.8f},
                                     {pest, {-2.4f, 0, -0.6f}, 20, cheer},
                                     {pest, {2.5f, 0, 2}, -20, cheer}}}}});
}

std::vector<ComicPanel> challenge() {
    return spread_of(wide_above, {{{Setting::town,
                                    Hour::day,
                                    {0, 1.7f, 0},
                                    6,
                                    14,
                                    {{p1, {-3.4f, 0, 2.4f}, 60},
                                     {p4, {-5.6f, 0, -1}, 40, flinch},
                                     {spilled_bin, {-1.6f, 0, 1.4f}, 30},
                                     {spilled_bin, {1, 0, -1}, -50},
                                     {spilled_bin, {3.2f, 0, 1.6f}, 110},
                                     {fire, {5, 0, -2}}},
                                    14},
                                   crew_close(Setting::town, Hour::day, p2, flinch, p3),
                                   {Setting::town,
                                    Hour::day,
                                    {0, 2.3f, 2},
                                    4,
                                    8,
                                    {{pest, {0, 1.3f, 2}, 0, cheer},
                                     {bin, {0, 0, 2}},
                                     {pest, {-1.4f, 0, 1}, 30, cheer},
                                     {pest, {1.2f, 0, 0.6f}, -20, cheer}}},
                                   {Setting::town,
                                    Hour::day,
                                    {0, 3.5f, 0},
                                    8,
                                    0,
                                    {{king, {-0.8f, 0, 0.5f}, 152, cheer},
                                     {pest, {2.6f, 0, 1}, -20, cheer},
                                     {pest, {-3.3f, 0, -1}, 20, cheer}},
                                    5}}});
}

std::vector<ComicPanel> machine_found() {
    return spread_of(
        wide_above,
        {{king_toppled(),
          {Setting::town,
           Hour::day,
           {0, 1.9f, 2},
           4.4f,
           0,
           {{p2, {-1, 0, 2}, 35, point}, {machine, {0.9f, 0, 1.8f}, -15, still, false, 0, 0.8f}}},
          keeper_in_shop(still),
          {Setting::town,
           Hour::dusk,
           {0, 3, 0},
           10.5f,
           -8,
           {{p3, {-2.9f, 0, 3.4f}, 10, cheer},
            {time_lorry, {0.4f, 0, -1}, 62},
            {p1, {-0.9f, 0, 4}, 0, cheer},
            {p2, {1, 0, 4}, -10},
            {p4, {2.7f, 0, 3.6f}, -25, flinch}}}}});
}

std::vector<ComicPanel> storm() {
    return spread_of(
        wide_above,
        {{{Setting::town,
           Hour::storm,
           {0, 1.8f, 0},
           6.5f,
           -14,
           {{bin, {-6, 0, 0}},
            {bin, {-4.6f, 0, 1}, 20},
            {fire, {-3, 0, -1}},
            {spilled_bin, {-1.6f, 0, 2}, 60},
            {bin, {0, 0, -1}, -20},
            {bin, {1.3f, 0, 0.6f}},
            {fire, {3, 0, 1.6f}},
            {bin, {4.6f, 0, 0}, 30},
            {spilled_bin, {6, 0, 2}, -40},
            {bin, {7, 0, -1}},
            {pest, {1.3f, 1.3f, 0.6f}, 0, cheer}},
           14},
          crew_close(Setting::town, Hour::storm, p4, still, p1),
          {Setting::town, Hour::storm, {0, 4.9f, 0}, 4.8f, 15, {{time_lorry, {0.5f, 0, 0}, 90}}},
          {Setting::town,
           Hour::storm,
           {0, 2.8f, 0},
           10.5f,
           10,
           {{p1, {-2.2f, 0, 4}, 30, flinch},
            {time_lorry, {0, 0, -1}, 55, still, moving},
            {p2, {0.8f, 0, 4.4f}, 60, still, moving},
            {p3, {3.6f, 0, 3}, 50, still, moving},
            {fire, {-4.4f, 0, 1}}}}}});
}

std::vector<ComicPanel> back_again() {
    return spread_of(
        wide_below,
        {{{Setting::town,
           Hour::dusk,
           {0, 3.6f, 0},
           10,
           0,
           {{king, {0, 0, 0}, 140, flinch, moving}}},
          crew_close(Setting::town, Hour::dusk, p3, point, p2),
          {Setting::town,
           Hour::dusk,
           {0, 3.8f, 0},
           8.5f,
           0,
           {{time_lorry, {0, 1.4f, 1}, 100, still, moving, -16}, {portal, {5, 4.4f, -1}, -50}}},
          {Setting::village,
           Hour::day,
           {0, 1.8f, 1},
           8.4f,
           0,
           {{keeper, {2.2f, 0, 3}, -35, point},
            {lorry, {-2.4f, 0, -2}, 50},
            {p1, {-0.6f, 0, 3.4f}, 50, kneel},
            {p4, {-2.3f, 0, 3.8f}, 20, knocked_out},
            {pest, {3.6f, 0, 0.6f}, -40, cheer}}}}});
}

std::vector<ComicPanel> siege() {
    return spread_of(
        wide_above,
        {{{Setting::village,
           Hour::dawn,
           {0, 2.4f, 0},
           7,
           -10,
           {{ram, {-1, 0, 0}, -65},
            {catapult, {4.6f, 0, -1}, -70},
            {banner, {2, 0, -2}},
            {banner, {7, 0, 0}},
            {pest, {-5, 0, 2}, -60, still, moving},
            {pest, {-6.6f, 0, 0.4f}, -60, still, moving},
            {pest, {2, 0, 2.6f}, -60, still, moving},
            {pest, {5, 0, 2.4f}, -60, still, moving}}},
          {Setting::village,
           Hour::dawn,
           {-0.3f, 1.3f, 2},
           3.6f,
           0,
           {{pest, {0, 0, 2}, -35, cheer}, {banner, {1.3f, 0, -1}}}},
          {Setting::village,
           Hour::dawn,
           {0, 2.1f, 2},
           4.6f,
           0,
           {{p2, {-0.9f, 0, 2}, 30, point}, {machine, {1, 0, 1.6f}, -15, still, false, 0, 0.7f}}},
          {Setting::village,
           Hour::dawn,
           {0, 2.1f, 1},
           8.5f,
           12,
           {{p1, {-0.6f, 0, 3.6f}, 40, whack},
            {lorry, {-3, 0, -2}, 60},
            {p3, {-2.4f, 0, 3.4f}, 35, carry_overhead},
            {ram, {4, 0, -0.6f}, -60},
            {pest, {2.2f, 0, 3}, -70, cheer},
            {fire, {0.8f, 0, -2}}}}}});
}

std::vector<ComicPanel> second_chance() {
    return spread_of(wide_above, {{crew_flattened(),
                                   keeper_in_shop(point),
                                   crew_close(Setting::here, Hour::dusk, p4, point, p2),
                                   {Setting::here,
                                    Hour::dawn,
                                    {0, 2.8f, 1},
                                    8.5f,
                                    14,
                                    {{p1, {1.8f, 0, 3.4f}, 60, still, moving},
                                     {p2, {-0.2f, 0, 4}, 60, carry_overhead, moving},
                                     {p4, {-2, 0, 3.6f}, 60, still, moving},
                                     {lorry, {0, 0, -1.5f}, 70, still, moving}}}}});
}

std::vector<ComicPanel> run_failed() {
    return spread_of(wide_above, {{crew_flattened(),
                                   keeper_in_shop(point),
                                   {Setting::here,
                                    Hour::night,
                                    {0, 1.7f, 2},
                                    4.4f,
                                    0,
                                    {{pest, {-0.9f, 0, 2.4f}, 25, cheer},
                                     {pest, {1, 0, 2.2f}, -25, cheer},
                                     {fire, {0, 0, 0.4f}}}},
                                   {Setting::here,
                                    Hour::dawn,
                                    {0, 1.3f, 1},
                                    8.8f,
                                    -8,
                                    {{p2, {0.6f, 0, 3.6f}, -25},
                                     {p1, {-1.2f, 0, 3.8f}, 30, kneel},
                                     {p3, {2.4f, 0, 3}, -40},
                                     {p4, {-3, 0, 3}, 30, knocked_out},
                                     {lorry, {0, 0, -1.5f}, 70}}}}});
}

std::vector<ComicPanel> king_escaped() {
    return spread_of(wide_above, {{king_leaving(),
                                   {Setting::town,
                                    Hour::dusk,
                                    {0.2f, 4.6f, 0},
                                    5.6f,
                                    0,
                                    {{king, {0.2f, 0, -1}, 148, cheer},
                                     {machine, {-0.9f, 2.6f, 0.7f}, 0, still, false, 0, 0.6f}}},
                                   crew_close(Setting::town, Hour::dusk, p1, still, p4),
                                   {Setting::town,
                                    Hour::dusk,
                                    {0, 1.4f, 1},
                                    8.8f,
                                    8,
                                    {{keeper, {2.4f, 0, 3}, -40, point},
                                     {p1, {0, 0, 3.6f}, 40},
                                     {p2, {-1.5f, 0, 3.8f}, 35, cheer},
                                     {p3, {-2.8f, 0, 3}, 40},
                                     {lorry, {-0.5f, 0, -1.5f}, 70},
                                     {takings, {1.2f, 0, 4.6f}, 0, still, false, 0, 0.6f}}}}});
}

std::vector<ComicPanel> daily_won() {
    return spread_of(tall_first, {{{Setting::town,
                                    Hour::day,
                                    {0, 2.6f, 1},
                                    9,
                                    0,
                                    {{king_afoot, {0, 1.2f, 1}, 10, flinch, false, -20},
                                     {spilled_bin, {-0.8f, 0, 2.4f}, 40}}},
                                   crew_close(Setting::town, Hour::day, p3, still, p1),
                                   keeper_in_shop(still),
                                   {Setting::town,
                                    Hour::dusk,
                                    {0, 2.5f, 1},
                                    8.5f,
                                    0,
                                    {{p1, {-2.7f, 0, 3}, 15, cheer},
                                     {p2, {-0.9f, 0, 3.4f}, 5, cheer},
                                     {p3, {0.9f, 0, 3.4f}, -5, cheer},
                                     {p4, {2.7f, 0, 3}, -15, cheer},
                                     {lorry, {0, 0, -1.5f}, 70},
                                     {takings, {0, 0, 5}}}}}});
}

std::vector<ComicPanel> home() {
    return spread_of(
        wide_above,
        {{{Setting::village,
           Hour::dusk,
           {0, 3.9f, 0},
           9,
           0,
           {{time_lorry, {1.6f, 1.2f, 1}, 100, still, moving, -16},
            {portal, {6.4f, 4.2f, -1}, -50},
            {pest, {-4, 0, 3}, 80, cheer},
            {pest, {-6, 0, 2}, 80, still, moving},
            {ram, {-8, 0, -1}, 80}}},
          {Setting::town,
           Hour::dawn,
           {0, 4.2f, 0},
           12,
           0,
           {{time_lorry, {0, 1, 0}, 40, still, moving, 20}, {spilled_bin, {2.8f, 0, 4}, 60}}},
          {Setting::town,
           Hour::dawn,
           {0, 2.15f, 2},
           3.9f,
           8,
           {{keeper, {0.3f, 0, 2}, -28, point}, {bin, {1.5f, 0, 0}}}},
          {Setting::town,
           Hour::day,
           {0, 2.7f, 1},
           10.5f,
           0,
           {{p4, {2.9f, 0, 3}, -20, cheer},
            {p1, {-2.9f, 0, 3}, 15, cheer},
            {p2, {-1, 0, 3.4f}, 5, cheer},
            {p3, {1, 0, 3.4f}, -5, cheer},
            {time_lorry, {0, 0, -1.5f}, 70},
            {takings, {0, 0, 5}}}}}});
}

} // namespace

std::vector<ComicPanel> panels_of(StoryBeat beat) {
    constexpr std::array scripts{first_morning, rumour,       challenge, machine_found,
                                 storm,         back_again,   siege,     second_chance,
                                 run_failed,    king_escaped, daily_won, home};
    static_assert(scripts.size() == story_beat_names.size());
    return scripts.at(static_cast<std::size_t>(beat))();
}

} // namespace oddjobs::bin_day

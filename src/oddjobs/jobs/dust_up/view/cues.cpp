#include "oddjobs/jobs/dust_up/view/cues.hpp"

#include "oddjobs/art/palette.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

using enum Happening;
using Spray = Cue::Spray;

constexpr Colour pale_mess = benday::rgb(0xd7aeff);
constexpr Colour pink = palette::walls[4];

constexpr Cue everywhere(Happening what, std::string_view sound) {
    return {.what = what, .sound = sound, .is_heard_everywhere = true};
}

constexpr std::array<Cue, happening_count> cues{{
    {jumped, "alien_jumped", Spray::dust},
    {landed, "alien_landed", Spray::dust},
    {sprang, "sprang", Spray::dust},
    {swung, "swung"},
    {damaged, "thing_hit", Spray::crumbs},
    {broke, "thing_broke", Spray::wreckage, "DUST_CRASH", pale_mess},
    {mended, "thing_swept", Spray::sparkles},
    {cleaned, "thing_gleamed", Spray::gleam, "DUST_TING", colour_of(Side::tidy)},
    {heaved, "thing_heaved", Spray::dust},
    {let_go, "thing_budged"},
    {missed_beat, "beat_missed", Spray::notes, "DUST_PLONK", palette::smoke},
    {bolted, "bolt_driven", Spray::stars, "DUST_CLUNK", palette::pavement},
    {prised, "bolt_prised", Spray::stars, "DUST_PING", palette::pavement},
    {raised_mallet, "mallet_raised"},
    {raised_broom, "broom_raised"},
    {struck, "swung"},
    {clanged, "tools_clanged", Spray::stars, "DUST_CLANG", palette::white, true},
    {rolled, "alien_rolled", Spray::dust},
    {dodged, "alien_dodged", Spray::none, "DUST_MISSED", palette::glass},
    {taunted, "taunted", Spray::none, "DUST_NYAH", pink},
    {grabbed, "toy_grabbed"},
    {threw, "toy_thrown"},
    {toy_landed, "toy_squeaked"},
    {laid_trap, "trap_laid", Spray::dust},
    {bounced, "sprang", Spray::stars, "DUST_BOING", palette::orange},
    {bonked, "mallet_bonked", Spray::stars, "DUST_BONK", palette::orange, true},
    {shoved, "broom_shoved", Spray::dust, "DUST_SHOO", palette::orange, true},
    {tripped, "alien_tripped", Spray::stars, "DUST_WHUMP", palette::orange, true},
    {pelted, "toy_squeaked", Spray::stars, "DUST_SQUEAK", palette::orange, true},
    {slimed, "slime_stuck", Spray::goo, "DUST_GLOOP", pale_mess},
    {slipped, "alien_slipped", Spray::splash, "DUST_WHOOPS", palette::water},
    {flattened, "mallet_bonked", Spray::stars, "DUST_WHUMP", palette::orange},
    {creaked, "thing_creaked"},
    {toppled, "thing_toppled", Spray::dust, {}, {}, true},
    {gurgled, "tank_gurgled", Spray::splash},
    {flooded, "floor_flooded", Spray::splash, "DUST_SPLOOSH", palette::water},
    {vacuumed, "debris_sucked", Spray::sparkles},
    {spilled, "bag_spilled", Spray::wreckage},
    {emptied, "chute_gulped", Spray::gleam, "DUST_GULP", colour_of(Side::tidy)},
    {pet_meddled, "pet_mewed"},
    everywhere(prize_marked, "prize_came"),
    {prize_won, "prize_won", Spray::gleam, "DUST_MINE", palette::yellow, false, true},
    {snapper_gaped, "snapper_gaped"},
    {snapped, "snapper_snapped"},
    {bitten, "slime_stuck", Spray::stars, "DUST_CHOMP", pink, true},
    {entered_tube, "tube_whooshed", Spray::dust, "DUST_FOOMP", palette::glass},
    {plugged, "airlock_plugged", Spray::dust, "DUST_PLOP", palette::glass, true},
    everywhere(twist_warned, "twist_warned"),
    everywhere(twist_began, "twist_began"),
    everywhere(twist_ended, "twist_ended"),
    everywhere(stretch_began, "stretch_began"),
    everywhere(knockout_counted, "knockout_counted"),
    everywhere(knocked_out, "knockout_bell"),
    {lift_left, "lift_left"},
    {lift_arrived, "lift_arrived"},
    {began_brewing, "brewing"},
    {goody_came, "goody_came", Spray::sparkles},
    {boosted, "boosted", Spray::sparkles, "DUST_ZOOM", palette::yellow},
    {boost_ended, "boost_ended"},
    {whirled, "whirled", Spray::none, "DUST_WHOOSH", palette::glass},
    {took_bubbles, "bubbled", Spray::none, "DUST_BLOOP", pink},
    {bubbled, "bubbled"},
    {bubble_burst, "bubble_burst", Spray::sparkles},
    {rode},
    {crossed_seam},
}};

static_assert(std::ranges::is_sorted(cues, {}, &Cue::what) && cues.back().what == crossed_seam);

} // namespace

const Cue& cue_for(Happening what) {
    return cues.at(static_cast<std::size_t>(what));
}

} // namespace oddjobs::dust_up

#include "oddjobs/jobs/wobble_league/view/cues.hpp"

#include "oddjobs/jobs/wobble_league/art/breeds.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::wobble_league {
namespace {

/// In the order of `Happening`.
constexpr auto cue_names =
    std::to_array<std::string_view>({"alien_jumped",  "alien_landed",    "dashed",
                                     "wound_up",      "neck_swung",      "neck_flopped",
                                     "ducked",        "tangled",         "chomp",
                                     "thrown",        "pulled_free",     "animal_knocked",
                                     "flattened",     "head_bonked",     "ball_struck",
                                     "ball_bounced",  "ball_won",        "paint_splat",
                                     "sprang",        "plunge",          "fell_in",
                                     "goody_came",    "tentacle_reared", "tentacle_struck",
                                     "magnet_hummed", "crusher_warned",  "slammed",
                                     "raft_creaked",  "train_whistled",  "clapperboard",
                                     "flap_burst",    "slammed",         "fuse_lit",
                                     "exploded",      "boosted",         "crowned",
                                     "unlock",        "page_turn",       "paid",
                                     "crowd_cheer",   "ring_out",        "cranked",
                                     "crowd_cheer",   "sudden_death",    "whistle",
                                     "sudden_death"});
static_assert(cue_names.size() == happening_count);

/// In the order of the rigs.
constexpr std::array<std::string_view, 3> voices{"yelp", "squawk", "whinny"};

} // namespace

float pan_at(float east) {
    return std::clamp(0.7f * east / half_pitch.x, -1.0f, 1.0f);
}

Cues::Cues(const Field& field) : field_(field), random_("wobble-league", "sounds") {}

void Cues::advance(std::span<const Event> events, float middle) {
    for (const Event& event : events) {
        if (event.what == Happening::ball_won && !field_.is_playing(Sport::paint_ball)) {
            continue;
        }
        const bool is_call = event.what >= Happening::found;
        const float pan = pan_at(event.at.x - middle);
        add({.name = std::string(cue_names.at(static_cast<std::size_t>(event.what))),
             .loudness = std::clamp(event.force, 0.3f, 1.3f),
             .pan = pan,
             .pitch = is_call ? 1 : random_.uniform(0.93f, 1.07f)});
        if (event.what == Happening::knocked ||
            (event.what == Happening::bit && event.other != nobody)) {
            add_voice(event.other, pan);
        } else if (event.what == Happening::goal) {
            add({"whistle"});
        }
    }
}

void Cues::add(benday::Sound cue) {
    // In a panel of the book nobody listens.
    constexpr std::size_t most_kept = 64;
    if (cues_.size() < most_kept) {
        cues_.push_back(std::move(cue));
    }
}

void Cues::add_voice(int seat, float pan) {
    const int animal = field_.animals.at(seat).entrant.animal;
    const art::animals::Rig rig = art::animals::breed_named(animal_names.at(animal)).rig;
    add({.name = std::string(voices.at(static_cast<std::size_t>(rig))),
         .pan = pan,
         .pitch = 0.8f + 0.1f * static_cast<float>(animal % 6)});
}

void Cues::listen(benday::Soundscape& soundscape) {
    for (benday::Sound& cue : std::exchange(cues_, {})) {
        soundscape.cues.push_back(std::move(cue));
    }
}

} // namespace oddjobs::wobble_league

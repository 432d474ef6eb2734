#include "oddjobs/jobs/bin_day/pages/showroom.hpp"

#include "oddjobs/art/palette.hpp"

#include <cmath>

namespace oddjobs::bin_day {
namespace {

using art::Gesture;
using benday::Image;
using benday::Scene;

benday::ImageRef half_and_half(const Image& one, Image other) {
    for (std::size_t index = 0; index < other.pixels.size(); ++index) {
        other.pixels[index] = mix(one.pixels[index], other.pixels[index], 0.5f);
    }
    return std::make_shared<const Image>(std::move(other));
}

bool look_alike(const Party& one, const Party& other) {
    return one.seats == other.seats && one.costumes == other.costumes && one.money == other.money &&
           one.extras.truck == other.extras.truck && one.extras.crew == other.extras.crew;
}

} // namespace

Party party_in(const Context& context, RunKind kind) {
    const Save& save = *context.profile.save;
    Party party{.seats = save.last_game.seats,
                .costumes = context.roster.costumes(),
                .extras = save.section<Career>().run_of(kind).value_or(Run{}).extras,
                .money = save.money};
    if (party.extras.story == Story::storm) {
        party.extras.truck.add(PowerUp::time_machine);
    }
    return party;
}

void Showroom::draw(Studio& studio, const benday::Frame& frame, const Party& party,
                    float seconds) const {
    studio.draw_turntable(frame, {.target = {0, 1.5f, 0}, .distance = 26, .pitch = 24}, seconds);
    add_party(studio, frame.scene, party, seconds, Gesture::none);
}

const Showroom::Polaroids& Showroom::polaroids(Context& context, const Party& party) {
    if (!photographed_ || !look_alike(*photographed_, party)) {
        photographed_ = party;
        Party bare = party;
        bare.extras = {};
        const auto whole = std::make_shared<const Image>(photograph(context, party));
        polaroids_ = {whole, half_and_half(*whole, photograph(context, bare))};
    }
    return polaroids_;
}

void Showroom::add_party(Studio& studio, Scene& scene, const Party& party, float seconds,
                         Gesture gesture, benday::vec3 at) const {
    constexpr float spacing = 1.9f;
    const art::LorryPose parked{
        .at = at + benday::vec3{0, 0, -1.6f}, .yaw = 78, .seconds = seconds};
    art::add_lorry(scene, lorry_, parked);
    gear_.add_to_truck(scene, party.extras.truck, parked);
    for (int seat = 0; seat < party.seats; ++seat) {
        const float from_middle =
            static_cast<float>(seat) - static_cast<float>(party.seats - 1) / 2;
        const art::FigurePose pose{
            .at = at + benday::vec3{from_middle * spacing, 0, 2.6f - 0.2f * std::abs(from_middle)},
            .yaw = -8 * from_middle,
            .gesture = seat % 2 == 0 ? gesture : Gesture::none,
            .seconds = seconds + 0.37f * static_cast<float>(seat)};
        const art::Figure& figure = studio.add_worker(scene, party.costumes, seat, pose);
        gear_.add_to_figure(scene, party.extras.crew.at(seat), figure, pose);
    }
}

Image Showroom::photograph(Context& context, const Party& party) const {
    Scene scene{.size = {560, 560}};
    scene.look.flash = true;
    scene.viewports.push_back(
        {.camera = camera_on({.target = {0, 1.7f, 0}, .distance = 14, .pitch = 12, .yaw = -4}, 34),
         .area = scene.whole(),
         .background = palette::ink});
    context.studio.add_garage(scene);
    scene.things.push_back({.mesh = art::make_takings(party.money),
                            .transform = benday::Placement{.at = {0, 0, 4.6f}}.matrix()});
    add_party(context.studio, scene, party, 0.2f, Gesture::cheer);
    return context.stage.photograph(scene);
}

} // namespace oddjobs::bin_day

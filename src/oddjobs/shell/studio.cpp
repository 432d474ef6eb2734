#include "oddjobs/shell/studio.hpp"

#include "oddjobs/art/backdrops.hpp"
#include "oddjobs/art/figure_pose.hpp"
#include "oddjobs/art/ice_cream_truck.hpp"
#include "oddjobs/art/lorry.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/jobs/bin_day/view/gear_models.hpp"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace oddjobs {
namespace {

using art::Gesture;
using benday::Image;
using benday::Scene;
using benday::vec3;

benday::Camera camera_on(const benday::Orbit& orbit, float field_of_view) {
    return {.eye = orbit.eye(), .target = orbit.target, .field_of_view = field_of_view};
}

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

Party party_in(const Save& save) {
    Party party{.seats = save.last_game.seats,
                .costumes = save.costumes,
                .extras = save.bin_day.run.value_or(Run{}).extras,
                .money = save.money};
    if (party.extras.story == bin_day::Story::storm) {
        party.extras.truck.add(bin_day::PowerUp::time_machine);
    }
    return party;
}

class Studio::Set {
public:
    void add_worker(Scene& scene, const Party& party, int seat, const art::FigurePose& pose) {
        const benday::Costume costume = party.costumes.at(seat);
        Dressed& dressed = figures_.at(seat);
        if (dressed.costume != costume) {
            dressed = {costume, art::make_figure(art::dressed(seat, costume.skin, costume.colour))};
        }
        art::add_figure(scene, dressed.figure, pose, {});
        gear_.add_to_figure(scene, party.extras.crew.at(seat), dressed.figure, pose);
        scene.blobs.push_back({pose.at, 0.7f});
    }

    /// The crew stand in a row before the lorry's side.
    void add_party(Scene& scene, const Party& party, float seconds, Gesture gesture) {
        constexpr float spacing = 1.9f;
        const art::LorryPose parked{.at = {0, 0, -1.6f}, .yaw = 78, .seconds = seconds};
        art::add_lorry(scene, lorry_, parked);
        gear_.add_to_truck(scene, party.extras.truck, parked);
        for (int seat = 0; seat < party.seats; ++seat) {
            const float from_middle =
                static_cast<float>(seat) - static_cast<float>(party.seats - 1) / 2;
            add_worker(scene, party, seat,
                       {.at = {from_middle * spacing, 0, 2.6f - 0.2f * std::abs(from_middle)},
                        .yaw = -8 * from_middle,
                        .gesture = seat % 2 == 0 ? gesture : Gesture::none,
                        .seconds = seconds + 0.37f * static_cast<float>(seat)});
        }
    }

    Image photograph(Stage& stage, const Party& party) {
        Scene scene{.size = {560, 560}};
        scene.look.flash = true;
        scene.viewports.push_back(
            {.camera =
                 camera_on({.target = {0, 1.7f, 0}, .distance = 14, .pitch = 12, .yaw = -4}, 34),
             .area = scene.whole(),
             .background = palette::ink});
        scene.things.push_back({.mesh = garage_, .surface = benday::Surface::ground});
        scene.things.push_back({.mesh = art::make_takings(party.money),
                                .transform = benday::Placement{.at = {0, 0, 4.6f}}.matrix()});
        add_party(scene, party, 0.2f, Gesture::cheer);
        return stage.photograph(scene);
    }

    void add_podium(Scene& scene, const Party& party, std::span<const int> places, float seconds) {
        constexpr float spacing = 2.2f;
        scene.things.push_back({.mesh = garage_, .surface = benday::Surface::ground});
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            const int place = places[seat];
            const float height = 1.6f - 0.42f * static_cast<float>(place);
            benday::MeshRef& step = steps_.at(seat).at(place);
            if (!step) {
                step = art::make_podium_step(palette::seats.at(seat), height);
            }
            const float x = (static_cast<float>(seat) - 1.5f) * spacing;
            scene.things.push_back(
                {.mesh = step, .transform = benday::Placement{.at = {x, 0, 0}}.matrix()});
            const float jump = place == 0 ? 0.25f * std::abs(std::sin(5 * seconds + x)) : 0;
            add_worker(scene, party, seat,
                       {.at = {x, height + jump, 0},
                        .yaw = -4 * x,
                        .gesture = place == 0 ? Gesture::cheer : Gesture::none,
                        .seconds = seconds + x});
        }
    }

    benday::MeshRef pavement = art::make_pavement_strip();
    benday::MeshRef turntable = art::make_turntable();
    std::optional<Party> photographed;
    Polaroids polaroids;
    std::array<art::IceCreamTruck, art::liveries.size()> trucks;

private:
    struct Dressed {
        std::optional<benday::Costume> costume;
        art::Figure figure;
    };

    std::array<Dressed, benday::most_seats> figures_;
    using StepsByPlace = std::array<benday::MeshRef, benday::most_seats>;
    std::array<StepsByPlace, benday::most_seats> steps_;
    art::Lorry lorry_ = art::make_lorry();
    bin_day::GearModels gear_;
    benday::MeshRef garage_ = art::make_garage();
};

Studio::Studio() : set_(std::make_unique<Set>()) {}

Studio::~Studio() = default;

void Studio::draw_line_up(const benday::Frame& frame, const Party& party, benday::SeatSet present,
                          benday::SeatSet waving, float seconds) {
    constexpr float spacing = 2.2f;
    constexpr float distance = 24;
    Scene& scene = frame.scene;
    const benday::Rect area = frame.area.value_or(scene.whole());

    // Each figure stands in the middle of a quarter of the panel.
    const float height = benday::most_seats * spacing * area.size.y / area.size.x;
    const float field_of_view = 2 * glm::degrees(std::atan(height / 2 / distance));
    scene.viewports.push_back(
        {.camera =
             camera_on({.target = {0, 1.45f, 0}, .distance = distance, .pitch = 14}, field_of_view),
         .area = area,
         .background = palette::glass});
    scene.things.push_back({.mesh = set_->pavement});
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        const auto place = static_cast<float>(seat);
        if (present[seat]) {
            set_->add_worker(scene, party, seat,
                             {.at = {(place - 1.5f) * spacing, 0, 0},
                              .yaw = 22 * std::sin(seconds * 0.9f + 2 * place),
                              .gesture = waving[seat] ? Gesture::cheer : Gesture::none,
                              .seconds = seconds + 0.37f * place});
        }
    }
}

void Studio::draw_podium(const benday::Frame& frame, const Party& party,
                         const std::array<int, benday::most_seats>& places, float seconds) {
    Scene& scene = frame.scene;
    scene.viewports.push_back(
        {.camera = camera_on({.target = {0, 2.5f, 0}, .distance = 24, .pitch = 8}, 14),
         .area = frame.area.value_or(scene.whole()),
         .background = palette::ink});
    set_->add_podium(scene, party, places, seconds);
}

void Studio::draw_showroom(const benday::Frame& frame, const Party& party, float seconds) {
    Scene& scene = frame.scene;
    const float yaw = 32 * std::sin(seconds * 0.5f);
    scene.viewports.push_back(
        {.camera = camera_on({.target = {0, 1.5f, 0}, .distance = 26, .pitch = 24, .yaw = yaw}, 20),
         .area = frame.area.value_or(scene.whole()),
         .background = palette::walls[4]});
    scene.things.push_back({.mesh = set_->turntable});
    set_->add_party(scene, party, seconds, Gesture::none);
}

void Studio::draw_truck(const benday::Frame& frame, int livery, float seconds) {
    Scene& scene = frame.scene;
    const float yaw = 32 * std::sin(seconds * 0.5f);
    scene.viewports.push_back(
        {.camera = camera_on({.target = {0, 2.3f, 0}, .distance = 24, .pitch = 16, .yaw = yaw}, 20),
         .area = frame.area.value_or(scene.whole()),
         .background = palette::walls[4]});
    scene.things.push_back({.mesh = set_->turntable});
    art::IceCreamTruck& truck = set_->trucks.at(livery);
    if (!truck.body) {
        truck = make_ice_cream_truck(art::liveries.at(livery));
    }
    add_ice_cream_truck(scene, truck, {.yaw = 42, .awning = 1, .cone_turn = 40 * seconds});
}

const Studio::Polaroids& Studio::polaroids(Stage& stage, const Party& party) {
    if (!set_->photographed || !look_alike(*set_->photographed, party)) {
        set_->photographed = party;
        Party bare = party;
        bare.extras = {};
        const auto whole = std::make_shared<const Image>(set_->photograph(stage, party));
        set_->polaroids = {whole, half_and_half(*whole, set_->photograph(stage, bare))};
    }
    return set_->polaroids;
}

} // namespace oddjobs

#include "oddjobs/jobs/bin_day/pages/shop_floor.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bin_day/pages/comic/lettering.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

/// How a kind of patter is said. Its keys in the locale are numbered from 1.
struct Delivery {
    std::string_view prefix;
    int lines = 1;
    art::Gesture gesture = art::Gesture::none;
};

constexpr std::array deliveries{Delivery{"KEEPER_GREETING_", 4, art::Gesture::point},
                                Delivery{"KEEPER_SALE_", 1, art::Gesture::flinch},
                                Delivery{"KEEPER_SOLD_", 4, art::Gesture::cheer},
                                Delivery{"KEEPER_TOO_DEAR_", 2, art::Gesture::flinch},
                                Delivery{"KEEPER_HAS_ONE_", 1, art::Gesture::point},
                                Delivery{"KEEPER_REROLL_", 2, art::Gesture::pull_lever}};

constexpr benday::vec3 keepers_spot{2.8f, 0, 8};
constexpr benday::vec3 partys_spot{-1.7f, 0, -1.2f};
constexpr float acting_seconds = 1.1f;
constexpr float talking_seconds = 2;

} // namespace

ShopFloor::ShopFloor(const Run& run)
    : is_in_village_(run.is_in_village()),
      patter_(run.shop == ShopDoor::sale ? Patter::sale : Patter::greeting),
      lines_said_(run.days_done + days_in_a_place - 2) {}

void ShopFloor::say(Patter patter) {
    patter_ = patter;
    said_at_ = seconds_;
    ++lines_said_;
}

void ShopFloor::advance() {
    seconds_ += benday::seconds_per_tick;
}

void ShopFloor::draw(Pen& pen, const Rect& panel, Context& context, const Party& party) const {
    const benday::Camera camera =
        camera_on({.target = {1, 1.75f, 6}, .distance = 12.5f, .pitch = 11, .yaw = 6}, 30);
    const float since = seconds_ - said_at_;
    pen.live_panel(panel, palette::walls[1], [&](const benday::Frame& frame) {
        benday::Scene& scene = frame.scene;
        scene.viewports.push_back({.camera = camera,
                                   .area = frame.area.value_or(scene.whole()),
                                   .background = palette::walls[1]});
        const bool is_glad = patter_ == Patter::sold && since < acting_seconds;
        context.kept.get<Showroom>().add_party(context.studio, scene, party, seconds_,
                                               is_glad ? art::Gesture::cheer : art::Gesture::none,
                                               partys_spot);
        context.studio.add_garage(scene);
        keeper_.add_to(scene, keeper_pose(), is_in_village_, since < talking_seconds);
        keeper_.add_counter(scene, {.at = keepers_spot + benday::vec3{0, 0, 1.1f}});
    });
    const Rect room{panel.corner + vec2{12, 44}, panel.size - vec2{24, 60}};
    draw_balloon(pen.canvas, room, camera.project(keepers_spot + benday::vec3{0, 3.1f, 0}, panel),
                 pen.text(line_key()), std::min(since / 0.2f, 1.0f));
}

/// Between his lines he looks from the shelves to the crew and back.
art::FigurePose ShopFloor::keeper_pose() const {
    const float progress = (seconds_ - said_at_) / acting_seconds;
    const bool is_acting = progress > 0 && progress < 1;
    return {.at = keepers_spot,
            .yaw = -14 + 16 * art::wave(seconds_ / 7),
            .gesture = is_acting ? deliveries.at(static_cast<std::size_t>(patter_)).gesture
                                 : art::Gesture::none,
            .progress = std::clamp(progress, 0.0f, 1.0f),
            .seconds = seconds_};
}

std::string ShopFloor::line_key() const {
    const Delivery& delivery = deliveries.at(static_cast<std::size_t>(patter_));
    const bool is_olde = is_in_village_ && patter_ == Patter::greeting;
    return fmt::format("{}{}{}", delivery.prefix, is_olde ? "OLDE_" : "",
                       1 + lines_said_ % delivery.lines);
}

} // namespace oddjobs::bin_day

#include "oddjobs/screens/play/level_picture.hpp"

#include "oddjobs/screens/seat_strip.hpp"

namespace oddjobs {

LevelPicture::LevelPicture(const benday::Devices& devices, const benday::Seating& seating)
    : devices_(devices), seating_(seating) {}

void LevelPicture::add_people(benday::Frame& frame) const {
    for (int seat = 0; seat < seating_.seats(); ++seat) {
        if (const std::optional<benday::DeviceId> device = seating_.device_in(seat)) {
            frame.people.at(seat) = devices_.names(*device);
        }
    }
}

void LevelPicture::draw(benday::Frame frame, benday::View& view, const FreeCamera& camera) {
    inspector.prepare(frame);
    camera.show(frame, is_flat_, [&](const benday::Frame& moved) {
        benday::Frame seen = moved;
        seen.lens = [&](const benday::Camera& own) {
            return moved.camera(frame.camera(own));
        };
        view.draw(seen);
    });
    is_flat_ = frame.scene.viewports.empty();
}

void LevelPicture::draw_seats(const benday::Frame& frame, const benday::View& view, float shown,
                              std::optional<float> from_top) const {
    std::vector<benday::LabelPart> joining;
    for (const benday::DeviceId keys : {benday::left_keys, benday::right_keys}) {
        if (!seating_.seat_of(keys)) {
            const benday::ButtonNames names = devices_.names(keys);
            joining.push_back({.key = names[benday::Button::use],
                               .text = frame.locale.text("SEAT_KEYS", {{"KEYS", names.stick}})});
        }
    }
    joining.push_back({.key = devices_.names(benday::first_gamepad)[benday::Button::use],
                       .text = frame.locale.text("SEAT_GAMEPAD")});
    draw_seat_strip(frame, view, seating_.seats(), joining, shown, from_top);
}

} // namespace oddjobs

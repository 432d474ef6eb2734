#pragma once

#include "benday/platform/devices.hpp"
#include "oddjobs/screens/free_camera.hpp"

namespace oddjobs {

/// Photo mode: a paused game with no HUD, under a camera that the player moves.
class Photographer {
public:
    /// Saves the frame that was drawn last, and returns its file's name. Throws `benday::Error`.
    using Develop = std::function<std::string()>;

    /// The devices must outlive it.
    Photographer(benday::Devices& devices, benday::DeviceId device, Develop develop);

    /// Returns false once the player has put the camera away.
    bool update(const benday::Signals& signals, float seconds, benday::Soundscape& sounds);

    /// The camera stays where it is.
    void hand_to(benday::DeviceId device);
    void put_camera_back();

    const FreeCamera& camera() const;

    /// The keys, and the last photo's name. Neither is in a photo.
    void draw_hints(const benday::Frame& frame);

private:
    enum class Shutter { ready, pressed, exposed };

    void steer(const benday::Controls& controls, float seconds);
    void hear(const benday::PointerEvent& event);
    void press_shutter(benday::Soundscape& sounds);
    void develop();

    benday::Devices& devices_;
    benday::DeviceId device_ = benday::left_keys;
    Develop develop_;
    FreeCamera camera_;
    std::optional<benday::PointerEvent> drag_;
    benday::Rect back_pixels_;
    benday::Rect shutter_pixels_; ///< With `back_pixels_`, which go first.
    float picture_height_ = 720;
    Shutter shutter_ = Shutter::ready;
    std::string news_key_;
    std::string news_;
    float news_seconds_ = 0;
};

} // namespace oddjobs

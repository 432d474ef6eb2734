#include "benday/platform/speaker.hpp"

#include "benday/sound/mixer.hpp"
#include "benday/sound/repertoire.hpp"

#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <mutex>
#include <utility>

namespace benday {
namespace {

/// SDL's default sound device, if there is one. It draws on `fill` from a thread of its own.
class SoundDevice {
public:
    SoundDevice(SDL_AudioCallback fill, void* context)
        : has_driver_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        constexpr Uint16 samples_per_fill = 1024;
        const SDL_AudioSpec wanted{.freq = samples_per_second,
                                   .format = AUDIO_F32SYS,
                                   .channels = 2,
                                   .samples = samples_per_fill,
                                   .callback = fill,
                                   .userdata = context};
        if (has_driver_) {
            id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        }
        if (is_open()) {
            SDL_PauseAudioDevice(id_, 0);
        }
    }

    ~SoundDevice() {
        if (is_open()) {
            SDL_CloseAudioDevice(id_);
        }
        if (has_driver_) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

    bool is_open() const {
        return id_ != 0;
    }

    /// SDL stops a device that has been unplugged or has failed, and does not open another.
    bool is_playing() const {
        return is_open() && SDL_GetAudioDeviceStatus(id_) == SDL_AUDIO_PLAYING;
    }

    /// How many the system has now.
    int count_all() const {
        return has_driver_ ? SDL_GetNumAudioDevices(0) : 0;
    }

private:
    bool has_driver_;
    SDL_AudioDeviceID id_ = 0;
};

bool is_done(const std::future<void>& work) {
    return work.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace

class Speaker::Output {
public:
    explicit Output(const std::filesystem::path& folder)
        : repertoire_(folder), unmade_tunes_(repertoire_.tunes()) {
        open_device();
    }

    bool has_device() const {
        return device_->is_playing();
    }

    void play(const Soundscape& soundscape) {
        if (!has_device() && is_worth_another_try()) {
            open_device();
        }
        if (!has_device()) {
            return;
        }
        const std::scoped_lock lock(mutex_);
        if (std::erase(made_tunes_, soundscape.music) > 0) {
            made_tunes_.push_back(soundscape.music);
        } else if (std::erase(unmade_tunes_, soundscape.music) > 0) {
            make_room_for_tune();
            std::erase_if(work_, is_done);
            work_.push_back(
                std::async(std::launch::async, &Output::make_tune, this, soundscape.music));
        }
        mixer_.play(soundscape);
    }

    void set_volumes(const Volumes& volumes) {
        const std::scoped_lock lock(mutex_);
        mixer_.set_volumes(volumes.effects, volumes.music);
    }

private:
    using Clock = std::chrono::steady_clock;

    void open_device() {
        // The old one goes first, so that the driver starts afresh too.
        device_.reset();
        device_ = std::make_unique<SoundDevice>(fill, this);
        devices_seen_ = device_->count_all();
        if (device_->is_open() && !std::exchange(has_had_device_, true)) {
            work_.push_back(std::async(std::launch::async, &Output::make_effects, this));
        }
        // A try may be slow, and some drivers print each failure.
        constexpr std::chrono::seconds shortest_wait(1);
        constexpr std::chrono::seconds longest_wait(16);
        wait_ =
            device_->is_open() ? shortest_wait : std::clamp(2 * wait_, shortest_wait, longest_wait);
        next_try_ = Clock::now() + wait_;
    }

    /// A machine that has never had sound is only tried when a device turns up.
    bool is_worth_another_try() const {
        return Clock::now() >= next_try_ &&
               (has_had_device_ || device_->count_all() > devices_seen_);
    }

    static void fill(void* context, Uint8* bytes, int size) {
        Output& output = *static_cast<Output*>(context);
        const std::scoped_lock lock(output.mutex_);
        output.mixer_.mix({reinterpret_cast<Stereo*>(bytes), size / sizeof(Stereo)});
    }

    void make_effects() {
        for (const std::string& name : repertoire_.effects()) {
            Clip clip = repertoire_.make_effect(name);
            const std::scoped_lock lock(mutex_);
            mixer_.add_effect(name, std::move(clip));
        }
    }

    void make_tune(const std::string& name) {
        Clip clip = repertoire_.make_tune(name);
        const std::scoped_lock lock(mutex_);
        mixer_.add_tune(name, std::move(clip));
        made_tunes_.push_back(name);
    }

    /// Each takes some 14 MB, so only the last one heard stays. The others are made again if
    /// wanted.
    void make_room_for_tune() {
        while (made_tunes_.size() > 1) {
            mixer_.remove_tune(made_tunes_.front());
            unmade_tunes_.push_back(made_tunes_.front());
            made_tunes_.erase(made_tunes_.begin());
        }
    }

    Repertoire repertoire_;
    std::vector<std::string> unmade_tunes_;
    bool has_had_device_ = false;
    int devices_seen_ = 0;
    std::chrono::seconds wait_{0};
    Clock::time_point next_try_;
    std::mutex mutex_;                    ///< Guards the next two.
    std::vector<std::string> made_tunes_; ///< The last to be heard comes last.
    Mixer mixer_;
    // These come last, so that their threads end before what they use is destroyed.
    std::vector<std::future<void>> work_;
    std::unique_ptr<SoundDevice> device_;
};

Speaker::Speaker(const std::filesystem::path& folder) : output_(std::make_unique<Output>(folder)) {}

Speaker::~Speaker() = default;

bool Speaker::has_device() const {
    return output_->has_device();
}

void Speaker::play(const Soundscape& soundscape) {
    output_->play(soundscape);
}

void Speaker::set_volumes(const Volumes& volumes) {
    output_->set_volumes(volumes);
}

} // namespace benday

#include "benday/platform/speaker.hpp"

#include "benday/sound/mixer.hpp"
#include "benday/sound/repertoire.hpp"

#include <SDL.h>

#include <future>
#include <mutex>

namespace benday {
namespace {

/// SDL's default sound device, if there is one. It draws on `fill` from a thread of its own.
class Device {
public:
    Device(SDL_AudioCallback fill, void* context)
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

    ~Device() {
        if (is_open()) {
            SDL_CloseAudioDevice(id_);
        }
        if (has_driver_) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    bool is_open() const {
        return id_ != 0;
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
        : repertoire_(folder), unmade_tunes_(repertoire_.tunes()), device_(fill, this) {
        if (has_device()) {
            work_.push_back(std::async(std::launch::async, &Output::make_effects, this));
        }
    }

    bool has_device() const {
        return device_.is_open();
    }

    void play(const Soundscape& soundscape) {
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
    std::mutex mutex_;                    ///< Guards the next two.
    std::vector<std::string> made_tunes_; ///< The last to be heard comes last.
    Mixer mixer_;
    // These come last, so that their threads end before what they use is destroyed.
    std::vector<std::future<void>> work_;
    Device device_;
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

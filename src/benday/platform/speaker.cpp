#include "benday/platform/speaker.hpp"

#include "benday/core/error.hpp"
#include "benday/core/tasks.hpp"
#include "benday/core/text.hpp"
#include "benday/sound/mixer.hpp"
#include "benday/sound/repertoire.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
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

/// Reports each name that a folder lacks, once.
class NameChecker {
public:
    NameChecker(const Repertoire& repertoire, const std::filesystem::path& folder)
        : effects_(repertoire.effects()), tunes_(repertoire.tunes()), folder_(folder.string()) {}

    void check(const Soundscape& soundscape) {
        for (const Sound& cue : soundscape.cues) {
            check("cue", cue.name, effects_);
        }
        for (const Sound& hum : soundscape.hums) {
            check("hum", hum.name, effects_);
        }
        check("music", soundscape.music, tunes_);
    }

private:
    void check(std::string_view kind, const std::string& name,
               const std::vector<std::string>& known) {
        if (name.empty() || std::ranges::binary_search(known, name) ||
            !reported_.insert(name).second) {
            return;
        }
        const std::string message =
            fmt::format("{}: there is no {} {}; a sound file's name, less its .wav or .ogg, must "
                        "match it in letter case too\n",
                        folder_, kind, excerpt(name));
        std::fputs(message.c_str(), stderr);
    }

    std::vector<std::string> effects_;
    std::vector<std::string> tunes_;
    std::string folder_;
    std::set<std::string> reported_;
};

/// A file that was spoilt after the start is reported, and silent.
Clip clip_or_silence(const std::function<Clip()>& make) {
    try {
        return make();
    } catch (const Error& problem) {
        std::fprintf(stderr, "%s\n", problem.what());
        return Clip({});
    }
}

} // namespace

class Speaker::Output {
public:
    explicit Output(const std::filesystem::path& folder)
        : repertoire_(folder), names_(repertoire_, folder), unmade_tunes_(repertoire_.tunes()) {
        for (const std::string& name : repertoire_.effects()) {
            unmade_effects_[name] = {};
        }
        open_device();
    }

    bool has_device() const {
        return device_->is_playing();
    }

    void play(const Soundscape& soundscape) {
        names_.check(soundscape);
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
            start_work([this, name = soundscape.music] {
                make_tune(name);
                return true;
            });
        }
        for (const Sound& cue : soundscape.cues) {
            if (UnmadeEffect* effect = hurry(cue.name)) {
                effect->waiting_cue = cue;
            }
        }
        for (const Sound& hum : soundscape.hums) {
            hurry(hum.name);
        }
        mixer_.play(soundscape);
    }

    void set_volumes(const Volumes& volumes) {
        const std::scoped_lock lock(mutex_);
        mixer_.set_volumes(volumes.effects, volumes.music);
    }

private:
    using Clock = std::chrono::steady_clock;

    struct UnmadeEffect {
        bool is_begun = false;
        std::optional<Sound> waiting_cue; ///< It starts as soon as the effect is made.
    };

    /// `step` is called until it says that all is made.
    template <typename Step>
    void start_work(Step step) {
        std::erase_if(work_, [](const Task<bool>& task) { return task.is_ready(); });
        work_.push_back(task_queue().run_in_steps(
            [step = std::move(step)] { return step() ? std::optional(true) : std::nullopt; }));
    }

    void open_device() {
        // The old one goes first, so that the driver starts afresh too.
        device_.reset();
        device_ = std::make_unique<SoundDevice>(fill, this);
        devices_seen_ = device_->count_all();
        if (device_->is_open() && !std::exchange(has_had_device_, true)) {
            start_work([this] { return !make_short_effect(); });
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

    /// Begins an effect out of turn. Null if it is made already, or unknown. The lock must be held.
    UnmadeEffect* hurry(const std::string& name) {
        const auto found = unmade_effects_.find(name);
        if (found == unmade_effects_.end()) {
            return nullptr;
        }
        if (!std::exchange(found->second.is_begun, true)) {
            start_work([this, name] {
                make_effect(name);
                return true;
            });
        }
        return &found->second;
    }

    /// Whether it falls to the caller to make the effect.
    bool claim(const std::string& name) {
        const std::scoped_lock lock(mutex_);
        const auto found = unmade_effects_.find(name);
        return found != unmade_effects_.end() && !std::exchange(found->second.is_begun, true);
    }

    /// Makes one that nobody has begun. Returns false if none is left.
    bool make_short_effect() {
        const auto next = std::ranges::find_if(
            short_effects_, [this](const std::string& name) { return claim(name); });
        if (next != short_effects_.end()) {
            make_effect(*next);
        }
        return next != short_effects_.end();
    }

    void make_effect(const std::string& name) {
        Clip clip = clip_or_silence([&] { return repertoire_.make_effect(name); });
        const std::scoped_lock lock(mutex_);
        mixer_.add_effect(name, std::move(clip));
        if (const std::optional<Sound>& cue = unmade_effects_.at(name).waiting_cue) {
            mixer_.start_cue(*cue);
        }
        unmade_effects_.erase(name);
    }

    void make_tune(const std::string& name) {
        Clip clip = clip_or_silence([&] { return repertoire_.make_tune(name); });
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
    NameChecker names_;
    std::vector<std::string> short_effects_ = repertoire_.short_effects();
    std::vector<std::string> unmade_tunes_;
    bool has_had_device_ = false;
    int devices_seen_ = 0;
    std::chrono::seconds wait_{0};
    Clock::time_point next_try_;
    std::mutex mutex_; ///< Guards the next three.
    std::map<std::string, UnmadeEffect> unmade_effects_;
    std::vector<std::string> made_tunes_; ///< The last to be heard comes last.
    Mixer mixer_;
    // These come last, so that their threads end before what they use is destroyed.
    std::vector<Task<bool>> work_;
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

#include "benday/platform/steam.hpp"

#include "benday/core/error.hpp"
#include "benday/platform/internal/posix_names.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <cstdlib>

namespace benday {
namespace {

/// Up to SDK 1.60, Steam refuses achievements until it has fetched the player's.
constexpr double seconds_between_offers = 5;

using Complaint = std::array<char, 1024>;

/// As Steam lays out what it has to tell.
struct Callback {
    std::int32_t user = 0;
    int kind = 0;
    const std::uint8_t* content = nullptr;
    int size = 0;
};

/// Its first byte is 1 as the overlay opens, and 0 as it closes.
constexpr int overlay_callback = 331;

} // namespace

struct Steam::Library {
    explicit Library(const std::filesystem::path& path)
        : file(path.string()), handle(SDL_LoadObject(file.c_str()), SDL_UnloadObject) {
        if (!handle) {
            throw Error(file, fmt::format("cannot be loaded: {}", SDL_GetError()));
        }
    }

    /// Null if this version has no such function.
    template <typename Function>
    Function* find(const std::string& name) const {
        return reinterpret_cast<Function*>(
            SDL_LoadFunction(handle.get(), ("SteamAPI_" + name).c_str()));
    }

    template <typename Function>
    Function* require(const std::string& name) const {
        auto* function = find<Function>(name);
        if (function == nullptr) {
            throw Error(file, fmt::format("lacks {}, so it is not of SDK 1.59 or later", name));
        }
        return function;
    }

    /// Each SDK exports one version of an interface, whichever is its newest.
    void* open(std::string_view interface) const {
        constexpr int last_version = 99;
        for (int version = last_version; version > 0; --version) {
            if (auto* get = find<void*()>(fmt::format("{}_v{:03}", interface, version))) {
                return get();
            }
        }
        return nullptr;
    }

    void start() {
        run_callbacks = require<void()>("RunCallbacks");
        shut_down = require<void()>("Shutdown");
        set_achievement = require<bool(void*, const char*)>("ISteamUserStats_SetAchievement");
        store_stats = require<bool(void*)>("ISteamUserStats_StoreStats");
        Complaint complaint{};
        if (require<int(Complaint*)>("InitFlat")(&complaint) != 0) {
            complaint.back() = '\0';
            throw Error(fmt::format("Steam did not start: {}", complaint.data()));
        }

        take_over_callbacks();
        stats = open("SteamUserStats");
        auto* request_stats = find<bool(void*)>("ISteamUserStats_RequestCurrentStats");
        if (stats != nullptr && request_stats != nullptr) {
            request_stats(stats);
        }
        remote_play = open("SteamRemotePlay");
        show_invitations = find<bool(void*)>("ISteamRemotePlay_ShowRemotePlayTogetherUI");
        start_together = find<bool(void*, bool)>("ISteamRemotePlay_BStartRemotePlayTogether");
    }

    /// Without this, callbacks only reach classes that are built with the SDK's headers.
    void take_over_callbacks() {
        auto* begin = find<void()>("ManualDispatch_Init");
        if (begin != nullptr) {
            run_frame = require<void(int)>("ManualDispatch_RunFrame");
            next_callback = require<bool(int, Callback*)>("ManualDispatch_GetNextCallback");
            free_callback = require<void(int)>("ManualDispatch_FreeLastCallback");
            pipe = require<int()>("GetHSteamPipe")();
            begin();
        }
    }

    void hear_callbacks() {
        if (run_frame == nullptr) {
            run_callbacks();
            return;
        }
        run_frame(pipe);
        for (Callback callback; next_callback(pipe, &callback); free_callback(pipe)) {
            if (callback.kind == overlay_callback && callback.size > 0) {
                is_overlay_open = *callback.content != 0;
            }
        }
    }

    std::string file;
    std::unique_ptr<void, decltype(&SDL_UnloadObject)> handle;
    void* stats = nullptr;
    void* remote_play = nullptr;
    int pipe = 0;
    bool is_overlay_open = false;
    void (*run_frame)(int) = nullptr;
    bool (*next_callback)(int, Callback*) = nullptr;
    void (*free_callback)(int) = nullptr;

    void (*run_callbacks)() = nullptr;
    void (*shut_down)() = nullptr;
    bool (*set_achievement)(void*, const char*) = nullptr;
    bool (*store_stats)(void*) = nullptr;
    bool (*show_invitations)(void*) = nullptr;     ///< From SDK 1.62.
    bool (*start_together)(void*, bool) = nullptr; ///< Before it.
};

std::unique_ptr<Steam> Steam::start(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / steam_library_name;
    if (!std::filesystem::exists(file)) {
        return nullptr;
    }
    auto library = std::make_unique<Library>(std::filesystem::absolute(file));
    library->start();
    return std::unique_ptr<Steam>(new Steam(std::move(library)));
}

Steam::Steam(std::unique_ptr<Library> library) : library_(std::move(library)) {}

Steam::~Steam() {
    offer_achievements();
    library_->shut_down();
}

void Steam::update(double seconds) {
    library_->hear_callbacks();
    seconds_to_offer_ -= seconds;
    if (seconds_to_offer_ <= 0) {
        seconds_to_offer_ = seconds_between_offers;
        offer_achievements();
    }
}

void Steam::unlock(const std::string& achievement) {
    if (known_.insert(achievement).second) {
        waiting_.insert(achievement);
        seconds_to_offer_ = 0;
    }
}

bool Steam::is_overlay_open() const {
    return library_->is_overlay_open;
}

bool Steam::is_in_big_picture() const {
    void* utils = library_->open("SteamUtils");
    auto* ask = library_->find<bool(void*)>("ISteamUtils_IsSteamInBigPictureMode");
    return utils != nullptr && ask != nullptr && ask(utils);
}

bool is_started_by_big_picture() {
    const char* mark = std::getenv("SteamTenfoot");
    return mark != nullptr && std::string_view(mark) == "1";
}

bool Steam::can_invite() const {
    return library_->remote_play != nullptr &&
           (library_->show_invitations != nullptr || library_->start_together != nullptr);
}

void Steam::invite() {
    if (!can_invite()) {
        return;
    }
    if (library_->show_invitations != nullptr) {
        library_->show_invitations(library_->remote_play);
    } else {
        library_->start_together(library_->remote_play, true);
    }
}

void Steam::offer_achievements() {
    if (library_->stats == nullptr) {
        return;
    }
    const auto is_taken = [this](const std::string& name) {
        return library_->set_achievement(library_->stats, name.c_str());
    };
    if (std::erase_if(waiting_, is_taken) > 0 || must_store_) {
        must_store_ = !library_->store_stats(library_->stats);
    }
}

} // namespace benday

// A library with the exports that Steam's has in the version SDK, such as 159 for 1.59. Files
// beside it set the scene: with "no client" it does not start, and with "offline" it stores
// nothing. "overlay" and "big picture" switch those on. What reaches it is written to "calls".
#include <dlfcn.h>

#include <array>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string_view>
#include <utility>
#include <vector>

namespace {

struct Client {
    int stats = 0;
    int remote_play = 0;
    int utils = 0;
    std::uint8_t told_overlay = 0;
    bool dispatches_by_hand = false;
    int callbacks_until_stats = SDK < 161 ? -1 : 0;
    std::vector<std::string> achievements;
};

struct Callback {
    std::int32_t user;
    int kind;
    std::uint8_t* content;
    int size;
};

constexpr int pipe_number = 7;

Client client;

std::filesystem::path beside(std::string_view name) {
    Dl_info library{};
    dladdr(&client, &library);
    return std::filesystem::path(library.dli_fname).replace_filename(name);
}

bool note(const std::string& call) {
    std::ofstream(beside("calls"), std::ios::app) << call << '\n';
    return true;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are Steam's.
extern "C" {

int SteamAPI_InitFlat(std::array<char, 1024>* complaint) {
    if (exists(beside("no client"))) {
        std::string_view("no client is running").copy(complaint->data(), complaint->size());
        return 2;
    }
    note("start");
    return 0;
}

void SteamAPI_Shutdown() {
    note("shut down");
}

void SteamAPI_RunCallbacks() {
    note("callbacks that nothing hears");
}

int SteamAPI_GetHSteamPipe() {
    return pipe_number;
}

void SteamAPI_ManualDispatch_Init() {
    client.dispatches_by_hand = true;
}

void SteamAPI_ManualDispatch_RunFrame(int pipe) {
    if (pipe == pipe_number && client.callbacks_until_stats > 0) {
        --client.callbacks_until_stats;
    }
}

bool SteamAPI_ManualDispatch_GetNextCallback(int pipe, Callback* callback) {
    const std::uint8_t overlay = exists(beside("overlay")) ? 1 : 0;
    *callback = {.user = 1, .kind = 331, .content = &client.told_overlay, .size = 1};
    return pipe == pipe_number && client.dispatches_by_hand &&
           std::exchange(client.told_overlay, overlay) != overlay;
}

void SteamAPI_ManualDispatch_FreeLastCallback(int /*pipe*/) {}

void* SteamAPI_SteamUtils_v010() {
    return &client.utils;
}

bool SteamAPI_ISteamUtils_IsSteamInBigPictureMode(const void* self) {
    return self == &client.utils && exists(beside("big picture"));
}

void* STATS_ACCESSOR() {
    return &client.stats;
}

void* REMOTE_PLAY_ACCESSOR() {
    return &client.remote_play;
}

bool SteamAPI_ISteamUserStats_SetAchievement(const void* self, const char* name) {
    if (self != &client.stats || client.callbacks_until_stats != 0) {
        return false;
    }
    client.achievements.emplace_back(name);
    return true;
}

bool SteamAPI_ISteamUserStats_StoreStats(const void* self) {
    if (self != &client.stats || exists(beside("offline"))) {
        return false;
    }
    for (const std::string& name : client.achievements) {
        note("stored " + name);
    }
    client.achievements.clear();
    return true;
}

#if SDK < 161
bool SteamAPI_ISteamUserStats_RequestCurrentStats(const void* self) {
    client.callbacks_until_stats = 3;
    return self == &client.stats;
}
#endif

#if SDK < 162
bool SteamAPI_ISteamRemotePlay_BStartRemotePlayTogether(const void* self, bool shows_overlay) {
    return self == &client.remote_play && shows_overlay && note("invite");
}
#else
bool SteamAPI_ISteamRemotePlay_ShowRemotePlayTogetherUI(const void* self) {
    return self == &client.remote_play && note("invite");
}
#endif
}
// NOLINTEND(readability-identifier-naming)

#include "benday/sound/internal/audio_file.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"

#include <SDL.h>
#include <fmt/core.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <ogg/ogg.h>
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <memory>
#include <string_view>

namespace benday::sound {
namespace {

/// An Ogg file less any tag after its last page. Throws an `Error` that names `file` unless the
/// pages are whole, match their checksums and make one stream. The decoder would pass over such
/// faults.
std::string_view checked_ogg_pages(std::string_view bytes, std::string_view file) {
    ogg_sync_state state{};
    ogg_sync_init(&state);
    const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> owner(&state, ogg_sync_clear);
    std::ranges::copy(bytes, ogg_sync_buffer(&state, std::ssize(bytes)));
    ogg_sync_wrote(&state, std::ssize(bytes));

    std::size_t place = 0;
    bool has_ended = false;
    while (place < bytes.size() && (!has_ended || bytes.substr(place).starts_with("OggS"))) {
        ogg_page page{};
        const long size = ogg_sync_pageseek(&state, &page);
        if (size <= 0) {
            throw Error(file, size == 0 ? "is cut short"
                                        : fmt::format("is damaged, in the page at byte {}", place));
        }
        if (place > 0 && ogg_page_bos(&page) != 0) {
            throw Error(file, "holds more than one stream; save its sound alone");
        }
        has_ended = ogg_page_eos(&page) != 0;
        place += size;
    }
    return bytes.substr(0, place);
}

constexpr std::size_t largest_audio_file = 200 * megabyte;
constexpr int most_channels = 8;

/// Interleaved samples, with their channels in a WAV file's order.
struct Pcm {
    SDL_AudioFormat format = AUDIO_F32SYS;
    int channels = 0;
    int rate = 0;
    std::size_t frames = 0;
    std::vector<Uint8> bytes;

    std::size_t frame_size() const {
        return std::size_t{SDL_AUDIO_BITSIZE(format) / 8U} * channels;
    }

    double seconds() const {
        return static_cast<double>(frames) / rate;
    }
};

enum class Reading { header, samples };

void require_within_limits(const Pcm& pcm, const std::string& file) {
    constexpr int least_rate = 1000;
    constexpr int most_rate = 384'000;
    if (pcm.channels < 1 || pcm.channels > most_channels) {
        throw Error(
            file, fmt::format("has {} channels, and the limit is {}", pcm.channels, most_channels));
    }
    if (pcm.rate < least_rate || pcm.rate > most_rate) {
        throw Error(file, fmt::format("has {} samples a second, and must have from {} to {}",
                                      pcm.rate, least_rate, most_rate));
    }
    // Ten minutes, and less of what would take more memory to convert than stereo at 48 kHz.
    const double longest =
        600 * std::min(1.0, 2 * 48'000.0 / (pcm.rate * std::max(pcm.channels, 2)));
    if (pcm.seconds() > longest) {
        throw Error(file, fmt::format("lasts {:.0f} seconds, and the limit is {:.0f}",
                                      std::ceil(pcm.seconds()), std::floor(longest)));
    }
    if (pcm.frames == 0) {
        throw Error(file, "holds no sound");
    }
}

/// SDL plays what there is of a broken download.
bool is_cut_short(std::string_view wav) {
    // A program that writes to a pipe cannot know the size, and gives a huge one.
    constexpr Uint32 unknown_size = 0x7fff0000;
    Uint32 size = 0;
    std::memcpy(&size, wav.substr(4).data(), sizeof size);
    size = SDL_SwapLE32(size);
    // Some programs count the size's own header in it, so those eight bytes are not held against
    // it.
    return size > wav.size() && size < unknown_size;
}

Pcm read_wav(std::string_view bytes, const std::string& file) {
    if (is_cut_short(bytes)) {
        throw Error(file, "is cut short");
    }
    SDL_AudioSpec spec{};
    Uint8* samples = nullptr;
    Uint32 size = 0;
    SDL_RWops* stream = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    if (!SDL_LoadWAV_RW(stream, 1, &spec, &samples, &size)) {
        throw Error(file, fmt::format("cannot be read as a WAV file: {}", SDL_GetError()));
    }
    const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner(samples, SDL_FreeWAV);
    Pcm pcm{.format = spec.format, .channels = spec.channels, .rate = spec.freq};
    pcm.frames = size / std::max<std::size_t>(pcm.frame_size(), 1);
    require_within_limits(pcm, file);
    pcm.bytes.assign(samples, samples + size);
    return pcm;
}

/// For each number of channels, which of Vorbis's goes in each place of a WAV frame. SDL takes
/// three for 2.1 and five for 4.1, so a centre stands where it expects the bass.
constexpr std::array<std::array<int, most_channels>, most_channels> vorbis_orders{{
    {0},
    {0, 1},
    {0, 2, 1},
    {0, 1, 2, 3},
    {0, 2, 1, 3, 4},
    {0, 2, 1, 5, 3, 4},
    {0, 2, 1, 6, 5, 3, 4},
    {0, 2, 1, 7, 5, 6, 3, 4},
}};

/// Has the decoder read from an `SDL_RWops`.
constexpr ov_callbacks from_stream{
    .read_func =
        [](void* into, std::size_t size, std::size_t count, void* stream) {
            return SDL_RWread(static_cast<SDL_RWops*>(stream), into, size, count);
        },
    .seek_func =
        [](void* stream, ogg_int64_t offset, int from) {
            return SDL_RWseek(static_cast<SDL_RWops*>(stream), offset, from) < 0 ? -1 : 0;
        },
    .tell_func = [](void* stream) -> long {
        return SDL_RWtell(static_cast<SDL_RWops*>(stream));
    }};

void decode_vorbis(OggVorbis_File& decoder, Pcm& pcm) {
    constexpr int frames_at_once = 4096;
    const std::array<int, most_channels>& order = vorbis_orders.at(pcm.channels - 1);
    const std::size_t size = pcm.frames * pcm.frame_size();
    pcm.bytes.resize(size);
    std::size_t filled = 0;
    float** channels = nullptr;
    long frames = 0;
    while ((frames = ov_read_float(&decoder, &channels, frames_at_once, nullptr)) > 0) {
        for (int frame = 0; frame < frames && filled < size; ++frame) {
            for (int channel = 0; channel < pcm.channels; ++channel) {
                std::memcpy(&pcm.bytes[filled], &channels[order[channel]][frame], sizeof(float));
                filled += sizeof(float);
            }
        }
    }
    pcm.bytes.resize(filled);
    pcm.frames = filled / pcm.frame_size();
}

Pcm read_vorbis(std::string_view bytes, const std::string& file, Reading reading) {
    bytes = checked_ogg_pages(bytes, file);
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> stream(
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    OggVorbis_File decoder{};
    if (ov_open_callbacks(stream.get(), &decoder, nullptr, 0, from_stream) != 0) {
        throw Error(file, "holds no Vorbis sound that can be read; if it is Opus or FLAC, save it "
                          "as Ogg Vorbis or WAV");
    }
    const std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> owner(&decoder, ov_clear);
    const vorbis_info& info = *ov_info(&decoder, -1);
    Pcm pcm{.channels = info.channels,
            .rate = static_cast<int>(info.rate),
            .frames = static_cast<std::size_t>(ov_pcm_total(&decoder, -1))};
    require_within_limits(pcm, file);
    if (reading == Reading::samples) {
        decode_vorbis(decoder, pcm);
    }
    return pcm;
}

/// The content decides, since files get renamed.
Pcm read_pcm(const std::filesystem::path& file, Reading reading) {
    constexpr std::size_t riff_header_size = 12;
    const std::string bytes = read_bytes(file, largest_audio_file);
    if (bytes.starts_with("OggS")) {
        return read_vorbis(bytes, file.string(), reading);
    }
    if (bytes.starts_with("RIFF") && bytes.size() >= riff_header_size) {
        return read_wav(bytes, file.string());
    }
    throw Error(file.string(), "is no WAV or Ogg Vorbis file");
}

/// To floats. Mono stays mono, which is half the work.
Pcm converted(Pcm pcm, const std::string& file) {
    Pcm result{.channels = std::min(pcm.channels, 2), .rate = samples_per_second};
    SDL_AudioCVT conversion{};
    const bool is_planned =
        SDL_BuildAudioCVT(&conversion, pcm.format, static_cast<Uint8>(pcm.channels), pcm.rate,
                          result.format, static_cast<Uint8>(result.channels), result.rate) >= 0;
    result.bytes = std::move(pcm.bytes);
    conversion.len = static_cast<int>(result.bytes.size());
    result.bytes.resize(result.bytes.size() * std::max(conversion.len_mult, 1));
    conversion.buf = result.bytes.data();
    if (!is_planned || SDL_ConvertAudio(&conversion) < 0) {
        throw Error(file, fmt::format("cannot be converted: {}", SDL_GetError()));
    }
    result.frames = conversion.len_cvt / result.frame_size();
    return result;
}

float float_at(const Pcm& pcm, std::size_t index) {
    float sample = 0;
    std::memcpy(&sample, &pcm.bytes[index * sizeof sample], sizeof sample);
    return std::isfinite(sample) ? sample : 0;
}

} // namespace

double check_audio_file(const std::filesystem::path& file) {
    return read_pcm(file, Reading::header).seconds();
}

Clip read_audio_file(const std::filesystem::path& file) {
    const Pcm pcm = converted(read_pcm(file, Reading::samples), file.string());
    std::vector<Stereo> samples(pcm.frames);
    for (std::size_t frame = 0; frame < pcm.frames; ++frame) {
        const std::size_t left = frame * pcm.channels;
        samples[frame] = {float_at(pcm, left), float_at(pcm, left + pcm.channels - 1)};
    }
    return Clip(samples);
}

} // namespace benday::sound

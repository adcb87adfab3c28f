#include "core/formats/exporter_list.h"
#include "core/formats/track/exporting.h"
#include "core/formats/track/mixer.h"
#include "core/track/track_lab.h"

#include <bit>

namespace playbench::track {
namespace {

static_assert(std::endian::native == std::endian::little, "samples are written as they lie in memory");
constexpr std::uint32_t bytesPerFrame = Song::channels * sizeof(std::int16_t);

/// Written here, as libsndfile goes back to fill in the length, which a pipe does not allow.
std::string wavHeader(std::uint32_t sampleRate, std::uint32_t dataBytes)
{
    const auto bytes = [](auto number) {
        return std::string(std::bit_cast<std::array<char, sizeof(number)>>(number).data(), sizeof(number));
    };
    constexpr std::uint16_t pcm = 1;
    const std::string format = bytes(pcm) + bytes(std::uint16_t{Song::channels}) + bytes(sampleRate) +
                               bytes(sampleRate * bytesPerFrame) + bytes(std::uint16_t{bytesPerFrame}) +
                               bytes(std::uint16_t{16});
    const std::string head =
        "WAVEfmt " + bytes(static_cast<std::uint32_t>(format.size())) + format + "data" + bytes(dataBytes);
    return "RIFF" + bytes(static_cast<std::uint32_t>(head.size() + dataBytes)) + head;
}

Status writeMix(const Mix& mix, const Sink& sink)
{
    const double lastHit = mix.constellation->track.endTime();
    const double seconds =
        mix.song ? std::max(mix.song->seconds(), lastHit + 0.1) : lastHit + SoundBank::longestSeconds;
    Mixer mixer(mix.sampleRate());
    const std::int64_t frames = mixer.frameAt({}, seconds);
    if (lastHit > longestSongSeconds || frames * bytesPerFrame > UINT32_MAX - 64) {
        return failAt("stars",
                      fmt::format("the track lasts {:.0f} s, and the limit for audio is one hour and 4 GiB", lastHit));
    }
    constexpr std::int64_t blockFrames = 16384;
    std::vector<std::int16_t> block;
    bool isWanted = sink(wavHeader(mixer.sampleRate(), static_cast<std::uint32_t>(frames * bytesPerFrame)));
    for (std::int64_t frame = 0; frame < frames && isWanted; frame += blockFrames) {
        block.resize(std::min(blockFrames, frames - frame) * Song::channels);
        mixer.render(mix, {}, frame, block);
        isWanted = sink({reinterpret_cast<const char*>(block.data()), std::span(block).size_bytes()});
    }
    return {};
}

} // namespace

Status exportWav(const Run& finished, const Sink& sink)
{
    Mix mix{.constellation = constellationOf(finished)};
    const Document& document = mix.constellation->document;
    mix.volumes = document.volumes;
    if (!document.song.file.empty()) {
        auto song = readSong(document.song.file);
        if (!song) {
            return fail(song.error());
        }
        mix.song = std::make_shared<const Song>(std::move(*song));
    }
    return checkNoHitBeforeZero(mix.constellation->track).and_then([&] { return writeMix(mix, sink); });
}

} // namespace playbench::track

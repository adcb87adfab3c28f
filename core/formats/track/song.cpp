#include "core/formats/track/song.h"

#include "core/formats/files.h"

#include <fmt/core.h>
#include <sndfile.hh>

#include <array>
#include <regex>

namespace playbench::track {
namespace {

tl::unexpected<Error> songTooLong()
{
    return fail("the song is longer than the limit of one hour");
}

/// libsndfile plays what there is of a WAV or Ogg file that was cut off, and says so only in its log.
bool logShowsACut(SndfileHandle& file)
{
    std::array<char, 1U << 14U> log{};
    file.command(SFC_GET_LOG_INFO, log.data(), log.size());
    // A WAV file that was written to a pipe claims about 2^31 or 2^32 bytes, or none.
    static const std::regex cut(R"(data : (1?\d{1,9}) \(should be (\d+)\)|lacks an end-of-stream)");
    std::cmatch found;
    return std::regex_search(log.data(), found, cut) &&
           (!found[1].matched || std::stoll(found[1]) > std::stoll(found[2]) + 1);
}

/// Further channels go to both sides, quieter.
void appendAsStereo(std::span<const float> block, int channels, std::vector<std::int16_t>& samples)
{
    const float rearShare = channels > 2 ? 1.0F / static_cast<float>(channels - 1) : 0;
    std::size_t out = samples.size();
    samples.resize(out + (block.size() / channels * Song::channels));
    for (std::size_t frame = 0; frame < block.size(); frame += channels) {
        float rear = 0;
        for (int channel = 2; channel < channels; ++channel) {
            rear += block[frame + channel] * rearShare;
        }
        samples[out++] = toPcm(block[frame] + rear);
        samples[out++] = toPcm(block[frame + (channels > 1 ? 1 : 0)] + rear);
    }
}

Result<Song> decode(const std::string& path, const std::function<bool()>& isWanted)
{
    constexpr int lowestRate = 8000;
    constexpr int highestRate = 384'000;
    if (std::error_code unreachable; !std::filesystem::exists(toPath(path), unreachable)) {
        return fail("the song is not there. Has it been moved or renamed?");
    }
    SndfileHandle file(toPath(path).c_str());
    if (file.error() != SF_ERR_NO_ERROR) {
        return fail("cannot be read as WAV, FLAC, Ogg or MP3: it is damaged, cut short or something else");
    }
    if (file.samplerate() < lowestRate || file.samplerate() > highestRate) {
        return fail(
            fmt::format("its sample rate of {} Hz is outside {} to {} Hz", file.samplerate(), lowestRate, highestRate));
    }
    const auto mostFrames = static_cast<sf_count_t>(longestSongSeconds * file.samplerate());
    const bool isMpeg = (file.format() & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG;
    if (file.frames() == SF_COUNT_MAX && !isMpeg) {
        return fail("the file does not tell its length: it is cut short, or was written to a pipe");
    }
    const sf_count_t promised = file.frames() == SF_COUNT_MAX ? 0 : file.frames();
    if (promised > mostFrames) {
        return songTooLong();
    }

    Song song{.sampleRate = file.samplerate()};
    song.samples.reserve(static_cast<std::size_t>(promised) * Song::channels);
    constexpr sf_count_t blockFrames = 8192;
    std::vector<float> block(blockFrames * file.channels());
    while (const sf_count_t count = file.readf(block.data(), blockFrames)) {
        appendAsStereo(std::span(block).first(count * file.channels()), file.channels(), song.samples);
        if (song.frames() > mostFrames) {
            return songTooLong();
        }
        if (!isWanted()) {
            return fail("cancelled");
        }
    }
    if (isMpeg) {
        song.seemsCutShort = song.frames() < promised - (promised / 50);
    } else if (song.frames() < promised - (song.sampleRate / 10) || logShowsACut(file)) {
        return fail(fmt::format("the file is cut short: it breaks off after {:.1f} s", song.seconds()));
    }
    return song.samples.empty() ? fail("the file holds no sound") : Result<Song>(std::move(song));
}

} // namespace

Result<Song> readSong(const std::string& path, const std::function<bool()>& isWanted)
{
    return inFile(path, decode(path, isWanted));
}

} // namespace playbench::track

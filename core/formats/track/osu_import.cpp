#include "core/formats/files.h"
#include "core/formats/track/song.h"
#include "core/formats/track/timed_chart.h"
#include "core/formats/track/track_imports.h"
#include "core/formats/utf8.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

namespace playbench::track {
namespace {

std::string_view trimmed(std::string_view text)
{
    // find_first_not_of would call memchr for each letter.
    const auto isBlank = [](char letter) { return letter == ' ' || letter == '\t' || letter == '\r'; };
    const auto* first = std::ranges::find_if_not(text, isBlank);
    return {first, std::find_if_not(text.rbegin(), std::reverse_iterator(first), isBlank).base()};
}

/// Takes what comes before the separator off the text.
std::string_view takeUpTo(std::string_view& text, char separator)
{
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return trimmed(taken);
}

std::optional<double> finiteNumber(std::string_view text)
{
    double number = 0;
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), number);
    return parsed.ec == std::errc() && parsed.ptr == text.data() + text.size() && std::isfinite(number)
               ? std::optional(number)
               : std::nullopt;
}

/// Times are the file's own milliseconds.
struct Beatmap {
    struct TimingPoint {
        double time = 0;
        double beatLength = 0; ///< Negative on an inherited point: -100 over the slider speed.
        double metre = 4;
    };
    struct Object {
        double time = 0;
        double end = 0;
        double sliderLength = 0; ///< With its repeats.
    };

    double version = 14;
    std::map<std::string_view, std::string_view> settings;
    std::vector<TimingPoint> points;
    std::vector<Object> objects;

    [[nodiscard]] std::string_view setting(std::string_view key) const
    {
        return settings.contains(key) ? settings.at(key) : std::string_view();
    }
};

template <std::size_t Count> std::array<std::string_view, Count> fieldsOf(std::string_view line)
{
    std::array<std::string_view, Count> fields;
    for (std::string_view& field : fields) {
        field = takeUpTo(line, ',');
    }
    return fields;
}

Status readTimingPoint(std::string_view line, Beatmap& map)
{
    const auto fields = fieldsOf<7>(line);
    const auto time = finiteNumber(fields[0]);
    const auto beatLength = finiteNumber(fields[1]);
    const bool isInherited = fields[6] == "0" || beatLength < 0;
    if (!time || (!isInherited && !(beatLength >= 1e-6))) {
        return fail("expected a timing point: a time, then a beat length above 0");
    }
    constexpr double plainSpeed = -100;
    const double inherited = beatLength && *beatLength < 0 ? *beatLength : plainSpeed;
    map.points.push_back({*time, isInherited ? inherited : *beatLength, finiteNumber(fields[2]).value_or(4)});
    return {};
}

Status readHitObject(std::string_view line, Beatmap& map)
{
    enum TypeBit : unsigned { Slider = 2, Spinner = 8, Hold = 128 };
    auto fields = fieldsOf<8>(line);
    const auto time = finiteNumber(fields[2]);
    const auto type = finiteNumber(fields[3]);
    if (!time || !type || *type < 0 || *type > 0xffff || !finiteNumber(fields[4])) {
        return fail("expected a hit object: x, y, time, type and hit sound. Is the file cut short?");
    }
    const auto bits = static_cast<unsigned>(*type);
    Beatmap::Object object{*time, *time};
    if ((bits & Slider) != 0) {
        object.sliderLength = std::max(1.0, finiteNumber(fields[6]).value_or(1)) * finiteNumber(fields[7]).value_or(0);
    } else if ((bits & (Spinner | Hold)) != 0) {
        const auto end = finiteNumber(takeUpTo(fields[5], ':'));
        if (!end) {
            return fail("expected the time at which this hold ends. Is the file cut short?");
        }
        object.end = *end;
    }
    map.objects.push_back(object);
    return {};
}

Status readListItem(std::string_view section, std::string_view line, Beatmap& map)
{
    // Most timing points of a beatmap change only the slider speed, and so count as its notes do.
    return (section == "[HitObjects]" ? readHitObject(line, map) : readTimingPoint(line, map)).and_then([&] {
        return checkChartSize(std::max(map.objects.size(), map.points.size()), 0);
    });
}

Result<Beatmap> readBeatmap(std::string_view text)
{
    constexpr std::string_view versionLine = "osu file format v";
    if (text.contains('\0')) {
        return fail("this is not UTF-8 text, as an osu! beatmap is");
    }
    text = withoutByteOrderMark(text);
    const char lineEnd = text.contains('\n') ? '\n' : '\r';
    Beatmap map;
    std::string_view section;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = takeUpTo(text, lineEnd);
        const bool isList = section == "[TimingPoints]" || section == "[HitObjects]";
        line = isList ? trimmed(line.substr(0, line.find("//"))) : line;
        if (line.starts_with('[')) {
            section = line;
        } else if (section.empty() && line.starts_with(versionLine)) {
            map.version = finiteNumber(line.substr(versionLine.size())).value_or(map.version);
        } else if (section == "[General]" || section == "[Metadata]" || section == "[Difficulty]") {
            const std::string_view key = takeUpTo(line, ':');
            map.settings[key] = trimmed(line);
        } else if (isList && !line.empty()) {
            if (const Status read = readListItem(section, line, map); !read) {
                return fail(Error{.cause = read.error().cause, .line = number});
            }
        }
    }
    // On one time, a tempo comes before the slider speed that goes with it.
    std::ranges::stable_sort(
        map.points, {}, [](const Beatmap::TimingPoint& point) { return std::pair(point.time, point.beatLength < 0); });
    std::ranges::stable_sort(map.objects, {}, &Beatmap::Object::time);
    return map;
}

/// 170 for 352.941176470588.
double bpmOfBeatLength(double milliseconds)
{
    const double exact = 60000 / milliseconds;
    const double rounded = std::round(exact * 1e6) / 1e6;
    return std::abs(rounded - exact) < 1e-10 * exact ? rounded : exact;
}

TimedChart timedChartOf(const Beatmap& map)
{
    constexpr double earlyVersionsDelay = 24;
    const auto seconds = [&](double time) { return (time + (map.version < 5 ? earlyVersionsDelay : 0)) / 1000; };
    // The game's editor rounds times down, and Playbench to the nearest.
    TimedChart chart{.precision = map.setting("Creator") == "Playbench" ? 0.000501 : 0.001};
    for (const Beatmap::TimingPoint& point : map.points) {
        if (point.beatLength > 0) {
            chart.tempos.push_back({seconds(point.time), bpmOfBeatLength(point.beatLength)});
        }
    }
    if (chart.tempos.empty()) {
        chart.tempos.push_back({0, 120});
    }
    const double pixelsPerBeat = 100 * std::max(0.1, finiteNumber(map.setting("SliderMultiplier")).value_or(1.4));
    double beatLength = 60000 / chart.tempos.front().bpm;
    double slowness = 1;
    auto point = map.points.begin();
    chart.notes.reserve(map.objects.size());
    for (const Beatmap::Object& object : map.objects) {
        for (; point != map.points.end() && point->time <= object.time; ++point) {
            beatLength = point->beatLength > 0 ? point->beatLength : beatLength;
            slowness = point->beatLength > 0 ? 1 : std::clamp(-point->beatLength / 100, 0.1, 10.0);
        }
        chart.notes.push_back({seconds(object.time),
                               seconds(object.end + (object.sliderLength / pixelsPerBeat * beatLength * slowness))});
    }
    return chart;
}

Result<Imported> importBeatmap(const Beatmap& map, const ImportRequest& request)
{
    Document document;
    document.title = validUtf8(map.setting(map.setting("TitleUnicode").empty() ? "Title" : "TitleUnicode"));
    const auto first =
        std::ranges::find_if(map.points, [](const Beatmap::TimingPoint& point) { return point.beatLength > 0; });
    if (first != map.points.end() && first->metre >= 1 && first->metre <= mostBeatsPerBar) {
        document.beatsPerBar = static_cast<int>(first->metre);
    }

    std::string songTrouble;
    if (const std::string name = validUtf8(map.setting("AudioFilename")); !name.empty() && !map.objects.empty()) {
        const std::string path = fromPath(toPath(request.path).parent_path() / toPath(name).filename());
        if (const auto song = readSong(path, request.isWanted)) {
            document.song = {path, song->seconds()};
        } else {
            songTrouble = fmt::format("Left out {}: {}", name, song.error().cause);
        }
    }
    auto imported = importChart(timedChartOf(map), document);
    if (imported && first == map.points.end()) {
        imported->notes.emplace_back("It has no timing point, so the tempo is 120 BPM.");
    }
    if (imported && !songTrouble.empty()) {
        imported->notes.push_back(songTrouble);
    }
    return imported;
}

} // namespace

Result<Imported> importOsu(const ImportRequest& request)
{
    return readFile(request.path).and_then([&](const std::string& text) {
        return readBeatmap(text).and_then([&](const Beatmap& map) { return importBeatmap(map, request); });
    });
}

} // namespace playbench::track

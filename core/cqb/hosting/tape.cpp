#include "core/cqb/hosting/tape.h"

#include "core/base/base64.h"
#include "core/base/path.h"

#include <fmt/core.h>

#include <bit>

namespace playbench::cqb {
namespace {

constexpr double furthestPosition = 2 * largestMapSide * tileSize;
constexpr std::size_t mostDoorsInATick = 1024;

/// Writes how `now` differs from `last`: a byte that tells which bytes differ, and then those.
class Encoder {
public:
    explicit Encoder(std::string& bytes) : m_bytes(bytes) {}

    std::uint64_t word(std::uint64_t last, std::uint64_t now)
    {
        const std::size_t head = m_bytes.size();
        unsigned present = 0;
        m_bytes += '\0';
        for (std::uint64_t rest = last ^ now, bit = 1; rest != 0; rest >>= 8U, bit <<= 1U) {
            if ((rest & 0xffU) != 0) {
                present |= bit;
                m_bytes += static_cast<char>(rest);
            }
        }
        m_bytes[head] = static_cast<char>(present);
        return now;
    }

private:
    std::string& m_bytes;
};

class Decoder {
public:
    Decoder(std::string_view bytes, std::size_t& offset) : m_bytes(bytes), m_offset(offset) {}

    std::uint64_t word(std::uint64_t last, std::uint64_t /*now*/)
    {
        for (std::uint64_t present = byte(), shift = 0; present != 0; present >>= 1U, shift += 8) {
            last ^= (present & 1U) != 0 ? byte() << shift : 0;
        }
        return last;
    }

private:
    std::uint64_t byte() { return m_offset++ < m_bytes.size() ? static_cast<unsigned char>(m_bytes[m_offset - 1]) : 0; }

    std::string_view m_bytes;
    std::size_t& m_offset;
};

template <typename Coder, typename T> void code(Coder& coder, T& last, const T& now)
{
    if constexpr (std::is_same_v<T, double>) {
        last = std::bit_cast<double>(coder.word(std::bit_cast<std::uint64_t>(last), std::bit_cast<std::uint64_t>(now)));
    } else if constexpr (requires { last.x; }) {
        code(coder, last.x, now.x);
        code(coder, last.y, now.y);
    } else {
        last = static_cast<T>(coder.word(static_cast<std::uint32_t>(last), static_cast<std::uint32_t>(now)));
    }
}

template <typename Coder, typename T> void codeSize(Coder& coder, std::vector<T>& last, const std::vector<T>& now)
{
    last.resize(std::min<std::uint64_t>(coder.word(last.size(), now.size()), mostDoorsInATick));
}

/// Turns `last` into the next observation. A decoder is given `last` as `now` too.
template <typename Coder> void codeObservation(Coder coder, Observation& last, const Observation& now)
{
    for (int member = 0; member < largestSquad; ++member) {
        code(coder, last.members[member].position, now.members[member].position);
        code(coder, last.members[member].facing, now.members[member].facing);
        code(coder, last.members[member].isDown, now.members[member].isDown);
    }
    codeSize(coder, last.contacts, now.contacts);
    for (std::size_t i = 0; i < last.contacts.size(); ++i) {
        code(coder, last.contacts[i].person, now.contacts[i].person);
        code(coder, last.contacts[i].position, now.contacts[i].position);
        code(coder, last.contacts[i].bearing, now.contacts[i].bearing);
        code(coder, last.contacts[i].isLying, now.contacts[i].isLying);
        code(coder, last.contacts[i].seenBy, now.contacts[i].seenBy);
    }
    codeSize(coder, last.openedDoors, now.openedDoors);
    for (std::size_t i = 0; i < last.openedDoors.size(); ++i) {
        code(coder, last.openedDoors[i], now.openedDoors[i]);
    }
    code(coder, last.flashbangs, now.flashbangs);
    code(coder, last.heardBang, now.heardBang);
}

bool isInRange(Vec2 v)
{
    return std::abs(v.x) <= furthestPosition && std::abs(v.y) <= furthestPosition;
}

tl::unexpected<Error> failInItem(const char* list, std::size_t index, const char* key, std::string cause)
{
    return failAt(joinPath(itemPath(list, index), key), std::move(cause));
}

std::string rangeComplaint()
{
    return fmt::format("must be two numbers between -{0} and {0}", furthestPosition);
}

Status checkContact(const Contact& contact, std::size_t index)
{
    if (contact.person < 0 || contact.person >= mostActors) {
        return failInItem("contacts", index, "person", fmt::format("must be from 0 to {}", mostActors - 1));
    }
    if (!isInRange(contact.position)) {
        return failInItem("contacts", index, "position", rangeComplaint());
    }
    if (contact.bearing > Bearing::Down) {
        return failInItem("contacts", index, "bearing", "is no bearing");
    }
    if (contact.seenBy >= bitOf(largestSquad)) {
        return failInItem("contacts", index, "seenBy", "may have only the bits 1 and 2");
    }
    return {};
}

} // namespace

Status checkObservation(const Observation& observation)
{
    for (std::size_t member = 0; member < largestSquad; ++member) {
        const Pose& pose = observation.members[member];
        if (!isInRange(pose.position) || !isInRange(pose.facing)) {
            return failInItem("members", member, isInRange(pose.position) ? "facing" : "position", rangeComplaint());
        }
    }
    if (observation.contacts.size() > mostActors) {
        return failAt("contacts", fmt::format("more than the limit of {}", mostActors));
    }
    if (observation.openedDoors.size() > mostDoorsInATick) {
        return failAt("openedDoors", fmt::format("more than the limit of {}", mostDoorsInATick));
    }
    for (std::size_t index = 0; index < observation.contacts.size(); ++index) {
        if (Status valid = checkContact(observation.contacts[index], index); !valid) {
            return valid;
        }
    }
    return observation.flashbangs < 0 ? failAt("flashbangs", "must not be negative") : Status();
}

void TapeWriter::add(const Observation& observation)
{
    codeObservation(Encoder(m_bytes), m_last, observation);
    if (++m_ticks % ticksPerSecond == 0) {
        m_seconds.add(std::make_shared<const std::string>(m_bytes));
        m_bytes.clear();
        m_last = {};
    }
}

Tape TapeWriter::tape() const
{
    std::vector<std::string> seconds;
    for (const auto& bytes : m_seconds) {
        seconds.push_back(toBase64(*bytes));
    }
    if (!m_bytes.empty()) {
        seconds.push_back(toBase64(m_bytes));
    }
    return {m_ticks, SharedList<std::string>(std::move(seconds))};
}

Result<const Observation*> TapeReader::next(const Tape& tape)
{
    const std::size_t second = m_ticks / ticksPerSecond;
    if (m_ticks++ % ticksPerSecond == 0) {
        m_bytes = second < tape.seconds.size() ? fromBase64(tape.seconds[second]).value_or("") : "";
        m_offset = 0;
        m_last = {};
    }
    codeObservation(Decoder(m_bytes, m_offset), m_last, m_last);
    if (m_offset > m_bytes.size() || !checkObservation(m_last)) {
        return failAt(itemPath("recording.seconds", second), "this second of the recording is missing or damaged");
    }
    return &m_last;
}

Status checkTape(const Tape& tape)
{
    TapeReader reader;
    for (int tick = 0; tick < tape.ticks; ++tick) {
        if (const auto observation = reader.next(tape); !observation) {
            return fail(observation.error());
        }
    }
    return {};
}

} // namespace playbench::cqb

#pragma once

#include "core/cqb/document.h"
#include "core/cqb/simulation/log.h"

/// A game's observations as a document's `recording`. Each second is coded by itself, each number as the bytes in
/// which it differs from the tick before, so nothing is rounded.
namespace playbench::cqb {

/// Whether the doctrine can take it, whatever the map.
[[nodiscard]] Status checkObservation(const Observation& observation);

class TapeWriter {
public:
    void add(const Observation& observation);
    [[nodiscard]] Tape tape() const;

private:
    Log<std::shared_ptr<const std::string>> m_seconds;
    std::string m_bytes;
    Observation m_last;
    int m_ticks = 0;
};

class TapeReader {
public:
    /// The next tick's observation, valid until the next call. Takes the same tape each time.
    [[nodiscard]] Result<const Observation*> next(const Tape& tape);

private:
    std::string m_bytes;
    std::size_t m_offset = 0;
    Observation m_last;
    int m_ticks = 0;
};

/// Reads it all.
[[nodiscard]] Status checkTape(const Tape& tape);

} // namespace playbench::cqb

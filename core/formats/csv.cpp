#include "core/formats/csv.h"

#include <fmt/compile.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace playbench {

void CsvWriter::separate()
{
    if (std::exchange(m_isInRow, true)) {
        m_text += ',';
    }
}

void CsvWriter::cell(std::string_view text)
{
    separate();
    const auto isLetter = [](char letter) { return letter >= 'A' || (letter >= '0' && letter <= '9'); };
    if (std::ranges::all_of(text, isLetter)) {
        m_text += text;
        return;
    }
    // Spreadsheets of some countries split at semicolons or tabs.
    const std::string_view quote = text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? "" : "\"";
    m_text += quote;
    if (const std::size_t first = text.find_first_not_of(' ');
        first != std::string_view::npos && text.find_first_of("=+-@\t\r") == first) {
        m_text += '\'';
    }
    for (const char letter : text) {
        m_text.append(letter == '"' ? 2 : 1, letter);
    }
    m_text += quote;
}

void CsvWriter::cell(double number)
{
    separate();
    std::array<char, 32> digits{};
    const bool isWhole = std::abs(number) < 1e15 && number == std::floor(number);
    char* end = isWhole ? fmt::format_to(digits.data(), FMT_COMPILE("{}"), static_cast<std::int64_t>(number))
                        : fmt::format_to(digits.data(), FMT_COMPILE("{}"), number);
    m_text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

bool CsvWriter::endRow()
{
    constexpr std::size_t pieceBytes = 1U << 16U;
    m_text += '\n';
    m_isInRow = false;
    if (m_text.size() >= pieceBytes) {
        flush();
    }
    return m_isWanted;
}

void CsvWriter::flush()
{
    m_isWanted = m_isWanted && m_sink(m_text);
    m_text.clear();
}

} // namespace playbench

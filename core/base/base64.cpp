#include "core/base/base64.h"

#include <array>
#include <cstdint>

namespace playbench {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t skippedLetter = 64;
constexpr std::uint8_t strangeLetter = 65;

constexpr auto base64Values = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(strangeLetter);
    for (std::size_t value = 0; value < base64Digits.size(); ++value) {
        values[static_cast<unsigned char>(base64Digits[value])] = static_cast<std::uint8_t>(value);
    }
    for (const char letter : std::string_view("= \t\r\n")) {
        values[static_cast<unsigned char>(letter)] = skippedLetter;
    }
    return values;
}();

} // namespace

std::string toBase64(std::string_view bytes)
{
    std::string text;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        bits = (bits << 8U) | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) {
            text += base64Digits[(bits >> (count - 6)) & 63U];
        }
    }
    if (count > 0) {
        text += base64Digits[(bits << (6 - count)) & 63U];
    }
    text.append((4 - (text.size() % 4)) % 4, '=');
    return text;
}

std::optional<std::string> fromBase64(std::string_view text)
{
    std::string bytes;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char letter : text) {
        const std::uint8_t value = base64Values[static_cast<unsigned char>(letter)];
        if (value == strangeLetter) {
            return std::nullopt;
        }
        if (value != skippedLetter) {
            bits = (bits << 6U) | value;
            count += 6;
        }
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

} // namespace playbench

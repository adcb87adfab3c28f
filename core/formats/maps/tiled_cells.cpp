#include "core/base/base64.h"
#include "core/formats/maps/tiled_node.h"

#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace playbench::tiled {
namespace {

using Cells = std::vector<std::uint32_t>;

/// Takes zlib and gzip alike.
std::optional<std::size_t> inflateInto(std::string_view packed, std::string& bytes)
{
    constexpr int eitherHeader = 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool isWhole =
        inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return isWhole ? std::optional<std::size_t>(stream.total_out) : std::nullopt;
}

/// Never to more than `size` bytes, however far the data would swell.
Result<std::string> unpack(const std::string& packed, std::string_view compression, std::size_t size)
{
    if (compression.empty()) {
        return packed;
    }
    std::string bytes(size, '\0');
    std::optional<std::size_t> unpacked;
    if (compression == "zlib" || compression == "gzip") {
        unpacked = inflateInto(packed, bytes);
    } else if (compression == "zstd") {
        const std::size_t result = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
        unpacked = ZSTD_isError(result) == 0 ? std::optional(result) : std::nullopt;
    } else {
        return fail(fmt::format("unknown compression \"{}\"; zlib, gzip and zstd are read", compression));
    }
    if (!unpacked) {
        return fail(fmt::format("its {} data is damaged, or holds more tiles than its size", compression));
    }
    bytes.resize(*unpacked);
    return bytes;
}

Cells littleEndianCells(const std::string& bytes)
{
    Cells cells(bytes.size() / 4);
    for (std::size_t byte = 0; byte < 4 * cells.size(); ++byte) {
        cells[byte / 4] |= std::uint32_t{static_cast<unsigned char>(bytes[byte])} << (8 * (byte % 4));
    }
    return cells;
}

Result<Cells> csvCells(std::string_view text, std::size_t count)
{
    Cells cells;
    for (std::size_t at = 0; (at = text.find_first_not_of(", \t\r\n", at)) != std::string_view::npos;) {
        if (cells.size() == count) {
            return fail("its data holds more tiles than its size");
        }
        const auto parsed = std::from_chars(text.data() + at, text.data() + text.size(), cells.emplace_back());
        if (parsed.ec != std::errc()) {
            return fail(fmt::format("value {} of its data is no tile number", cells.size()));
        }
        at = parsed.ptr - text.data();
    }
    return cells;
}

Result<Cells> cellsIn(const Node& layer, const Node& part, std::size_t count)
{
    const std::string_view encoding = layer.text("encoding");
    if (!part.cells.empty() || encoding.empty()) {
        return part.cells;
    }
    if (encoding == "csv") {
        return csvCells(part.text("data"), count);
    }
    if (encoding != "base64") {
        return fail(fmt::format("unknown encoding \"{}\"; csv and base64 are read", encoding));
    }
    const auto packed = fromBase64(part.text("data"));
    if (!packed) {
        return fail("its data is not Base64");
    }
    return unpack(*packed, layer.text("compression"), 4 * count).map(littleEndianCells);
}

} // namespace

Result<std::vector<std::uint32_t>> decodeCells(const Node& layer, const Node& part, std::size_t count)
{
    Result<Cells> cells = cellsIn(layer, part, count);
    if (cells && cells->size() != count) {
        return fail(fmt::format("its data holds {} tiles, but its size needs {}", cells->size(), count));
    }
    return cells;
}

} // namespace playbench::tiled

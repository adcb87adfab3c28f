#include "core/formats/splat/png.h"

#include <png.h>

#include <memory>

namespace playbench::splat {

Result<std::string> encodePng(Int2 size, std::span<const std::uint8_t> pixels, std::span<const std::uint8_t> palette)
{
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(size.x),
                    .height = static_cast<png_uint_32>(size.y),
                    .format = palette.empty() ? PNG_FORMAT_RGBA : PNG_FORMAT_RGBA_COLORMAP,
                    .flags = PNG_IMAGE_FLAG_FAST,
                    .colormap_entries = static_cast<png_uint_32>(palette.size() / 4)};
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    const auto bytes = std::make_unique_for_overwrite<char[]>(length);
    if (png_image_write_to_memory(&image, bytes.get(), &length, 0, pixels.data(), 0, palette.data()) == 0) {
        return fail(std::string("cannot make the PNG: ") + image.message);
    }
    return std::string(bytes.get(), length);
}

} // namespace playbench::splat

#include "core/base/hash.h"

#define XXH_INLINE_ALL
#include <fmt/core.h>
#include <xxhash.h>

namespace playbench {

static_assert(std::endian::native == std::endian::little, "addWords hashes the words' bytes");

Hasher& Hasher::addWords(std::span<const std::uint64_t> words)
{
    return add(XXH3_64bits(words.data(), words.size_bytes()));
}

void Hasher::addField(std::string_view field)
{
    addField(XXH3_64bits(field.data(), field.size()));
}

std::string toHex(std::uint64_t hash)
{
    return fmt::format("{:016x}", hash);
}

} // namespace playbench

#include "core/formats/files.h"

#include "core/catalog/read_document.h"

#include <fmt/core.h>

#include <cerrno>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include "core/formats/utf8.h"

#include <unistd.h>

#include <charconv>
#endif

namespace playbench {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

File openFile(const fs::path& path, std::string_view mode)
{
#ifdef _WIN32
    return File(_wfopen(path.c_str(), fs::path(mode).c_str()));
#else
    return File(std::fopen(path.c_str(), std::string(mode).c_str()));
#endif
}

bool reachDisk(std::FILE* file)
{
#ifdef _WIN32
    return _commit(_fileno(file)) == 0;
#else
    return fsync(fileno(file)) == 0;
#endif
}

tl::unexpected<Error> systemFailure(std::string_view action, std::error_code code = {errno, std::generic_category()})
{
    return fail(fmt::format("cannot {}: {}", action, code.message()));
}

Result<std::string> readAll(const fs::path& path)
{
    std::error_code unknownSize;
    const std::uintmax_t size = fs::file_size(path, unknownSize);
    const File file = openFile(path, "rb");
    if (!file) {
        return systemFailure("read");
    }
    std::string bytes;
    Status fits = checkDocumentSize(unknownSize ? 0 : size);
    bytes.reserve(fits && !unknownSize ? size : 0);
    std::array<char, 1U << 16U> piece{};
    while (fits && std::feof(file.get()) == 0) {
        const std::size_t count = std::fread(piece.data(), 1, piece.size(), file.get());
        if (std::ferror(file.get()) != 0) {
            return systemFailure("read");
        }
        fits = checkDocumentSize(bytes.size() + count);
        bytes.append(piece.data(), fits ? count : 0);
    }
    return fits.map([&] { return std::move(bytes); });
}

Status writeTemporary(const fs::path& path, const Producer& produce)
{
    const File file = openFile(path, "wbx");
    if (!file) {
        return systemFailure("write");
    }
    return writeStream(file.get(), produce).and_then([&] {
        return reachDisk(file.get()) ? Status() : systemFailure("write");
    });
}

constexpr std::string_view temporaryPrefix = ".playbench-";

std::string temporaryName(unsigned number)
{
    return fmt::format("{}{:08x}.tmp", temporaryPrefix, number);
}

/// A file that is still being written is newer than these.
void removeAbandonedTemporaries(const fs::path& folder)
{
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(1);
    std::error_code unlisted;
    for (fs::directory_iterator entry(folder, unlisted); entry != fs::directory_iterator(); entry.increment(unlisted)) {
        const std::string name = fromPath(entry->path().filename());
        if (!name.starts_with(temporaryPrefix)) {
            continue;
        }
        unsigned number = 0;
        std::from_chars(name.data() + temporaryPrefix.size(), name.data() + name.size(), number, 16);
        if (std::error_code gone; name == temporaryName(number) && entry->last_write_time(gone) < longAgo && !gone) {
            fs::remove(entry->path(), gone);
        }
    }
}

Status replaceFile(const fs::path& target, fs::file_status old, const Producer& produce)
{
    // A rename would replace even a read-only file, so ask first.
    if (fs::exists(old) && !openFile(target, "r+b")) {
        return systemFailure("write");
    }
    removeAbandonedTemporaries(target.has_parent_path() ? target.parent_path() : ".");
    const fs::path temporary = target.parent_path() / temporaryName(std::random_device()());
    std::error_code code;
    Status written = writeTemporary(temporary, produce);
    if (written) {
        if (fs::exists(old)) {
            fs::permissions(temporary, old.permissions(), code);
        }
        fs::rename(temporary, target, code);
        written = code ? systemFailure("write", code) : Status();
    }
    if (!written) {
        fs::remove(temporary, code);
    }
    return written;
}

Status writeTo(const fs::path& path, const Producer& produce)
{
    std::error_code code;
    const fs::file_status old = fs::status(path, code);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        const File file = openFile(path, "wb");
        return file ? writeStream(file.get(), produce) : systemFailure("write");
    }
    const fs::path target = fs::weakly_canonical(path, code);
    return code ? systemFailure("write", code) : replaceFile(target, old, produce);
}

} // namespace

fs::path toPath(std::string_view utf8)
{
    return std::u8string(utf8.begin(), utf8.end());
}

std::string fromPath(const fs::path& path)
{
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string lowerSuffixOf(const std::string& path)
{
    return lowerCase(fromPath(toPath(path).extension()).erase(0, 1));
}

bool isPlainFile(const std::string& path)
{
    std::error_code unreachable;
    return fs::is_regular_file(toPath(path), unreachable);
}

Result<std::string> readFile(const std::string& path)
{
    return inFile(path, readAll(toPath(path)));
}

Status writeFile(const std::string& path, const Producer& produce)
{
    return inFile(path, writeTo(toPath(path), produce));
}

Status writeStream(std::FILE* stream, const Producer& produce)
{
    Status written;
    const Status produced = produce([&](std::string_view bytes) {
        if (written && !bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream) != bytes.size()) {
            written = systemFailure("write");
        }
        return written.has_value();
    });
    if (written && std::fflush(stream) != 0) {
        written = systemFailure("write");
    }
    return written ? produced : written;
}

} // namespace playbench

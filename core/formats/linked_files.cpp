#include "core/formats/linked_files.h"

#include "core/base/json_reader.h"
#include "core/base/path.h"
#include "core/formats/files.h"

#include <algorithm>

namespace playbench {
namespace {

using LinkVisitor = std::function<void(const std::string& place, std::string& path)>;

bool holdsLinks(const Type& type, const Row* row)
{
    if (type.shape == Shape::Text) {
        return isLink(*row);
    }
    return type.item != nullptr
               ? holdsLinks(*type.item, row)
               : std::ranges::any_of(type.rows, [](const Row& member) { return holdsLinks(*member.type, &member); });
}

/// Leaves lists without links alone, so that they stay shared.
void visitLinks(const Slot& slot, const std::string& place, const LinkVisitor& visit)
{
    const Type& type = *slot.type;
    if (!holdsLinks(type, slot.row)) {
        return;
    }
    if (type.shape == Shape::Text && !static_cast<std::string*>(slot.data)->empty()) {
        visit(place, *static_cast<std::string*>(slot.data));
    }
    for (const Row& row : type.rows) {
        visitLinks(slot.member(row), joinPath(place, row.key), visit);
    }
    for (std::size_t i = 0; type.item != nullptr && i < type.size(slot.data); ++i) {
        visitLinks(slot.item(i), type.shape == Shape::Optional ? place : itemPath(place, i), visit);
    }
}

Value withVisitedLinks(const Value& document, const LinkVisitor& visit)
{
    const std::shared_ptr<void> copy = document.type().copy(document.data());
    visitLinks({&document.type(), nullptr, copy.get()}, {}, visit);
    return {document.type(), copy};
}

std::filesystem::path realFolderOf(const std::string& path)
{
    std::error_code unreachable;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(toPath(path), unreachable).parent_path(),
                                             unreachable);
}

bool isThere(const std::filesystem::path& path)
{
    std::error_code unreachable;
    return std::filesystem::exists(path, unreachable);
}

} // namespace

bool isLink(const Row& row)
{
    return std::string_view(row.key) == "file";
}

std::vector<LinkedFile> linkedFilesOf(const Value& document)
{
    std::vector<LinkedFile> files;
    withVisitedLinks(document, [&](const std::string& place, std::string& path) { files.push_back({place, path}); });
    return files;
}

std::vector<LinkedFile> missingFilesOf(const Value& document)
{
    std::vector<LinkedFile> files = linkedFilesOf(document);
    std::erase_if(files, [](const LinkedFile& file) { return isThere(toPath(file.path)); });
    return files;
}

Value withMovedFile(const Value& document, const std::string& from, const std::string& to)
{
    return withVisitedLinks(document, [&](const std::string& /*place*/, std::string& path) {
        const auto alongside = toPath(to).parent_path() / toPath(path).lexically_relative(toPath(from).parent_path());
        if (path == from) {
            path = to;
        } else if (!isThere(toPath(path)) && isThere(alongside)) {
            path = fromPath(alongside.lexically_normal());
        }
    });
}

std::string absolutePath(const std::string& path)
{
    return fromPath(realFolderOf(path) / toPath(path).filename());
}

Value withAbsoluteLinks(const Value& document, const std::string& documentPath)
{
    const std::filesystem::path folder = realFolderOf(documentPath);
    return withVisitedLinks(document, [&](const std::string& /*place*/, std::string& path) {
        path = fromPath((folder / toPath(path)).lexically_normal());
    });
}

Value withRelativeLinks(const Value& document, const std::string& documentPath)
{
    const std::filesystem::path folder = realFolderOf(documentPath);
    return withVisitedLinks(document, [&](const std::string& /*place*/, std::string& path) {
        path = fromPath(toPath(path).lexically_proximate(folder));
    });
}

std::vector<Finding> withMissingFiles(const Value& document, std::vector<Finding> findings)
{
    std::ptrdiff_t count = 0;
    for (const LinkedFile& file : missingFilesOf(document)) {
        findings.insert(findings.begin() + count++, {Severity::Error, "missing-file", file.place,
                                                     file.path + " is not there. Has it been moved or renamed?"});
    }
    return findings;
}

} // namespace playbench

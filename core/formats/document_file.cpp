#include "core/formats/document_file.h"

#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"
#include "core/formats/files.h"
#include "core/formats/linked_files.h"
#include "core/formats/utf8.h"
#include "resources/examples.h"

namespace playbench {

std::string_view kindBySuffix(const std::string& path)
{
    for (const Lab* lab : allLabs()) {
        if (lowerCase(path).ends_with(suffixOf(*lab))) {
            return lab->kind;
        }
    }
    return {};
}

Result<Value> loadDocument(const std::string& source)
{
    if (source.starts_with(examplePrefix)) {
        const auto example = findExample(source.substr(examplePrefix.size()));
        return inFile(source, example.and_then([](const Example& found) { return readDocument(found.json); }));
    }
    return inFile(source, readFile(source).and_then(
                              [&](const std::string& json) { return readDocument(json, kindBySuffix(source)); }))
        .map([&](const Value& document) { return withAbsoluteLinks(document, source); });
}

Status saveDocument(const Value& document, const std::string& path, const std::function<bool()>& isWanted)
{
    return writeFile(path, [&](const Sink& sink) {
        std::uintmax_t size = 0;
        writeJson(whole(withRelativeLinks(document, path)), JsonStyle::Document, [&](std::string_view bytes) {
            size += bytes.size();
            return isWanted() && sink(bytes);
        });
        // A file that could not be opened again must not replace one that can.
        return isWanted() ? checkDocumentSize(size) : fail("cancelled");
    });
}

std::string suffixOf(const Lab& lab)
{
    return std::string(".") + lab.kind + ".json";
}

bool isSameFile(const std::string& a, const std::string& b)
{
    std::error_code eitherIsMissing;
    return std::filesystem::equivalent(toPath(a), toPath(b), eitherIsMissing);
}

} // namespace playbench

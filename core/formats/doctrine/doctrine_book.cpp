#include "core/formats/doctrine/doctrine_book.h"

#include "core/base/describe.h"
#include "resources/doctrine/doctrine_files.h"

#include <fmt/core.h>

#include <algorithm>

namespace playbench::cqb {
namespace {

std::vector<std::string_view> linesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        lines.push_back(line.substr(0, line.find('\r')));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

bool takePrefix(std::string_view& line, std::string_view prefix)
{
    const bool hasIt = line.starts_with(prefix);
    line.remove_prefix(hasIt ? prefix.size() : 0);
    return hasIt;
}

RulePage* pageNamed(DoctrineBook& book, std::string_view id, std::string_view file)
{
    const auto found =
        std::ranges::find_if(book.pages, [&](const RulePage& page) { return id == choiceOf(page.rule).key; });
    if (found == book.pages.end()) {
        book.strays.push_back(fmt::format("{}: no rule is called {}", file, id));
        return nullptr;
    }
    return &*found;
}

void readRuleTexts(DoctrineBook& book, const EmbeddedFile& file)
{
    std::string_view section;
    RulePage* page = nullptr;
    for (std::string_view line : linesOf(file.bytes)) {
        if (takePrefix(line, "## ")) {
            section = line;
            page = nullptr;
        } else if (takePrefix(line, "### ")) {
            page = pageNamed(book, line, file.path);
            if (book.sections.empty() || book.sections.back() != section) {
                book.sections.emplace_back(section);
            }
        } else if (section == "Not used" && takePrefix(line, "- ")) {
            book.notUsed.emplace_back(line);
        } else if (page && !line.empty()) {
            page->section = section;
            std::string& part = takePrefix(line, "Off: ") || !page->whenOff.empty() ? page->whenOff : page->text;
            part.append(part.empty() ? "" : " ").append(line);
        }
    }
}

void readRuleCode(DoctrineBook& book, const EmbeddedFile& file)
{
    CodeExcerpt* excerpt = nullptr;
    int number = 0;
    for (const std::string_view line : linesOf(file.bytes)) {
        ++number;
        if (std::string_view id = line; takePrefix(id, "// Rule ")) {
            RulePage* page = pageNamed(book, id, file.path);
            excerpt = page ? &page->code.emplace_back(CodeExcerpt{std::string(file.path), number}) : nullptr;
        }
        if (excerpt) {
            excerpt->text.append(excerpt->text.empty() ? "" : "\n").append(line);
            excerpt = line == "}" ? nullptr : excerpt;
        }
    }
}

void readRuleScenario(DoctrineBook& book, const EmbeddedFile& file)
{
    const std::size_t nameStart = file.path.rfind('/') + 1;
    const std::string_view folder = file.path.substr(0, nameStart - 1);
    const std::string_view id = folder.substr(folder.rfind('/') + 1);
    const std::string_view name = file.path.substr(nameStart);
    if (RulePage* page = pageNamed(book, id, file.path)) {
        page->scenarios.push_back({fmt::format("{}/{}", id, name.substr(0, name.find('.'))), file.path, file.bytes});
    }
}

} // namespace

Rows CodeExcerpt::rows()
{
    return {row<&CodeExcerpt::file>("file", "File", "The source file, from the repository's root."),
            row<&CodeExcerpt::line>("line", "Line", "Where the rule's code starts."),
            row<&CodeExcerpt::text>("excerpt", "Excerpt", "The rule's code.")};
}

DoctrineBook readDoctrineBook(std::span<const EmbeddedFile> files)
{
    DoctrineBook book;
    for (std::size_t index = 0; index < choicesOf(Rule{}).size(); ++index) {
        book.pages.push_back({.rule = static_cast<Rule>(index)});
    }
    for (const EmbeddedFile& file : files) {
        if (file.path.ends_with(".md")) {
            readRuleTexts(book, file);
        } else if (file.path.ends_with(".cpp")) {
            readRuleCode(book, file);
        } else {
            readRuleScenario(book, file);
        }
    }
    return book;
}

const DoctrineBook& doctrineBook()
{
    static const DoctrineBook book = readDoctrineBook(doctrineFiles());
    return book;
}

} // namespace playbench::cqb

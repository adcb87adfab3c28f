#pragma once

#include "core/base/embedded_file.h"
#include "core/cqb/rules/rule.h"

/// Ties each rule to its text, its code and its tests. Nothing is listed by hand: the ties are read from the files
/// that the build embedded.
namespace playbench::cqb {

struct CodeExcerpt {
    std::string file; ///< From the repository's root.
    int line = 0;
    std::string text;

    static Rows rows();
};

struct Scenario {
    std::string name; ///< `check.pie/half-circle`.
    std::string_view file;
    std::string_view json;
};

struct RulePage {
    Rule rule{};
    std::string section;
    std::string text;
    std::string whenOff;
    std::vector<CodeExcerpt> code;
    std::vector<Scenario> scenarios;
};

struct DoctrineBook {
    std::vector<RulePage> pages;       ///< One for each rule, in the order of `Rule`.
    std::vector<std::string> sections; ///< Those that have rules, in the order of the text.
    std::vector<std::string> notUsed;  ///< Tactics that are left out, each with the reason.
    std::vector<std::string> strays;   ///< Text, code or tests under an id that no rule has.

    [[nodiscard]] const RulePage& pageOf(Rule rule) const { return pages[static_cast<std::size_t>(rule)]; }
};

/// Text is under a heading `### ID` of a Markdown file, code follows a line `// Rule ID` of a source file, and
/// scenarios are in a folder named ID.
[[nodiscard]] DoctrineBook readDoctrineBook(std::span<const EmbeddedFile> files);
[[nodiscard]] const DoctrineBook& doctrineBook();

} // namespace playbench::cqb

#include "app/cli/verb.h"

#include <fmt/core.h>

namespace playbench::cli {
namespace {

/// A plain hyphen or quote would come out as one that a shell does not take.
std::string toRoff(std::string_view text)
{
    std::string roff;
    for (const char letter : text) {
        roff += letter == '-' ? "\\-" : (letter == '\'' ? "\\(aq" : std::string(1, letter));
    }
    return roff;
}

std::string synopsisOf(const Option& option)
{
    const std::string_view names = option.names;
    const std::string name(names.substr(0, names.find(',')));
    const bool takesValue = name.starts_with('-') && !std::holds_alternative<bool Arguments::*>(option.target);
    const std::string usage = takesValue ? name + " VALUE" : name;
    return option.isRequired ? usage : '[' + usage + ']';
}

std::string sectionOf(const Verb& verb)
{
    std::string heading = verb.name;
    std::string body = fmt::format("{}.\n", toRoff(verb.summary));
    for (const Option& option : verb.options) {
        heading += ' ' + synopsisOf(option);
        body += fmt::format(".TP\n.B {}\n{}.\n", toRoff(option.names), toRoff(option.help));
    }
    for (const std::string& line : verb.formats) {
        body += fmt::format("{}{}\n{}", &line == &verb.formats.front() ? ".PP\nFormats:\n.IP\n.EX\n" : "", toRoff(line),
                            &line == &verb.formats.back() ? ".EE\n" : "");
    }
    for (const Usage& example : verb.examples) {
        body += fmt::format(".PP\n{}:\n.IP\n.EX\nplaybench\\-cli {}\n.EE\n", toRoff(example.purpose),
                            toRoff(example.arguments));
    }
    return fmt::format(".SS \"{}\"\n{}", toRoff(heading), body);
}

Result<ExitCode> printManual(const Arguments& /*arguments*/)
{
    std::string page = fmt::format(R"(.TH PLAYBENCH\-CLI 1 "" "Playbench {}"
.nh
.ad l
.SH NAME
playbench\-cli \- {}
.SH SYNOPSIS
.B playbench\-cli
.I VERB
.RI [ OPTION ...]
.SH DESCRIPTION
A document describes a rhythm track, a level with ink splats, or a building for a squad to clear.
With its seed it gives exactly one result on every machine.
Data goes to standard output, and messages and progress to standard error.
A file is swapped in when it is complete, so a failure leaves the old one whole.
.SH VERBS
)",
                                   PLAYBENCH_VERSION, programSummary);
    for (const Verb& verb : allVerbs()) {
        page += sectionOf(verb);
    }
    page += ".SH \"EXIT STATUS\"\n";
    for (std::size_t code = 0; code < exitMeanings.size(); ++code) {
        page += fmt::format(".TP\n.B {}\n{}.\n", code, exitMeanings[code]);
    }
    return print(page + ".SH \"SEE ALSO\"\n.BR playbench (1)\n");
}

} // namespace

Verb manualVerb()
{
    return {"manual",
            "Print this program's man page",
            {{"Keep it where nothing is installed, to read with man -l", "manual > playbench-cli.1"}},
            {},
            printManual};
}

} // namespace playbench::cli

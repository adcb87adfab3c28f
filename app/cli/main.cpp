#include "app/cli/verb.h"

#include <CLI/CLI.hpp>

#include <csignal>
#include <iostream>

namespace playbench::cli {
namespace {

void addOption(CLI::App& command, const Option& option, Arguments& arguments)
{
    const auto add = [&]<typename T>(T Arguments::* target) {
        if constexpr (std::is_same_v<T, bool>) {
            return command.add_flag(option.names, arguments.*target, option.help);
        } else {
            return command.add_option(option.names, arguments.*target, option.help)->allow_extra_args(false);
        }
    };
    std::visit(add, option.target)->required(option.isRequired);
}

int refuse(const std::string& message)
{
    std::cerr << "playbench-cli: " << message << '\n';
    return static_cast<int>(ExitCode::BadInput);
}

int exitCodeOf(const Result<ExitCode>& code)
{
    return code ? static_cast<int>(*code) : refuse(code.error().message());
}

std::string footerOf(const Verb& verb)
{
    std::string text = verb.formats.empty() ? "" : "Formats:\n";
    for (const std::string& line : verb.formats) {
        text += "  " + line + (&line == &verb.formats.back() ? "\n\n" : "\n");
    }
    text += "Examples:";
    for (const Usage& example : verb.examples) {
        text += std::string("\n  # ") + example.purpose + "\n  playbench-cli " + example.arguments;
    }
    return text;
}

std::string programFooter()
{
    std::string text = "playbench-cli VERB --help gives a verb's options and examples.\n\nExit codes:";
    for (std::size_t code = 0; code < exitMeanings.size(); ++code) {
        text += "\n  " + std::to_string(code) + "  " + exitMeanings[code];
    }
    return text;
}

/// By default a closed pipe, a file past the size limit and a lack of memory all end a program without a word.
void reportEveryFailure()
{
#ifndef _WIN32
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
    std::set_new_handler([] {
        static_cast<void>(std::fputs("playbench-cli: out of memory\n", stderr));
        std::_Exit(static_cast<int>(ExitCode::BadInput));
    });
}

int runCommandLine(int argc, char** argv)
{
    reportEveryFailure();
    const std::vector<Verb> verbs = allVerbs();
    CLI::App program(programSummary, "playbench-cli");
    program.footer(programFooter());
    program.set_version_flag("--version", PLAYBENCH_VERSION);
    program.require_subcommand(0, 1);
    program.get_formatter()->label("SUBCOMMAND", "VERB");
    Arguments arguments;
    for (const Verb& verb : verbs) {
        CLI::App& command = *program.add_subcommand(verb.name, verb.summary);
        command.group("Verbs")->footer(footerOf(verb));
        for (const Option& option : verb.options) {
            addOption(command, option, arguments);
        }
    }

    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        std::ostringstream text;
        program.exit(helpOrVersion, text);
        return exitCodeOf(print(text.str()));
    } catch (const CLI::ParseError& error) {
        return refuse(std::string(error.what()) + "; see --help");
    }
    for (const Verb& verb : verbs) {
        if (program.got_subcommand(verb.name)) {
            return exitCodeOf(verb.run(arguments));
        }
    }
    return refuse("a verb is needed\n" + program.help());
}

} // namespace

std::vector<Verb> allVerbs()
{
    return {examplesVerb(), newVerb(),    runVerb(),      checkVerb(),  exportVerb(), importVerb(),    sweepVerb(),
            doctrineVerb(), stressVerb(), buildingVerb(), replayVerb(), schemaVerb(), referenceVerb(), manualVerb()};
}

} // namespace playbench::cli

int main(int argc, char** argv)
{
    return playbench::cli::runCommandLine(argc, argv);
}

#include "app/cli/verb.h"

#include <CLI/CLI.hpp>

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

int runCommandLine(int argc, char** argv)
{
    const std::vector verbs{examplesVerb(), newVerb(),      runVerb(),    checkVerb(),    exportVerb(), importVerb(),
                            sweepVerb(),    doctrineVerb(), stressVerb(), buildingVerb(), replayVerb(), schemaVerb()};

    CLI::App program("Runs, checks and exports Playbench documents.", "playbench-cli");
    program.set_version_flag("--version", PLAYBENCH_VERSION);
    program.require_subcommand(0, 1);
    Arguments arguments;
    for (const Verb& verb : verbs) {
        CLI::App& command = *program.add_subcommand(verb.name, verb.summary);
        command.footer(std::string("Example: playbench-cli ") + verb.example);
        for (const Option& option : verb.options) {
            addOption(command, option, arguments);
        }
    }

    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        return program.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        return refuse(std::string(error.what()) + "; see --help");
    }
    for (const Verb& verb : verbs) {
        if (program.got_subcommand(verb.name)) {
            const Result<ExitCode> code = verb.run(arguments);
            return code ? static_cast<int>(*code) : refuse(code.error().message());
        }
    }
    return refuse("a verb is needed\n" + program.help());
}

} // namespace
} // namespace playbench::cli

int main(int argc, char** argv)
{
    return playbench::cli::runCommandLine(argc, argv);
}

#pragma once

#include "core/base/lab.h"
#include "core/base/path.h"
#include "core/formats/files.h"

#include <variant>

namespace playbench::cli {

enum class ExitCode : std::uint8_t { Fine = 0, CheckFailed = 1, BadInput = 2 };

/// Every verb's options land here; a verb lists those that it takes.
struct Arguments {
    std::string document;
    std::vector<std::string> assignments;
    std::string kind;
    std::string output;
    std::string format;
    std::string seeds;
    unsigned jobs = 0;
    bool force = false;
    bool ofExport = false;
    bool check = false;
    bool json = false;
    bool noShooters = false;
    bool shrink = false;
};

struct Option {
    const char* names; ///< "-o,--output", or a bare name for a positional argument.
    const char* help;
    std::variant<std::string Arguments::*, std::vector<std::string> Arguments::*, unsigned Arguments::*,
                 bool Arguments::*>
        target;
    bool isRequired = false;
};

/// It runs as it stands, given the files that it names. A test sees to that.
struct Usage {
    const char* purpose;
    const char* arguments; ///< All that follows the program's name.
};

/// An error is printed and ends the program with BadInput.
struct Verb {
    const char* name;
    const char* summary;
    std::vector<Usage> examples;
    std::vector<Option> options;
    Result<ExitCode> (*run)(const Arguments&);
    std::vector<std::string> formats; ///< A table for its help, if it reads or writes several.
};

Verb examplesVerb();
Verb newVerb();
Verb runVerb();
Verb checkVerb();
Verb exportVerb();
Verb importVerb();
Verb sweepVerb();
Verb doctrineVerb();
Verb stressVerb();
Verb buildingVerb();
Verb replayVerb();
Verb schemaVerb();
Verb referenceVerb();
Verb manualVerb();

[[nodiscard]] std::vector<Verb> allVerbs();

inline constexpr const char* programSummary = "Runs, checks and exports Playbench documents";
inline constexpr std::array exitMeanings{"Fine", "An error finding or a failed check",
                                         "Bad input, bad usage or a failed write"};

inline const Option documentOption{"DOC", "A document's path, or example:NAME", &Arguments::document, true};
inline const Option setOption{"--set", "PATH=JSON changes a value first, as in bombs.0.radius=2; may be repeated",
                              &Arguments::assignments};
inline const Option kindOption{"KIND", "track, splat or cqb", &Arguments::kind, true};
inline const Option outputOption{"-o,--output", "The file to write, or - for standard output", &Arguments::output,
                                 true};
inline const Option seedsOption{"--seeds", "A..B, both included", &Arguments::seeds, true};
inline const Option jobsOption{"--jobs", "Threads; all cores unless given", &Arguments::jobs};
inline const Option forceOption{"--force", "Replace a file that exists", &Arguments::force};

[[nodiscard]] Result<std::vector<Assignment>> chosenAssignments(const Arguments& arguments);
[[nodiscard]] Result<Value> withSettings(const Value& document, const Arguments& arguments);
/// DOC with every `--set` applied.
[[nodiscard]] Result<Value> chosenDocument(const Arguments& arguments);
[[nodiscard]] Result<std::unique_ptr<Run>> chosenRun(const Arguments& arguments);

[[nodiscard]] Result<unsigned> chosenJobs(const Arguments& arguments);

/// To a file, or for "-" to standard output.
[[nodiscard]] Result<ExitCode> writeOutput(const std::string& path, const Producer& produce);
/// To `-o`. A file that holds something else is replaced only with `--force`.
[[nodiscard]] Result<ExitCode> writeNewDocument(const Value& document, const Arguments& arguments);
[[nodiscard]] Result<ExitCode> print(std::string_view text, ExitCode code = ExitCode::Fine);

} // namespace playbench::cli

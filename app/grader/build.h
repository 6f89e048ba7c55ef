#pragma once

#include <string>
#include <vector>

#include "grader/compiler_messages.h"
#include "grader/programs.h"
#include "grader/tools.h"

namespace bitqueens::check {

/// A program that is built for recording has these files for its streams, since gdb needs its own.
inline constexpr const char* kRecordedInput = "recorded.input";
inline constexpr const char* kRecordedOutput = "recorded.output";

/// A program, built in a scratch folder from copies of its files.
class Build {
public:
    enum class Purpose { Checking, Recording };

    /// Throws a Cause if the program cannot be read, or the tool is to blame for a failure.
    Build(const Program& program, const Tool& tool, bool asFunction, StopFlag stop,
          Purpose purpose = Purpose::Checking);

    Language language() const { return language_; }

    /// Why it does not compile, if so.
    const Cause& error() const { return error_; }
    const Command& command() const { return command_; }
    const std::vector<Source>& sources() const { return sources_; }

    /// Builds it again with warnings and, if the compiler has them, run-time checks. Gives the
    /// compiler's messages.
    std::string rebuildForInspection();

private:
    void copySources(bool asFunction);
    Run compile(const Words& dialect, const Words& more) const;
    void compileInAnyDialect();
    void requireWorkingTool() const;

    Language language_;
    const Tool& tool_;
    StopFlag stop_;
    ScratchFolder folder_;
    /// The one with the entry point is first.
    std::vector<Source> sources_;
    Words options_;
    Words dialect_;
    Command command_;
    Cause error_;
};

}  // namespace bitqueens::check

// Finds the compilers and interpreters, and proves that they run.
#pragma once

#include <map>
#include <optional>
#include <variant>

#include "grader/languages.h"
#include "grader/run.h"

namespace bitqueens::check {

struct Tool {
    std::filesystem::path file;
    /// What the tool, and a program that it has built, need in order to run.
    Sandbox sandbox;
    /// Arguments for every build.
    Words options;
};

/// The tools of one check. Each is looked for when it is first needed.
class Toolbox {
public:
    /// Throws a Problem if programs cannot be confined and the settings ask for that, or if the
    /// compiler that they name is not there.
    Toolbox(const Settings& settings, StopFlag stop);

    /// Throws a Cause if there is none that works. That of an executable has no file.
    const Tool& toolFor(Language language);

    /// gdb, from beside that language's compiler or else from the usual places. Throws a Cause if
    /// there is none.
    Tool debuggerFor(Language language);

    /// Compiles <bits/stdc++.h> once for all later builds. If that fails they are only slower.
    void precompileHeader();

private:
    std::variant<Tool, Cause> find(Language language) const;

    StopFlag stop_;
    bool confined_;
    std::filesystem::path namedCompiler_;
    std::map<Language, std::variant<Tool, Cause>> tools_;
    ScratchFolder headers_;
};

/// Tries it, on a scratch file.
bool canConfine();

}  // namespace bitqueens::check

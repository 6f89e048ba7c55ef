#pragma once

#include "cli/cli_fixture.h"
#include "grader/checker.h"
#include "grader/system.h"
#include "io/files.h"

namespace bitqueens::check {

/// Puts an executable in the current folder that behaves as `name` says, and gives its file's name.
/// See tests/data/programs/by_name.cpp.
inline std::string programThat(const std::string& name) {
    std::string file = name + (kOnWindows ? ".exe" : "");
    std::filesystem::copy_file(BITQUEENS_BY_NAME, pathFromUtf8(file));
    return file;
}

/// The command `check`, on a system with confinement or without.
inline test::Outcome runCheckCommand(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"check", "--unconfined"});
    return test::runCli(arguments);
}

inline Report checkFile(const std::string& file, Settings settings = {}) {
    settings.mayRunUnconfined = true;
    std::vector<Problem> problems;
    const std::vector<Program> programs = findPrograms(std::vector{pathFromUtf8(file)}, problems);
    std::vector<Report> reports;
    EXPECT_FALSE(checkPrograms(programs, settings,
                               [&](const Report& report) { reports.push_back(report); }));
    return reports.at(0);
}

}  // namespace bitqueens::check

#pragma once

#include "check_fixture.h"
#include "grader/follow.h"

namespace bitqueens::check {

class Following : public test::InScratchFolder {
protected:
    static Program programOf(const std::string& name, const std::string& source) {
        test::putFile(name, source);
        std::vector<Problem> problems;
        return findPrograms(std::vector{pathFromUtf8(name)}, problems).at(0);
    }

    static std::shared_ptr<const tracer::Analysis> followed(const std::string& name,
                                                            const std::string& source,
                                                            const Board& board,
                                                            Task task = Task::Open) {
        return std::get<0>(followProgram(programOf(name, source), board,
                                         {.task = task, .mayRunUnconfined = true}, nullptr));
    }

    static test::Outcome trace(const std::string& name, const std::string& source,
                               std::vector<std::string> arguments) {
        programOf(name, source);
        arguments.insert(arguments.begin(), {"trace", "--unconfined", "--program", name});
        return test::runCli(arguments);
    }
};

inline std::vector<Path> placementsOf(const tracer::Analysis& analysis) {
    std::vector<Path> paths;
    for (const auto& node : analysis.tree.value().nodes) {
        if (!node.path.empty()) paths.push_back(node.path);
    }
    return paths;
}

inline std::string changed(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

inline const std::string kReadsBoard = "n = int(input())\nrows = [input() for _ in range(n)]\n";

}  // namespace bitqueens::check

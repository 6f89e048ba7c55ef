#pragma once

#include <atomic>
#include <istream>
#include <ostream>
#include <string>
#include <vector>

namespace bitqueens::cli {

enum class ExitStatus {
    Done = 0,
    NoSolution = 1,
    NotAllRight = 1,
    BadInput = 2,
    Interrupted = 130
};

/// Shared with the signal handler. A signal ends the process at once, even in a blocked read or
/// write, unless something is deferring it: then it only sets `requested`.
struct Interrupt {
    std::atomic<bool> requested = false;
    std::atomic<int> deferrals = 0;
};

/// For work that polls `requested`, and has something to tidy up before the process ends.
class DeferInterrupt {
public:
    explicit DeferInterrupt(Interrupt& interrupt) : interrupt_(interrupt) {
        ++interrupt_.deferrals;
    }
    DeferInterrupt(const DeferInterrupt&) = delete;
    DeferInterrupt& operator=(const DeferInterrupt&) = delete;
    ~DeferInterrupt() { --interrupt_.deferrals; }

private:
    Interrupt& interrupt_;
};

/// What is wrong with the input, gathered so that one run tells all of it.
using Problems = std::vector<std::string>;

/// The program's ties to the outside.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    Interrupt& interrupt;
    bool errIsTerminal = false;

    bool interrupted() const { return interrupt.requested; }
    void say(const std::string& message) const { err << "bitqueens-cli: " + message + '\n'; }

    /// An empty note is left unsaid.
    void note(const std::string& boardName, const std::string& text) const {
        if (!text.empty()) say(boardName + ": note: " + text);
    }

    ExitStatus refuse(const Problems& problems) const {
        for (const std::string& problem : problems) say(problem);
        return ExitStatus::BadInput;
    }
};

}  // namespace bitqueens::cli

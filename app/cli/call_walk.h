#pragma once

#include <bitqueens/search.h>

#include "cli/command.h"
#include "cli/progress.h"

namespace bitqueens::cli {

/// Goes from call to call of a search that may never end: it shows progress, lets out what has
/// been written so far, and gives up on an interrupt or once nobody reads the output.
class CallWalk {
public:
    CallWalk(const Input& input, Rules rules, const Console& console, std::ostream& out)
        : search_(input.board, rules),
          input_(input),
          console_(console),
          out_(out),
          progress_(console) {}

    bool next() {
        if (++calls_ % kCallsBetweenChecks == 0) {
            if (console_.interrupted() || !out_.flush()) return false;
            progress_.showCalls(input_.name, calls_);
        }
        return search_.nextCall();
    }

    const Search& search() const { return search_; }
    bool finished() const { return search_.instruction() == Instruction::Finish; }
    void clearProgress() { progress_.clear(); }

private:
    static constexpr Count kCallsBetweenChecks = 1 << 16;

    Search search_;
    const Input& input_;
    const Console& console_;
    std::ostream& out_;
    ProgressLine progress_;
    Count calls_ = 0;
};

}  // namespace bitqueens::cli

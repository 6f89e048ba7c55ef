#include "grader/report.h"

namespace bitqueens::check {

Verdict verdictOf(Cause::Kind kind) {
    using enum Cause::Kind;
    switch (kind) {
        case None: break;
        case Unexplained:
        case KnownMistake:
        case AlwaysTheSame:
        case CountNotLast: return Verdict::Wrong;
        case OutOfTime:
        case Waits: return Verdict::TooSlow;
        case BadMemoryAccess:
        case DivisionByZero:
        case Failed:
        case OutOfMemory:
        case TooManyProcesses:
        case CannotStart: return Verdict::Crashed;
        case NoNumber:
        case WrongFile:
        case EndlessOutput: return Verdict::NoAnswer;
        case CompilerError:
        case LookalikeSign:
        case CompilerStopped: return Verdict::DoesNotCompile;
    }
    return Verdict::Right;
}

}  // namespace bitqueens::check

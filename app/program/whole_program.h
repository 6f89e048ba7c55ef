#pragma once

#include "program/listing.h"
#include "program/search_program.h"

namespace bitqueens {

// A typed expression for a real compiler or interpreter. Write reckons on 64 unsigned bits
// throughout, which neither language does unasked, so these add what it takes to agree with it.

/// `1 << n` becomes `1ULL << n`. It needs the type `Mask`.
std::string exactCpp(CodeBox box, const Expression& expression);

/// `ld << 1` becomes `u64(ld << 1)`, and `a & b == c` keeps C's meaning. It needs kPythonU64.
std::string exactPython(CodeBox box, const Expression& expression);

inline constexpr std::string_view kPythonU64 =
    "# Python's integers have no limit. This keeps the 64 bits that C++ would.\n"
    "def u64(x):\n"
    "    return x & 0xFFFFFFFFFFFFFFFF\n\n";

// The listing inside a whole program, as a student would hand it in.

/// What the program reads: n alone, or then its rows too, with `.` blocked and perhaps `Q` pinned.
enum class Task { OpenBoard, BlockedBoard, PinnedBoard };

Task taskOf(const Board& board);

/// The task's own files, without `.in` or `.out`.
const char* fileStemOf(Task task);

struct ProgramForm {
    Task task = Task::OpenBoard;
    /// In place of the task's files.
    bool usesStandardStreams = false;
    BitOrder bit0 = BitOrder::Right;
};

std::string wholeProgram(const Notation& notation, ProgramForm form, Fault fault = Fault::None);

enum class ProgramLanguage { Cpp, Python };

/// The same for a typed program. Wherever Write arrives at a count, the copy gives the same one.
std::string wholeProgram(const Notation& notation, ProgramForm form, const SearchProgram& program,
                         ProgramLanguage language);

}  // namespace bitqueens

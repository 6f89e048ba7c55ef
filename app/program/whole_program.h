#pragma once

#include "program/listing.h"
#include "program/search_program.h"

namespace bitqueens {

// The listing inside a whole program, as a student would hand it in.

/// What the program reads: n alone, or then its rows too, with `.` blocked and perhaps `Q` pinned.
enum class Task { OpenBoard, BlockedBoard, PinnedBoard };

Task taskOf(const Board& board);

/// The task's own files, without `.in` or `.out`.
const char* fileStemOf(Task task);

/// In the order in which they stand in the file, in either language.
enum class ProgramPart { Globals, Function, Input, Output };

struct ProgramForm {
    Task task = Task::OpenBoard;
    /// In place of the task's files.
    bool usesStandardStreams = false;
    BitOrder bit0 = BitOrder::Right;
    IntType maskType = kInt;
    /// Only that much of it.
    std::optional<ProgramPart> part;
};

std::string wholeProgram(const Notation& notation, ProgramForm form, Fault fault = Fault::None);

/// Of the program that reads a blocked board from the standard input.
SourceView sourceOf(ProgramPart part, const Notation& notation, BitOrder bit0);

enum class ProgramLanguage { Cpp, Python };

/// The same for a typed program. Wherever Write arrives at a count, the copy gives the same one.
std::string wholeProgram(const Notation& notation, ProgramForm form, const SearchProgram& program,
                         ProgramLanguage language);

}  // namespace bitqueens

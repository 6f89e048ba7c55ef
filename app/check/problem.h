#pragma once

#include <bitqueens/board_file.h>

#include <filesystem>
#include <string>
#include <system_error>

namespace bitqueens::check {

/// Why a check cannot go ahead. It is never the fault of the program under test.
struct Problem {
    enum class Kind {
        CannotRead,   ///< See `error`.
        CannotWrite,  ///< The same.
        NotAProgram,
        NoPrograms,      ///< The folder has none.
        NoCompiler,      ///< `path` is the program that needs it.
        NoPython,        ///< The same.
        NoSuchCompiler,  ///< The one that the user named.
        BrokenTool,      ///< It fails on a program that is known to be good, and says `text`.
        NoTests,         ///< The folder has no `.in` file.
        BadTest,         ///< See `readError`.
        SeveralBoards,   ///< In one test.
        TestHasPins,
        TestHasBlocks,  ///< In the open task.
    };

    Kind kind = Kind::CannotRead;
    std::filesystem::path path;
    std::error_code error;
    std::string text;
    ReadError readError;
};

}  // namespace bitqueens::check

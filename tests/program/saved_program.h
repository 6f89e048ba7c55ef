#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <random>

#include "program/notation.h"

namespace bitqueens::test {

/// A program as a student would use it: saved in a folder of its own, compiled, and run there.
class SavedProgram {
public:
    SavedProgram(ListingStyle style, const std::string& text, const std::string& options = "") {
        while (!std::filesystem::create_directory(folder_)) folder_ += "x";
        if (style == ListingStyle::Python) {
            std::ofstream(folder_ / "queens.py") << text;
            command_ = "\"" BITQUEENS_PYTHON "\" -S queens.py";
        } else {
            std::ofstream(folder_ / "queens.cpp") << text;
            EXPECT_TRUE(
                run("\"" BITQUEENS_CXX "\" " BITQUEENS_CXX_OPTIONS " queens.cpp " + options))
                << read("log");
            command_ = (std::filesystem::path(".") / "queens").string();
        }
    }
    SavedProgram(const SavedProgram&) = delete;
    SavedProgram& operator=(const SavedProgram&) = delete;
    ~SavedProgram() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }

    /// What it writes to queens.out, or what it says if it fails.
    std::string answerTo(const std::string& input, const char* answerFile = "queens.out") const {
        std::filesystem::remove(folder_ / answerFile);
        for (const char* name : {"queens.in", "mathgame.in"})
            std::ofstream(folder_ / name, std::ios::binary) << input;
        return read(run(command_ + " <queens.in") ? answerFile : "log");
    }

private:
    bool run(const std::string& command) const {
        const std::string line = "cd \"" + folder_.string() + "\" && " + command + " >log 2>&1";
        return std::system(line.c_str()) == 0;
    }

    std::string read(const char* name) const {
        std::ifstream in(folder_ / name);
        return {std::istreambuf_iterator<char>(in), {}};
    }

    /// Relative, since the shell of Windows may have no spelling for the rest of the path.
    std::filesystem::path folder_ = "program-" + std::to_string(std::random_device{}());
    std::string command_;
};

}  // namespace bitqueens::test

// The languages that programs may be written in.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace bitqueens::check {

enum class Language { Cpp, C, Python, Pascal, Executable };

using Words = std::vector<std::string>;

struct LanguageRules {
    Language language{};
    /// The first is the usual one.
    Words extensions;
    /// Files that are never a program, but that one may include.
    Words headers;
    /// The compilers or interpreters to look for, best first.
    Words tools;
    /// Arguments with which a working tool succeeds. Each line that it prints may be a path within
    /// its installation.
    Words probe;
    /// The arguments of every build, before the sources.
    Words options;
    /// Further arguments, tried in turn until the program builds.
    std::vector<Words> dialects;
    /// The same, for a build that reports the program's slips.
    std::vector<Words> inspections;
    /// A program that any working tool accepts.
    std::string goodProgram;
    /// What goes around the source where the task is a function.
    std::string beforeFunction;
    std::string afterFunction;
};

/// In the order of Language.
const std::vector<LanguageRules>& languageTable();
/// Not for an executable.
const LanguageRules& rulesOf(Language language);

/// By the extension alone.
std::optional<Language> languageByName(const std::filesystem::path& file);

}  // namespace bitqueens::check

// The names that lesson files use, in the order of their enums: never change one.
#pragma once

#include <array>

namespace bitqueens::lesson_names {

inline constexpr std::array kBitOrders = {"right", "left"};
inline constexpr std::array kFaults = {"none", "no-shifts", "no-rd", "no-brackets",
                                       "swapped-shifts"};
inline constexpr std::array kStepSizes = {"operator", "line", "queen", "solution"};
inline constexpr std::array kPanels = {"bits",  "workbench", "code",   "sentence",
                                       "stack", "tree",      "sandbox"};
inline constexpr std::array kTricks = {"number",     "and",          "or",
                                       "not",        "shift-left",   "shift-right",
                                       "lowest-bit", "clear-lowest", "all-ones"};
inline constexpr std::array kQuestions = {"pos", "p", "ld", "rd", "result"};
inline constexpr std::array kHoleNames = {"all",       "stop", "pos", "p",
                                          "cross-off", "row",  "ld",  "rd"};
inline constexpr std::array<char, 3> kCells = {'*', '.', 'Q'};

}  // namespace bitqueens::lesson_names

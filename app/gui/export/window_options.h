// The option table of bitqueens. It needs no Qt, so the generator of the man page can read it.
#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "board_io/board_file.h"
#include "io/message.h"
#include "io/option.h"

namespace bitqueens {

/// The help is in the current language. Choices are in the order of their enumerations.
inline std::vector<Option> windowOptions() {
    const OptionRules exporting{.needs = "--export"};
    return {
        {"--lang",
         {fmt::format("{}", fmt::join(kLanguages, "|")), {kLanguages.begin(), kLanguages.end()}},
         Msg::tr("The language of the window."),
         "Pictures and messages follow it. The default is the system's, unless the window has been "
         "set to another."},
        {"--export",
         {.name = "FILE", .completion = OptionValue::Completion::Files},
         Msg::tr("Writes a .png, .svg, .pdf or .gif and exits. It needs no display."),
         "The file is written whole or not at all. A GIF of the search is an animation."},
        {"--view",
         {"VIEW", {"search", "board", "heat"}},
         Msg::tr("What the picture shows: search (the default), board or heat."),
         "A heat map that is expected to take over 10 minutes is refused.",
         exporting},
        {"--call",
         {"K"},
         Msg::tr("The call that is shown, or at which a GIF starts, from 1."),
         "The default is 1.",
         exporting},
        {"--length",
         {"CALLS"},
         Msg::tr("How many calls a GIF shows. Without it: towards the next solution."),
         "It then has at most 100 steps.",
         exporting},
        {"--step",
         {"STEP", {"operator", "line", "queen", "solution"}},
         Msg::tr("A GIF’s step: operator, line, queen (the default) or solution."),
         "",
         exporting},
        {"--bit0",
         {"SIDE", {"right", "left"}},
         Msg::tr("The side of bit 0 in the picture: right (the default) or left."),
         "That side is tried first.",
         exporting},
        {"--blocked-char",
         {"CHARS"},
         Msg::tr("The characters that mean blocked in the exported board’s file."),
         "The default is the dot.",
         exporting},
        {"--queen-char",
         {"CHARS"},
         Msg::tr("The characters that mean a pinned queen in that file."),
         "The default is Q.",
         exporting},
        {"--read-as",
         {"READING", {kReadAsNames.begin(), kReadAsNames.end()}},
         Msg::tr("Settles a file that can be read in two ways: boards, cases, holes-0, holes-1 or "
                 "columns."),
         kReadAsDetails,
         exporting},
    };
}

}  // namespace bitqueens

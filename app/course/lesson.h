#pragma once

#include <bitqueens/board.h>
#include <bitqueens/search.h>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "course/question.h"
#include "program/search_program.h"
#include "program/trick.h"
#include "program/whole_program.h"

namespace bitqueens {

// A scene in which the student writes some lines of the program.

struct Writing {
    /// With none, the scene runs the lines that the student has written so far.
    CodeBoxes boxes;
    /// What some of those boxes hold at first: a wrong program to mend.
    std::map<CodeBox, std::string> start;

    bool operator==(const Writing&) const = default;
};

/// The taught program, which speaks of blocks only if it has to.
BoxTexts rightTexts(bool withBlocks);

/// The program as the scene opens. A box that is not to be written holds the student's own line if
/// they have one that serves, and otherwise `ours`.
BoxTexts textsAtStart(const Writing& writing, const BoxTexts& own, BoxTexts ours);

/// The scene that asks for that program to be mended, or for all of it if nothing differs from
/// ours.
Writing writingToMend(const BoxTexts& texts);

/// Plain UTF-8 text by language ("en", "zh_CN").
struct LocalizedText {
    std::map<std::string, std::string> byLanguage;

    /// In that language, or else in English, or else in any.
    std::string in(const std::string& language) const {
        for (const std::string& choice : {language, std::string("en")}) {
            if (const auto found = byLanguage.find(choice); found != byLanguage.end())
                return found->second;
        }
        return byLanguage.empty() ? std::string() : byLanguage.begin()->second;
    }

    bool operator==(const LocalizedText&) const = default;
};

/// The board is always shown, unless a trick takes its place.
enum class Panel { Bits, Workbench, Code, Sentence, Stack, Tree, Trick };
using Panels = std::set<Panel>;

struct LessonScene {
    LocalizedText title;
    LocalizedText text;
    Board board;
    Rules rules;
    /// Where the search stands as the scene opens.
    Position place;
    /// The scene's steps, each of `stepSize`, lead here. Without it the scene has none.
    std::optional<Position> until;
    StepSize stepSize = StepSize::Line;
    Panels panels;
    /// Used where `panels` holds it. The scene then has steps if `until` is its end, and is
    /// otherwise shown worked out.
    Trick trick;
    /// Asked after the steps. Its answer is worked out, never stored: see question.h.
    std::optional<Asked> question;
    /// In place of a question.
    std::optional<Writing> writing;
    /// What the code panel shows in place of the listing.
    std::optional<ProgramPart> part;

    bool showsTrick() const { return panels.contains(Panel::Trick); }
    bool stepsThroughTrick() const { return showsTrick() && until == kEndOfTrick; }
    bool asksToWrite() const { return writing && !writing->boxes.empty(); }

    bool operator==(const LessonScene&) const = default;
};

/// Nothing if the scene asks none, or one that has no answer.
std::optional<Question> questionOf(const LessonScene& scene);

struct Lesson {
    LocalizedText title;
    std::vector<LessonScene> scenes;

    bool operator==(const Lesson&) const = default;
};

}  // namespace bitqueens

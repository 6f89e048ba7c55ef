#pragma once

#include <bitqueens/search.h>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "question.h"
#include "sandbox.h"
#include "writing.h"

namespace bitqueens {

/// Plain UTF-8 text by language ("en", "zh_CN").
struct Words {
    std::map<std::string, std::string> byLanguage;

    /// In that language, or else in English, or else in any.
    std::string in(const std::string& language) const {
        for (const std::string& choice : {language, std::string("en")}) {
            if (const auto found = byLanguage.find(choice); found != byLanguage.end())
                return found->second;
        }
        return byLanguage.empty() ? std::string() : byLanguage.begin()->second;
    }

    bool operator==(const Words&) const = default;
};

/// The board is always shown, unless the sandbox takes its place.
enum class Panel { Bits, Workbench, Code, Sentence, Stack, Tree, Sandbox };
using Panels = std::set<Panel>;

struct LessonScene {
    Words title;
    Words text;
    Board board;
    Rules rules;
    /// Where the search stands as the scene opens.
    Position place;
    /// The scene's steps, each of `stepSize`, lead here. Without it the scene has none.
    std::optional<Position> until;
    StepSize stepSize = StepSize::Line;
    Panels panels;
    /// Used where `panels` holds the sandbox.
    Sandbox sandbox;
    /// Asked after the steps. Its answer is worked out, never stored: see question.h.
    std::optional<Asked> question;
    /// In place of a question.
    std::optional<Writing> writing;

    bool asksToWrite() const { return writing && !writing->holes.empty(); }

    bool operator==(const LessonScene&) const = default;
};

struct Lesson {
    Words title;
    std::vector<LessonScene> scenes;

    bool operator==(const Lesson&) const = default;
};

}  // namespace bitqueens

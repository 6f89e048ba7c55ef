#include "course/lesson.h"

#include "program/notation.h"
#include "program/presets.h"

namespace bitqueens {

BoxTexts rightTexts(bool withBlocks) {
    return textsOf(withBlocks ? Preset::Right : Preset::IgnoresBlocks);
}

BoxTexts textsAtStart(const Writing& writing, const BoxTexts& own, BoxTexts ours) {
    for (const CodeBox box : kBoxes) {
        const bool serves =
            !own[box].empty() && (mentions(own[box], "blocked") || !mentions(ours[box], "blocked"));
        if (serves) ours[box] = own[box];
        if (writing.boxes.contains(box)) ours[box].clear();
    }
    for (const auto& [box, text] : writing.start) ours[box] = text;
    return ours;
}

Writing writingToMend(const BoxTexts& texts) {
    Writing writing;
    for (const CodeBox box : kBoxes) {
        if (texts[box] == rightTexts(true)[box]) continue;
        writing.boxes.insert(box);
        writing.start[box] = texts[box];
    }
    if (writing.boxes.empty()) writing.boxes = everyBox();
    return writing;
}

std::optional<Question> questionOf(const LessonScene& scene) {
    if (!scene.question || scene.showsTrick() != (scene.question == Asked::Result))
        return std::nullopt;
    if (scene.showsTrick()) return questionOn(scene.trick);
    Search from(scene.board, scene.rules);
    from.jumpTo(scene.until.value_or(scene.place));
    return nextQuestion(from, *scene.question);
}

}  // namespace bitqueens

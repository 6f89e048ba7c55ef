#include "lesson_file.h"

namespace bitqueens {
namespace {

using enum LessonError::Cause;

std::optional<LessonError::Cause> whyUnanswerable(const LessonScene& scene, const Search& from) {
    const bool showsSandbox = scene.panels.contains(Panel::Sandbox);
    if (scene.question == Asked::Result)
        return showsSandbox ? std::nullopt : std::optional(QuestionNeedsSandbox);
    if (showsSandbox) return QuestionBehindSandbox;
    if (scene.rules.fault != Fault::None) return QuestionOnBrokenRules;
    if (!nextQuestion(from, scene.question.value())) return QuestionAfterSearch;
    return std::nullopt;
}

}  // namespace

std::optional<LessonError> checkScene(const LessonScene& scene) {
    const bool doesMore = scene.question || scene.panels.contains(Panel::Sandbox) ||
                          scene.rules.fault != Fault::None || (scene.until && scene.asksToWrite());
    if (scene.writing && doesMore) return LessonError{.cause = WritingNotAlone, .field = "write"};
    Search start(scene.board, scene.rules);
    if (!start.jumpTo(scene.place)) return LessonError{.cause = NeverReached, .field = "place"};
    Search end = start;
    if (scene.until && !end.jumpTo(*scene.until))
        return LessonError{.cause = NeverReached, .field = "until"};
    if (end.isBefore(start)) return LessonError{.cause = UntilBeforePlace, .field = "until"};
    if (const auto cause = scene.question ? whyUnanswerable(scene, end) : std::nullopt)
        return LessonError{.cause = *cause, .field = "question"};
    return std::nullopt;
}

}  // namespace bitqueens

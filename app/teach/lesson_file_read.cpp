#include <bitqueens/instruction_names.h>

#include <algorithm>
#include <limits>

#include "lesson_file.h"
#include "lesson_file_names.h"
#include "lesson_json.h"

namespace bitqueens {
namespace {

using namespace lesson_json;
using namespace lesson_names;
using enum LessonError::Cause;

Words wordsOf(const std::optional<Field>& field) {
    Words words;
    if (!field) return words;
    if (!field->json().is_object()) field->refuse(ExpectedObject);
    for (const auto& item : field->json().items())
        words.byLanguage[item.key()] = field->at(item.key()).text();
    return words;
}

Board boardOf(const Field& field) {
    if (!field.json().is_array() || field.json().empty() || std::ssize(field.json()) > kMaxSize)
        return Board(field.number(1, kMaxSize));
    const std::vector<Field> rows = field.list();
    Board board(static_cast<int>(rows.size()));
    for (int row = 0; row < board.size(); ++row) {
        const std::string squares = rows[row].text();
        if (squares.size() != rows.size()) rows[row].refuse(BadRow, std::to_string(rows.size()));
        for (int column = 0; column < board.size(); ++column) {
            const auto cell = std::ranges::find(kCells, squares[column]) - kCells.begin();
            if (cell == std::ssize(kCells)) rows[row].refuse(BadRow, std::to_string(rows.size()));
            board.set({row, column}, static_cast<Cell>(cell));
        }
    }
    return board;
}

Position positionOf(const Field& field, int size) {
    field.allowOnly({"path", "after"});
    std::vector<std::string_view> names(static_cast<std::size_t>(Instruction::Finish) + 1);
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = nameOf(static_cast<Instruction>(i));
    Position position{.instruction = field.at("after").oneOf<Instruction>(names)};
    for (const Field& column : field.at("path").list())
        position.path.push_back(column.number(1, size) - 1);
    return position;
}

Mask bitsOf(const Field& field, int fewest, int most) {
    const std::string digits = field.text();
    if (std::ssize(digits) < fewest || std::ssize(digits) > most ||
        digits.find_first_not_of("01") != std::string::npos) {
        field.refuse(BadBits,
                     std::to_string(fewest) + (most > fewest ? "–" + std::to_string(most) : ""));
    }
    return std::stoull(digits, nullptr, 2);
}

Sandbox sandboxOf(const Field& field) {
    field.allowOnly({"trick", "x", "y", "n"});
    Sandbox sandbox{.trick = field.at("trick").oneOf<Trick>(kTricks),
                    .x = bitsOf(field.at("x"), 2, Sandbox::kWidest),
                    .y = 0,
                    .n = 1};
    sandbox.width = static_cast<int>(field.at("x").text().size());
    if (const auto y = field.find("y")) sandbox.y = bitsOf(*y, sandbox.width, sandbox.width);
    if (const auto n = field.find("n")) sandbox.n = n->number(0, sandbox.width);
    return sandbox;
}

Writing writingOf(const Field& field) {
    field.allowOnly({"holes", "start"});
    Writing writing;
    for (const Field& hole : field.at("holes").list())
        writing.holes.insert(hole.oneOf<Hole>(kHoleNames));
    const std::optional<Field> start = field.find("start");
    if (!start) return writing;
    if (!start->json().is_object()) start->refuse(ExpectedObject);
    for (const auto& item : start->json().items()) {
        const Field line = start->at(item.key());
        const auto hole =
            static_cast<Hole>(std::ranges::find(kHoleNames, item.key()) - kHoleNames.begin());
        if (!writing.holes.contains(hole)) line.refuse(UnknownField);
        const std::string text = line.text();
        if (text.size() > Expression::kLongest || text.find_first_of("\r\n") != std::string::npos)
            line.refuse(BadCode, std::to_string(Expression::kLongest));
        writing.start[hole] = text;
    }
    return writing;
}

LessonScene sceneOf(const Field& field) {
    field.allowOnly({"title", "text", "board", "bit0", "fault", "place", "until", "step", "panels",
                     "sandbox", "question", "write"});
    LessonScene scene;
    scene.title = wordsOf(field.find("title"));
    scene.text = wordsOf(field.find("text"));
    scene.board = boardOf(field.at("board"));
    if (const auto bit0 = field.find("bit0")) scene.rules.bit0 = bit0->oneOf<BitOrder>(kBitOrders);
    if (const auto fault = field.find("fault")) scene.rules.fault = fault->oneOf<Fault>(kFaults);
    if (const auto place = field.find("place"))
        scene.place = positionOf(*place, scene.board.size());
    if (const auto until = field.find("until"))
        scene.until = positionOf(*until, scene.board.size());
    if (const auto step = field.find("step")) scene.stepSize = step->oneOf<StepSize>(kStepSizes);
    for (const Field& panel : field.at("panels").list())
        scene.panels.insert(panel.oneOf<Panel>(kPanels));
    if (const auto sandbox = field.find("sandbox")) scene.sandbox = sandboxOf(*sandbox);
    if (const auto asked = field.find("question")) scene.question = asked->oneOf<Asked>(kQuestions);
    if (const auto write = field.find("write")) scene.writing = writingOf(*write);
    return scene;
}

Lesson lessonOf(const Field& root, int mostScenes) {
    // The version comes first: a newer file may differ in everything else.
    const auto version = root.find("bitqueens-lesson");
    if (!version) throw Refusal({.cause = NotALesson});
    if (version->json().is_number() && version->json().get<double>() > kLessonVersion)
        throw Refusal({.cause = NewerVersion, .found = version->json().dump()});
    version->number(1, kLessonVersion);
    root.allowOnly({"bitqueens-lesson", "title", "scenes"});

    Lesson lesson{.title = wordsOf(root.find("title"))};
    const Field scenes = root.at("scenes");
    if (std::ssize(scenes.json()) > mostScenes) scenes.refuse(TooManyScenes);
    for (const Field& item : scenes.list()) {
        const int number = static_cast<int>(lesson.scenes.size()) + 1;
        lesson.scenes.push_back(sceneOf(Field(item.json(), number, {})));
        if (std::optional<LessonError> error = checkScene(lesson.scenes.back())) {
            error->scene = number;
            throw Refusal(*error);
        }
    }
    if (lesson.scenes.empty()) scenes.refuse(NoScenes);
    return lesson;
}

std::variant<Lesson, LessonError> lessonIn(std::string_view bytes, int mostScenes) {
    try {
        const Json root = parse(bytes);
        return lessonOf(Field(root, 0, {}), mostScenes);
    } catch (const Refusal& refusal) {
        return refusal.error;
    }
}

}  // namespace

std::variant<Lesson, LessonError> readLesson(std::string_view bytes) {
    if (bytes.size() > kLargestLesson) return LessonError{.cause = TooLarge};
    return lessonIn(bytes, kMostScenes);
}

std::variant<Lesson, LessonError> readLessonOfAnySize(std::string_view bytes) {
    return lessonIn(bytes, std::numeric_limits<int>::max());
}

}  // namespace bitqueens

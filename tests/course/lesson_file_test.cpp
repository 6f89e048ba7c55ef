#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "course/lesson_file.h"
#include "support/random_boards.h"

namespace bitqueens::test {
namespace {

using enum LessonError::Cause;

std::string frozenFile() {
    std::ostringstream bytes;
    const auto data = std::filesystem::path(BITQUEENS_TEST_DATA);
    bytes << std::ifstream(data / "version-1.bqlesson").rdbuf();
    return bytes.str();
}

Lesson lessonIn(std::string_view bytes) {
    return std::get<Lesson>(readLesson(bytes));
}

LessonError errorIn(std::string_view bytes) {
    return std::get<LessonError>(readLesson(bytes));
}

std::string withScenes(const std::string& scenes) {
    return R"({"bitqueens-lesson": 1, "scenes": [)" + scenes + "]}";
}

LessonScene randomScene(const Board& board, Random& random) {
    LessonScene scene{.board = board};
    if (pick(random, 0, 1) == 1) scene.title = {{{"en", "\"a\" \\ b\n"}, {"zh_CN", "回溯"}}};
    scene.text = {{{"en", std::to_string(random())}}};
    scene.rules = {static_cast<BitOrder>(pick(random, 0, 1)),
                   static_cast<Fault>(std::max(0, pick(random, -4, 4)))};
    Search search(board, scene.rules);
    for (int i = pick(random, 0, 200); i > 0; --i) search.forward();
    scene.place = search.position();
    for (int i = pick(random, 0, 50); i > 0; --i) search.forward();
    if (pick(random, 0, 1) == 1) scene.until = search.position();
    scene.stepSize = static_cast<StepSize>(pick(random, 0, 3));
    for (int i = pick(random, 0, 4); i > 0; --i)
        scene.panels.insert(static_cast<Panel>(pick(random, 0, 6)));
    const IntType type{8 << pick(random, 0, 3), pick(random, 0, 1) == 0};
    scene.trick = {"x & y // \"一\"\n",
                   type,
                   {{"x", type.convert(Mask{random()} * random())}},
                   {{16, "x"}},
                   4 * pick(random, 0, 2)};
    if (pick(random, 0, 3) == 0)
        scene.trick.goal = {"x << i", 3, pick(random, 0, 1) == 0 ? "" : "i < 8"};
    scene.question = static_cast<Asked>(pick(random, 0, 4));
    if (checkScene(scene)) scene.question.reset();
    return scene;
}

TEST(LessonFile, ReadsBackWhatItWrites) {
    forRandomBoards(100, [](const Board& board, Random& random) {
        const Lesson lesson{.title = {{{"fr", "Leçon"}}},
                            .scenes = {randomScene(board, random), randomScene(board, random)}};
        EXPECT_TRUE(lessonIn(writeLesson(lesson)) == lesson) << writeLesson(lesson);
    });
}

TEST(LessonFile, OnlyAWritingSceneNeedsVersionTwo) {
    Lesson lesson{.scenes = {{.board = Board(4)}}};
    EXPECT_NE(writeLesson(lesson).find(R"("bitqueens-lesson": 1)"), std::string::npos);
    lesson.scenes[0].writing =
        Writing{{CodeBox::Ld, CodeBox::CrossOff}, {{CodeBox::Ld, "ld | p << 1"}}};
    EXPECT_NE(writeLesson(lesson).find(R"("bitqueens-lesson": 2)"), std::string::npos);
    EXPECT_TRUE(std::get<Lesson>(readLesson(writeLesson(lesson))) == lesson);
}

TEST(LessonFile, ABadWritingSceneIsNamed) {
    const auto errorOf = [](const std::string& fields) {
        return std::get<LessonError>(readLesson(
            R"({"bitqueens-lesson": 2, "scenes": [{"board": 4, "panels": [], )" + fields + "}]}"));
    };
    using enum LessonError::Cause;
    EXPECT_EQ(errorOf(R"("write": {"holes": ["left"]})").cause, UnknownName);
    EXPECT_EQ(errorOf(R"("write": {"holes": ["p"], "start": {"ld": "0"}})").field,
              "write.start.ld");
    EXPECT_EQ(errorOf(R"("write": {"holes": ["p"], "start": {"p": "0\n1"}})").cause, BadCode);
    EXPECT_EQ(errorOf(R"("write": {"holes": ["p"]}, "question": "p")").cause, WritingNotAlone);
}

TEST(LessonFile, VersionOneKeepsItsMeaning) {
    const Lesson lesson = lessonIn(frozenFile());
    const auto& scenes = lesson.scenes;
    ASSERT_EQ(scenes.size(), 18U);
    EXPECT_EQ(lesson.title.in("zh_CN"), "位运算");
    EXPECT_TRUE(scenes[0] == LessonScene{.board = Board(4)});

    using enum Panel;
    LessonScene full{.title = {{{"en", "Blocked"}}},
                     .text = {{{"en", "Two\nlines"}}},
                     .board = Board(4),
                     .rules = {.bit0 = BitOrder::Left},
                     .place = {{1}, Instruction::LowestBit},
                     .until = Position{{1, 3}, Instruction::Enter},
                     .stepSize = StepSize::Operator,
                     .panels = {Bits, Workbench, Code, Sentence, Stack, Tree},
                     .question = Asked::Pos};
    full.board.set({0, 1}, Cell::Pinned);
    full.board.set({2, 3}, Cell::Blocked);
    EXPECT_TRUE(scenes[1] == full);

    std::size_t at = 2;
    for (const Fault fault :
         {Fault::NoShifts, Fault::NoRd, Fault::NoBrackets, Fault::SwappedShifts})
        EXPECT_EQ(scenes[at++].rules.fault, fault);
    EXPECT_EQ(scenes[3].stepSize, StepSize::Queen);
    EXPECT_EQ(scenes[4].stepSize, StepSize::Solution);
    for (const Asked asked : {Asked::P, Asked::Ld, Asked::Rd})
        EXPECT_EQ(scenes[at++].question, asked);
    for (const std::string expression :
         {"x", "x & y", "x | y", "~x", "x << 1", "x >> 1", "x & -x", "x & (x - 1)", "(1 << n) - 1"})
        EXPECT_EQ(scenes[at++].trick.code, expression);
    EXPECT_EQ(scenes[10].trick.switches, 5);
    EXPECT_EQ(questionOn(scenes[10].trick)->answer, 0b01000U);
    EXPECT_EQ(questionOn(scenes[17].trick)->answer, 0b0111U);
}

TEST(LessonFile, AcceptsWhatNotepadSaves) {
    std::string bytes = "\xEF\xBB\xBF";
    for (const char byte : frozenFile()) bytes += byte == '\n' ? "\r\n" : std::string(1, byte);
    EXPECT_TRUE(lessonIn(bytes) == lessonIn(frozenFile()));
}

TEST(LessonFile, BadSyntaxGivesLineAndColumn) {
    const LessonError error = errorIn("{\r\n\"回溯\": ?}");
    EXPECT_EQ(std::tuple(error.cause, error.line, error.column), std::tuple(Syntax, 2, 7));
    for (const char* bytes : {"", "{\"a\": \"\xBB\xD8\"}", "{} {}", "[1e999]"})
        EXPECT_EQ(errorIn(bytes).cause, Syntax) << bytes;
}

TEST(LessonFile, RefusesWholeFiles) {
    EXPECT_EQ(errorIn("[1]").cause, NotALesson);
    EXPECT_EQ(errorIn("8").cause, NotALesson);
    EXPECT_EQ(errorIn(R"({"bitqueens-lesson": 5, "acts": 1})").cause, NewerVersion);
    EXPECT_EQ(errorIn(R"({"bitqueens-lesson": "1"})").cause, ExpectedNumber);
    EXPECT_EQ(errorIn(withScenes("")).cause, NoScenes);
    EXPECT_EQ(errorIn(std::string(1'000'000, '[')).cause, TooDeep);
    EXPECT_EQ(errorIn(std::string(kLargestLesson + 1, ' ')).cause, TooLarge);
    std::string many = "{}";
    for (int i = 0; i < kMostScenes; ++i) many += ",{}";
    EXPECT_EQ(errorIn(withScenes(many)).cause, TooManyScenes);
}

TEST(LessonFile, ABadSceneGivesItsNumberAndField) {
    // A field that is given twice has its last value.
    const std::vector<std::tuple<std::string, LessonError::Cause, std::string>> cases = {
        {R"("qestion": "p")", UnknownField, "qestion"},
        {R"("text": "hello")", ExpectedObject, "text"},
        {R"("text": {"en": 1})", ExpectedText, "text.en"},
        {R"("board": 65)", ExpectedNumber, "board"},
        {R"("board": 4294967300)", ExpectedNumber, "board"},
        {R"("board": ["**", "*"])", BadRow, "board"},
        {R"("board": ["**", "*#"])", BadRow, "board"},
        {R"("panels": "bits")", ExpectedList, "panels"},
        {R"("panels": ["bots"])", UnknownName, "panels"},
        {R"("place": {"path": []})", MissingField, "place.after"},
        {R"("place": {"path": [0], "after": "enter"})", ExpectedNumber, "place.path"},
        {R"("place": {"path": [1, 2], "after": "enter"})", NeverReached, "place"},
        {R"("until": {"path": [2, 4, 1, 3, 1], "after": "enter"})", NeverReached, "until"},
        {R"("place": {"path": [1], "after": "enter"}, "until": {"path": [4], "after": "enter"})",
         UntilBeforePlace, "until"},
        {R"("sandbox": {"trick": "or", "x": "012"})", BadBits, "sandbox.x"},
        {R"("sandbox": {"trick": "or", "x": "01", "y": "011"})", BadBits, "sandbox.y"},
        {R"("fault": "no-rd", "question": "p")", QuestionOnBrokenRules, "question"},
        {R"("until": {"path": [], "after": "finish"}, "question": "p")", QuestionAfterSearch,
         "question"},
        {R"("trick": {"code": "x", "inputs": {"x": "1.5"}})", BadValue, "trick.inputs.x"},
        {R"("trick": {"code": "", "goal": {"like": "x &", "operators": 2}})", BadGoal,
         "trick.goal"},
        {R"("question": "result")", QuestionNeedsTrick, "question"},
        {R"("panels": ["sandbox"], "question": "p")", QuestionBehindTrick, "question"},
    };
    for (const auto& [fields, cause, field] : cases) {
        const LessonError error = errorIn(withScenes(
            R"({"board": 4, "panels": []}, {"board": 4, "panels": [], )" + fields + "}"));
        EXPECT_EQ(std::tuple(error.cause, error.scene, error.field), std::tuple(cause, 2, field))
            << fields;
    }
}

TEST(LessonFile, ADamagedFileIsRefusedOrPlayable) {
    const std::string whole = frozenFile();
    Random random(7);
    for (int round = 0; round < 300; ++round) {
        std::string bytes = whole;
        bytes[random() % bytes.size()] = static_cast<char>(pick(random, 0, 255));
        const auto result = readLesson(bytes);
        if (const auto* lesson = std::get_if<Lesson>(&result)) {
            EXPECT_TRUE(lessonIn(writeLesson(*lesson)) == *lesson) << bytes;
        }
    }
}

}  // namespace
}  // namespace bitqueens::test

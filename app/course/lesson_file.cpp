#include "course/lesson_file.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <limits>

#include "io/message.h"
#include "program/challenge.h"
#include "program/tokens.h"
#include "search/instruction.h"

namespace bitqueens::lesson_names {

// The names that lesson files use, in the order of their enums: never change one.
namespace {

inline constexpr std::array kBitOrders = {"right", "left"};
inline constexpr std::array kFaults = {"none", "no-shifts", "no-rd", "no-brackets",
                                       "swapped-shifts"};
inline constexpr std::array kStepSizes = {"operator", "line", "queen", "solution"};
inline constexpr std::array kPanels = {"bits",  "workbench", "code", "sentence",
                                       "stack", "tree",      "trick"};
/// Versions 1 and 2 have these nine tricks, by name, in a "sandbox".
inline constexpr std::array kSandboxTricks = {"number",     "and",          "or",
                                              "not",        "shift-left",   "shift-right",
                                              "lowest-bit", "clear-lowest", "all-ones"};
inline constexpr std::array kSandboxCode = {
    "x", "x & y", "x | y", "~x", "x << 1", "x >> 1", "x & -x", "x & (x - 1)", "(1 << n) - 1"};
inline constexpr std::array kTypes = {"int8",  "uint8",  "int16", "uint16",
                                      "int32", "uint32", "int64", "uint64"};
inline constexpr std::array kQuestions = {"pos", "p", "ld", "rd", "result"};
inline constexpr std::array kBoxNames = {"all", "stop", "pos", "p", "cross-off", "row", "ld", "rd"};
inline constexpr std::array<char, 3> kCells = {'*', '.', 'Q'};

}  // namespace

}  // namespace bitqueens::lesson_names

namespace bitqueens::lesson_json {

// JSON as the lesson reader needs it: every fault is a LessonError that says where it is.
namespace {

using Json = nlohmann::json;

/// Carries the first error out to readLesson.
struct Refusal : std::exception {
    explicit Refusal(LessonError why) : error(std::move(why)) {}
    LessonError error;
};

/// A JSON value that knows where it stands in the file. What it cannot give, it refuses.
class Field {
public:
    Field(const Json& json, int scene, std::string name)
        : json_(&json), scene_(scene), name_(std::move(name)) {}

    const Json& json() const { return *json_; }

    [[noreturn]] void refuse(LessonError::Cause cause, std::string expected = {}) const;
    /// A misspelt field would otherwise be dropped without a word.
    void allowOnly(std::initializer_list<std::string_view> keys) const;

    std::optional<Field> find(const std::string& key) const;
    Field at(const std::string& key) const;
    std::vector<Field> list() const;
    std::string text() const;
    int number(int low, int high) const;

    template <class Enum>
    Enum oneOf(const auto& names) const {
        std::string choices;
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (json_->is_string() && text() == names[i]) return static_cast<Enum>(i);
            choices.append(i > 0 ? ", " : "").append(names[i]);
        }
        refuse(LessonError::Cause::UnknownName, choices);
    }

private:
    Field member(const std::string& key, const Json& value) const;

    const Json* json_;
    int scene_;
    std::string name_;
};

using enum LessonError::Cause;

constexpr int kDeepestNesting = 16;

bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

std::string excerptOf(std::string_view text) {
    constexpr std::size_t kLongest = 70;
    std::string excerpt;
    for (const char byte : text) {
        if (excerpt.size() >= kLongest && startsCharacter(byte)) return excerpt + "…";
        excerpt += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
    return excerpt;
}

/// A first pass that builds nothing. It finds where the syntax fails, and stops at nesting that
/// would overflow the stack later on.
class SyntaxCheck : public nlohmann::json_sax<Json> {
public:
    explicit SyntaxCheck(std::string_view bytes) : bytes_(bytes) {}

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool key(string_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return nest(+1); }
    bool end_object() override { return nest(-1); }
    bool start_array(std::size_t /*size*/) override { return nest(+1); }
    bool end_array() override { return nest(-1); }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/,
                     const Json::exception& /*why*/) override {
        LessonError error{.cause = Syntax, .line = 1, .column = 1};
        for (const char byte : bytes_.substr(0, std::max<std::size_t>(bytesRead, 1) - 1)) {
            error.line += byte == '\n' ? 1 : 0;
            error.column = byte == '\n' ? 1 : error.column + (startsCharacter(byte) ? 1 : 0);
        }
        throw Refusal(error);
    }

private:
    bool nest(int change) {
        depth_ += change;
        if (depth_ > kDeepestNesting) throw Refusal({.cause = TooDeep});
        return true;
    }

    std::string_view bytes_;
    int depth_ = 0;
};

/// Throws a Refusal.
Json parse(std::string_view bytes) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
    SyntaxCheck check(bytes);
    Json::sax_parse(bytes, &check);
    return Json::parse(bytes);
}

void Field::refuse(LessonError::Cause cause, std::string expected) const {
    throw Refusal({.cause = cause,
                   .scene = scene_,
                   .field = excerptOf(name_),
                   .found = excerptOf(json_->dump()),
                   .expected = std::move(expected)});
}

void Field::allowOnly(std::initializer_list<std::string_view> keys) const {
    if (!json_->is_object()) refuse(ExpectedObject);
    for (const auto& item : json_->items()) {
        if (std::ranges::find(keys, item.key()) == keys.end())
            member(item.key(), item.value()).refuse(UnknownField);
    }
}

std::optional<Field> Field::find(const std::string& key) const {
    if (!json_->contains(key)) return std::nullopt;
    return member(key, json_->at(key));
}

Field Field::at(const std::string& key) const {
    if (!json_->contains(key)) member(key, Json()).refuse(MissingField);
    return member(key, json_->at(key));
}

std::vector<Field> Field::list() const {
    if (!json_->is_array()) refuse(ExpectedList);
    std::vector<Field> items;
    for (const Json& item : *json_) items.emplace_back(item, scene_, name_);
    return items;
}

std::string Field::text() const {
    if (!json_->is_string()) refuse(ExpectedText);
    return json_->get<std::string>();
}

int Field::number(int low, int high) const {
    if (!json_->is_number_integer() || json_->get<double>() < low || json_->get<double>() > high)
        refuse(ExpectedNumber, std::to_string(low) + "–" + std::to_string(high));
    return json_->get<int>();
}

Field Field::member(const std::string& key, const Json& value) const {
    return {value, scene_, name_.empty() ? key : name_ + "." + key};
}

}  // namespace

}  // namespace bitqueens::lesson_json

namespace bitqueens {
namespace {

using enum LessonError::Cause;

std::optional<LessonError::Cause> whyUnanswerable(const LessonScene& scene, const Search& from) {
    if (scene.question == Asked::Result)
        return scene.showsTrick() && questionOn(scene.trick) ? std::nullopt
                                                             : std::optional(QuestionNeedsTrick);
    if (scene.showsTrick()) return QuestionBehindTrick;
    if (scene.rules.fault != Fault::None) return QuestionOnBrokenRules;
    if (!nextQuestion(from, scene.question.value())) return QuestionAfterSearch;
    return std::nullopt;
}

}  // namespace

std::optional<LessonError> checkScene(const LessonScene& scene) {
    const bool doesMore = scene.question || scene.showsTrick() ||
                          scene.rules.fault != Fault::None || (scene.until && scene.asksToWrite());
    if (scene.writing && doesMore) return LessonError{.cause = WritingNotAlone, .field = "write"};
    if (scene.trick.goal && !isWellFormed(*scene.trick.goal, scene.trick.type))
        return LessonError{.cause = BadGoal, .field = "trick.goal"};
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

namespace {

using namespace lesson_json;
using namespace lesson_names;
using enum LessonError::Cause;

LocalizedText wordsOf(const std::optional<Field>& field) {
    LocalizedText words;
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

Trick sandboxOf(const Field& field) {
    field.allowOnly({"trick", "x", "y", "n"});
    Trick trick{
        .code = kSandboxCode.at(field.at("trick").oneOf<std::size_t>(kSandboxTricks)),
        .inputs = {{"x", bitsOf(field.at("x"), 2, Trick::kMostSwitches)}, {"y", 0}, {"n", 1}},
        .switches = static_cast<int>(field.at("x").text().size())};
    trick.type.bits = trick.switches > 8 ? 16 : 8;
    if (const auto y = field.find("y"))
        trick.inputs["y"] = bitsOf(*y, trick.switches, trick.switches);
    if (const auto n = field.find("n")) trick.inputs["n"] = n->number(0, trick.switches);
    return trick;
}

Trick trickOf(const Field& field) {
    field.allowOnly({"code", "type", "inputs", "by-width", "switches", "goal"});
    Trick trick{.code = field.at("code").text()};
    if (const auto type = field.find("type"))
        trick.type = IntType::named(kTypes.at(type->oneOf<std::size_t>(kTypes))).value();
    if (const auto switches = field.find("switches"))
        trick.switches = switches->number(2, std::min(trick.type.bits, Trick::kMostSwitches));
    for (const auto& [name, text] : wordsOf(field.find("inputs")).byLanguage) {
        // A variable that the code declares may be wider than the rest.
        const std::optional<Mask> value = readValue(text, {kMaxSize, text.starts_with('-')});
        if (!value) field.at("inputs").at(name).refuse(BadValue);
        trick.inputs[name] = *value;
    }
    if (const auto byWidth = field.find("by-width")) {
        byWidth->allowOnly({"8", "16", "32", "64"});
        for (const auto& [bits, code] : wordsOf(byWidth).byLanguage)
            trick.codeByWidth[std::stoi(bits)] = code;
    }
    if (const auto goal = field.find("goal")) {
        goal->allowOnly({"like", "operators", "given"});
        trick.goal = {goal->at("like").text(),
                      goal->at("operators").number(1, Goal::kMostOperators),
                      goal->find("given") ? goal->at("given").text() : ""};
        if (!isWellFormed(*trick.goal, trick.type)) goal->refuse(BadGoal);
    }
    return trick;
}

Writing writingOf(const Field& field) {
    field.allowOnly({"holes", "start"});
    Writing writing;
    for (const Field& box : field.at("holes").list())
        writing.boxes.insert(box.oneOf<CodeBox>(kBoxNames));
    const std::optional<Field> start = field.find("start");
    if (!start) return writing;
    if (!start->json().is_object()) start->refuse(ExpectedObject);
    for (const auto& item : start->json().items()) {
        const Field line = start->at(item.key());
        const auto box =
            static_cast<CodeBox>(std::ranges::find(kBoxNames, item.key()) - kBoxNames.begin());
        if (!writing.boxes.contains(box)) line.refuse(UnknownField);
        const std::string text = line.text();
        if (text.size() > kLongestBox || text.find_first_of("\r\n") != std::string::npos)
            line.refuse(BadCode, std::to_string(kLongestBox));
        writing.start[box] = text;
    }
    return writing;
}

LessonScene sceneOf(const Field& field) {
    field.allowOnly({"title", "text", "board", "bit0", "fault", "place", "until", "step", "panels",
                     "sandbox", "trick", "question", "write"});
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
        scene.panels.insert(panel.json() == "sandbox" ? Panel::Trick : panel.oneOf<Panel>(kPanels));
    if (const auto trick = field.find("trick")) {
        scene.trick = trickOf(*trick);
    } else if (const auto sandbox = field.find("sandbox")) {
        scene.trick = sandboxOf(*sandbox);
    } else if (scene.showsTrick()) {
        scene.trick = {
            .code = "x & y", .inputs = {{"x", 0b01101100}, {"y", 0b00111010}}, .switches = 8};
    }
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

namespace {

using OrderedJson = nlohmann::ordered_json;
using namespace lesson_names;

auto nameIn(const auto& names, auto value) {
    return names.at(static_cast<std::size_t>(value));
}

OrderedJson jsonOf(const Board& board) {
    if (board == Board(board.size())) return board.size();
    std::vector<std::string> rows(board.size());
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column)
            rows[row] += nameIn(kCells, board.at({row, column}));
    }
    return rows;
}

OrderedJson jsonOf(Position position) {
    for (int& column : position.path) ++column;
    return {{"path", position.path}, {"after", nameOf(position.instruction)}};
}

OrderedJson jsonOf(const Trick& trick) {
    OrderedJson json = {{"code", trick.code}, {"type", trick.type.name()}};
    for (const auto& [name, value] : trick.inputs) json["inputs"][name] = trick.type.decimal(value);
    for (const auto& [bits, code] : trick.codeByWidth)
        json["by-width"][std::to_string(bits)] = code;
    if (trick.switches > 0) json["switches"] = trick.switches;
    if (trick.goal)
        json["goal"] = {{"like", trick.goal->reference}, {"operators", trick.goal->mostOperators}};
    if (trick.goal && !trick.goal->given.empty()) json["goal"]["given"] = trick.goal->given;
    return json;
}

OrderedJson jsonOf(const Writing& writing) {
    OrderedJson json = {{"holes", OrderedJson::array()}};
    for (const CodeBox box : writing.boxes) json["holes"].push_back(nameIn(kBoxNames, box));
    for (const auto& [box, text] : writing.start) json["start"][nameIn(kBoxNames, box)] = text;
    return json;
}

bool hasTrick(const LessonScene& scene) {
    return scene.showsTrick() || scene.trick != Trick();
}

OrderedJson jsonOf(const LessonScene& scene) {
    OrderedJson json = {{"title", scene.title.byLanguage},
                        {"text", scene.text.byLanguage},
                        {"board", jsonOf(scene.board)}};
    if (scene.rules.bit0 != BitOrder::Right) json["bit0"] = nameIn(kBitOrders, scene.rules.bit0);
    if (scene.rules.fault != Fault::None) json["fault"] = nameIn(kFaults, scene.rules.fault);
    json["place"] = jsonOf(scene.place);
    if (scene.until) json["until"] = jsonOf(*scene.until);
    json["step"] = nameIn(kStepSizes, scene.stepSize);
    json["panels"] = OrderedJson::array();
    for (const Panel panel : scene.panels) json["panels"].push_back(nameIn(kPanels, panel));
    if (hasTrick(scene)) json["trick"] = jsonOf(scene.trick);
    if (scene.question) json["question"] = nameIn(kQuestions, *scene.question);
    if (scene.writing) json["write"] = jsonOf(*scene.writing);
    return json;
}

}  // namespace

std::string writeLesson(const Lesson& lesson) {
    const bool writes = std::ranges::any_of(
        lesson.scenes, [](const LessonScene& scene) { return scene.writing.has_value(); });
    OrderedJson json = {{"bitqueens-lesson", std::ranges::any_of(lesson.scenes, hasTrick) ? 3
                                             : writes                                     ? 2
                                                                                          : 1},
                        {"title", lesson.title.byLanguage},
                        {"scenes", OrderedJson::array()}};
    for (const LessonScene& scene : lesson.scenes) json["scenes"].push_back(jsonOf(scene));
    return json.dump(2, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

namespace {

std::string causeOf(const LessonError& error) {
    const std::string& found = error.found;
    const std::string& expected = error.expected;
    using enum LessonError::Cause;
    switch (error.cause) {
        case TooLarge:
            return formatted(Msg::tr("A lesson may take at most {0} MB."), kLargestLesson >> 20);
        case TooDeep: return Msg::tr("The brackets nest too deeply for a lesson.");
        case Syntax: return Msg::tr("This is not valid JSON in UTF-8.");
        case NotALesson: return Msg::tr("This is not a BitQueens lesson.");
        case NewerVersion:
            return formatted(
                Msg::tr("This lesson is in format {0}, which needs a newer BitQueens."), found);
        case NoScenes: return Msg::tr("A lesson needs at least one scene.");
        case TooManyScenes:
            return formatted(Msg::tr("A lesson may have at most {0} scenes."), kMostScenes);
        case MissingField: return Msg::tr("This field is missing.");
        case UnknownField: return Msg::tr("There is no such field. Check its spelling.");
        case ExpectedObject:
            return formatted(Msg::tr("Expected fields in {{ }}, but found {0}."), found);
        case ExpectedList:
            return formatted(Msg::tr("Expected a list in [ ], but found {0}."), found);
        case ExpectedText:
            return formatted(Msg::tr("Expected text in quotes, but found {0}."), found);
        case ExpectedNumber:
            return formatted(Msg::tr("Expected a whole number ({0}), but found {1}."), expected,
                             found);
        case UnknownName:
            return formatted(Msg::tr("Found {0}, but expected one of: {1}."), found, expected);
        case BadRow:
            return formatted(Msg::tr("The row {0} must have {1} squares, each * or . or Q."), found,
                             expected);
        case BadBits:
            return formatted(Msg::tr("Expected {0} binary digits, but found {1}."), expected,
                             found);
        case NeverReached: return Msg::tr("The search of this board never comes to that place.");
        case UntilBeforePlace: return Msg::tr("The steps would end before the scene starts.");
        case QuestionOnBrokenRules: return Msg::tr("A broken search cannot have a question.");
        case QuestionAfterSearch: return Msg::tr("The search ends before the question comes up.");
        case QuestionNeedsTrick:
            return Msg::tr("This question needs a trick that comes to a result.");
        case BadCode:
            return formatted(Msg::tr("Expected one line of up to {0} characters, but found {1}."),
                             expected, found);
        case WritingNotAlone:
            return Msg::tr(
                "A scene with lines to write cannot also have a question, steps, a trick or a "
                "broken search.");
        case QuestionBehindTrick:
            return Msg::tr("This question needs the board, but the trick takes its place.");
        case BadValue:
            return formatted(
                Msg::tr("Expected a number such as 108, 0x6C or 0b1101100, but found {0}."), found);
        case BadGoal:
            return Msg::tr("A challenge’s code must make sense, and have no loop and no if.");
    }
    return {};
}

}  // namespace

std::string messageOf(const LessonError& error) {
    std::string cause = causeOf(error);
    if (error.line > 0)
        return formatted(Msg::tr("Line {0}, column {1}: {2}"), error.line, error.column, cause);
    if (error.scene > 0 && !error.field.empty())
        return formatted(Msg::tr("Scene {0}, field “{1}”: {2}"), error.scene, error.field, cause);
    if (error.scene > 0) return formatted(Msg::tr("Scene {0}: {1}"), error.scene, cause);
    if (!error.field.empty()) return formatted(Msg::tr("Field “{0}”: {1}"), error.field, cause);
    return cause;
}

}  // namespace bitqueens

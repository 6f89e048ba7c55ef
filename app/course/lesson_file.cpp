#include "course/lesson_file.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <limits>

#include "program/challenge.h"
#include "program/tokens.h"
#include "search/instruction.h"

namespace bitqueens {
namespace {

// The names that lesson files use, in the order of their enums: never change one.
constexpr std::array kBitOrders = {"right", "left"};
constexpr std::array kFaults = {"none", "no-shifts", "no-rd", "no-brackets", "swapped-shifts"};
constexpr std::array kStepSizes = {"operator", "line", "queen", "solution"};
constexpr std::array kPanels = {"bits", "workbench", "code", "sentence", "stack", "tree", "trick"};
/// Versions 1 and 2 have these nine tricks, by name, in a "sandbox".
constexpr std::array kSandboxTricks = {"number",     "and",          "or",
                                       "not",        "shift-left",   "shift-right",
                                       "lowest-bit", "clear-lowest", "all-ones"};
constexpr std::array kSandboxCode = {"x",      "x & y",  "x | y",       "~x",          "x << 1",
                                     "x >> 1", "x & -x", "x & (x - 1)", "(1 << n) - 1"};
constexpr std::array kTypes = {"int8",  "uint8",  "int16", "uint16",
                               "int32", "uint32", "int64", "uint64"};
constexpr std::array kQuestions = {"pos", "p", "ld", "rd", "result"};
constexpr std::array kBoxNames = {"all", "stop", "pos", "p", "cross-off", "row", "ld", "rd"};
constexpr std::array kProgramParts = {"globals", "function", "input", "output"};
constexpr std::array<char, 3> kCells = {'*', '.', 'Q'};

// JSON as the lesson reader needs it: every fault is a LessonError that says where it is.

using Json = nlohmann::json;

/// Carries the first error out to readLesson.
struct Refusal : std::exception {
    explicit Refusal(LessonError why) : error(std::move(why)) {}
    LessonError error;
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

/// A JSON value that knows where it stands in the file. What it cannot give, it refuses.
class Field {
public:
    Field(const Json& json, int scene, std::string name)
        : json_(&json), scene_(scene), name_(std::move(name)) {}

    const Json& json() const { return *json_; }

    [[noreturn]] void refuse(LessonError::Cause cause, std::string expected = {}) const {
        throw Refusal({.cause = cause,
                       .scene = scene_,
                       .field = excerptOf(name_),
                       .found = excerptOf(json_->dump()),
                       .expected = std::move(expected)});
    }

    /// A misspelt field would otherwise be dropped without a word.
    void allowOnly(std::initializer_list<std::string_view> keys) const {
        if (!json_->is_object()) refuse(ExpectedObject);
        for (const auto& item : json_->items()) {
            if (std::ranges::find(keys, item.key()) == keys.end())
                member(item.key(), item.value()).refuse(UnknownField);
        }
    }

    std::optional<Field> find(const std::string& key) const {
        if (!json_->contains(key)) return std::nullopt;
        return member(key, json_->at(key));
    }

    Field at(const std::string& key) const {
        if (!json_->contains(key)) member(key, Json()).refuse(MissingField);
        return member(key, json_->at(key));
    }

    std::vector<Field> list() const {
        if (!json_->is_array()) refuse(ExpectedList);
        std::vector<Field> items;
        for (const Json& item : *json_) items.emplace_back(item, scene_, name_);
        return items;
    }

    std::string text() const {
        if (!json_->is_string()) refuse(ExpectedText);
        return json_->get<std::string>();
    }

    int number(int low, int high) const {
        if (!json_->is_number_integer() || json_->get<double>() < low ||
            json_->get<double>() > high)
            refuse(ExpectedNumber, std::to_string(low) + "–" + std::to_string(high));
        return json_->get<int>();
    }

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
    Field member(const std::string& key, const Json& value) const {
        return {value, scene_, name_.empty() ? key : name_ + "." + key};
    }

    const Json* json_;
    int scene_;
    std::string name_;
};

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
    Position position{.instruction = field.at("after").oneOf<Instruction>(kInstructionNames)};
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
                     "sandbox", "trick", "question", "write", "program"});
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
    if (const auto part = field.find("program"))
        scene.part = part->oneOf<ProgramPart>(kProgramParts);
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

int firstVersionWith(const LessonScene& scene) {
    if (scene.part) return 4;
    if (hasTrick(scene)) return 3;
    return scene.writing ? 2 : 1;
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
    if (scene.part) json["program"] = nameIn(kProgramParts, *scene.part);
    return json;
}

}  // namespace

std::string writeLesson(const Lesson& lesson) {
    int version = 1;
    for (const LessonScene& scene : lesson.scenes)
        version = std::max(version, firstVersionWith(scene));
    OrderedJson json = {{"bitqueens-lesson", version},
                        {"title", lesson.title.byLanguage},
                        {"scenes", OrderedJson::array()}};
    for (const LessonScene& scene : lesson.scenes) json["scenes"].push_back(jsonOf(scene));
    return json.dump(2, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

}  // namespace bitqueens

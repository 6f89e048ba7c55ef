#include <bitqueens/instruction_names.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lesson_file.h"
#include "lesson_file_names.h"

namespace bitqueens {
namespace {

using Json = nlohmann::json;
using namespace lesson_names;
using enum LessonError::Cause;

constexpr int kDeepestNesting = 16;

/// Carries the first error out to readLesson.
struct Refusal : std::exception {
    explicit Refusal(LessonError why) : error(std::move(why)) {}
    LessonError error;
};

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

/// A JSON value that knows where it stands in the file.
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
        refuse(UnknownName, choices);
    }

private:
    Field member(const std::string& key, const Json& value) const {
        return {value, scene_, name_.empty() ? key : name_ + "." + key};
    }

    const Json* json_;
    int scene_;
    std::string name_;
};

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

LessonScene sceneOf(const Field& field) {
    field.allowOnly({"title", "text", "board", "bit0", "fault", "place", "until", "step", "panels",
                     "sandbox", "question"});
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
    return scene;
}

Lesson lessonOf(const Field& root) {
    // The version comes first: a newer file may differ in everything else.
    const auto version = root.find("bitqueens-lesson");
    if (!version) throw Refusal({.cause = NotALesson});
    if (version->json().is_number() && version->json().get<double>() > kLessonVersion)
        throw Refusal({.cause = NewerVersion, .found = version->json().dump()});
    version->number(1, kLessonVersion);
    root.allowOnly({"bitqueens-lesson", "title", "scenes"});

    Lesson lesson{.title = wordsOf(root.find("title"))};
    const Field scenes = root.at("scenes");
    if (std::ssize(scenes.json()) > kMostScenes) scenes.refuse(TooManyScenes);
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

}  // namespace

std::variant<Lesson, LessonError> readLesson(std::string_view bytes) {
    if (bytes.size() > kLargestLesson) return LessonError{.cause = TooLarge};
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
    try {
        SyntaxCheck check(bytes);
        Json::sax_parse(bytes, &check);
        const Json root = Json::parse(bytes);
        return lessonOf(Field(root, 0, {}));
    } catch (const Refusal& refusal) {
        return refusal.error;
    }
}

}  // namespace bitqueens

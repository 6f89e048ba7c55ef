#include <bitqueens/instruction_names.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lesson_file.h"
#include "lesson_file_names.h"

namespace bitqueens {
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

OrderedJson jsonOf(const Sandbox& sandbox) {
    const auto digitsOf = [&](Mask mask) {
        std::string digits;
        for (int i = sandbox.width - 1; i >= 0; --i) digits += (mask & bitAt(i)) != 0 ? '1' : '0';
        return digits;
    };
    return {{"trick", nameIn(kTricks, sandbox.trick)},
            {"x", digitsOf(sandbox.x)},
            {"y", digitsOf(sandbox.y)},
            {"n", std::min(sandbox.n, sandbox.width)}};
}

OrderedJson jsonOf(const Writing& writing) {
    OrderedJson json = {{"holes", OrderedJson::array()}};
    for (const Hole hole : writing.holes) json["holes"].push_back(nameIn(kHoleNames, hole));
    for (const auto& [hole, text] : writing.start) json["start"][nameIn(kHoleNames, hole)] = text;
    return json;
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
    if (scene.panels.contains(Panel::Sandbox) || scene.sandbox != Sandbox())
        json["sandbox"] = jsonOf(scene.sandbox);
    if (scene.question) json["question"] = nameIn(kQuestions, *scene.question);
    if (scene.writing) json["write"] = jsonOf(*scene.writing);
    return json;
}

}  // namespace

std::string writeLesson(const Lesson& lesson) {
    const bool writes = std::ranges::any_of(
        lesson.scenes, [](const LessonScene& scene) { return scene.writing.has_value(); });
    OrderedJson json = {{"bitqueens-lesson", writes ? kLessonVersion : 1},
                        {"title", lesson.title.byLanguage},
                        {"scenes", OrderedJson::array()}};
    for (const LessonScene& scene : lesson.scenes) json["scenes"].push_back(jsonOf(scene));
    return json.dump(2, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

}  // namespace bitqueens

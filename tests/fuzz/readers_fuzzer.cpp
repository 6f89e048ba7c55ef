// Any bytes give a result that can be written and read again, or an error that can be shown.
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "board_io/board_file.h"
#include "course/lesson_file.h"
#include "program/challenge.h"
#include "program/interpreter.h"
#include "program/presets.h"
#include "program/syntax_sentences.h"
#include "program/typed_execution.h"
#include "program/whole_program.h"

namespace bitqueens {
namespace {

void require(bool holds) {
    if (!holds) std::abort();
}

bool isShowable(const std::string& text) {
    return utf8::is_valid(text) &&
           std::ranges::none_of(text, [](unsigned char byte) { return byte < ' '; });
}

void checkBoards(std::string_view bytes, const ReadOptions& options) {
    const ReadResult result = readBoards(bytes, options);
    if (const auto* error = std::get_if<ReadError>(&result)) {
        require(isShowable(error->text));
        for (const ReadOptions& reading : error->readings) require(isShowable(optionsFor(reading)));
        require(error->line > 0 || error->cause == ReadError::Cause::Empty ||
                error->cause == ReadError::Cause::NotText);
        return;
    }
    const auto& boards = std::get<std::vector<ReadBoard>>(result);
    require(!boards.empty());
    for (const ReadBoard& read : boards) {
        require(read.line > 0 && isShowable(read.title));
    }
    const auto again =
        std::get<std::vector<ReadBoard>>(readBoards(writeBoard(boards.back().board)));
    require(again.size() == 1 && again.front().board == boards.back().board);
}

void checkLesson(std::string_view bytes) {
    const auto result = readLesson(bytes);
    if (const auto* lesson = std::get_if<Lesson>(&result)) {
        const std::string written = writeLesson(*lesson);
        require(writeLesson(std::get<Lesson>(readLesson(written))) == written);
    }
}

void checkTrick(std::string_view bytes) {
    const Trick trick{std::string(bytes), {8 << bytes.size() % 4, bytes.size() % 3 == 0}};
    const auto parsed = parseTrick(bytes, trick.type);
    if (const auto* error = std::get_if<SyntaxError>(&parsed))
        return require(isShowable(describeSyntaxError(*error).headline) &&
                       error->place.start <= std::ssize(bytes));
    const std::unique_ptr<Execution> execution = executionOf(traceOf(trick))->clone();
    for (int step = 0; step < 50 && execution->forward(); ++step)
        require(!execution->snapshot({}).sentence.headline.empty());
    require(execution->jumpTo({{}, Instruction::Finish}) &&
            !execution->snapshot({}).source.lines.empty());
    judgeAnswer(std::get<SyntaxTree>(parsed), {"x & -x", 2}, {8, false});
}

void checkExpression(std::string_view bytes, CodeBox box) {
    const auto result = SyntaxTree::parse(bytes, grammarOf(box));
    if (const auto* error = std::get_if<SyntaxError>(&result)) {
        require(isShowable(error->found) && error->place.start <= std::ssize(bytes));
        return;
    }
    static const SearchProgram kRight = programOf(Preset::Right);
    const SearchProgram program = kRight.with(box, bytes).value();
    require(!wholeProgram(Notation(), {}, program, ProgramLanguage::Python).empty());
    const auto run = runProgram(program, Board(3));
    TypedExecution search(run);
    while (search.forward()) search.snapshot({});
    require(search.position() == run->end);
}

}  // namespace
}  // namespace bitqueens

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    bitqueens::checkBoards(bytes, {});
    bitqueens::checkBoards(bytes, {"0#"});
    bitqueens::checkBoards(
        bytes, {.readAs = static_cast<bitqueens::ReadAs>(size % bitqueens::kReadAsNames.size())});
    bitqueens::checkLesson(bytes);
    bitqueens::checkTrick(bytes);
    for (const bitqueens::CodeBox box : bitqueens::kBoxes) bitqueens::checkExpression(bytes, box);
    return 0;
}

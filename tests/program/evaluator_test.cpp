// The evaluator against the compiler that builds these tests.
#include <gtest/gtest.h>

#include <fmt/format.h>

#include <sstream>

#include "program/saved_program.h"
#include "program/trick.h"
#include "support/typed_programs.h"

namespace bitqueens::test {
namespace {

/// A random program. `@` follows each statement, and stands for printing the variable that it sets.
class ProgramWriter {
public:
    ProgramWriter(Random& random, bool nests) : random_(random), nests_(nests) {
        for (int i = 0; i < 4; ++i) declare(anyType(), anyLiteral());
        for (int i = 0; i < 8; ++i) addStatement();
    }

    std::string text;

private:
    template <std::size_t Size>
    std::string anyOf(const std::array<const char*, Size>& words) {
        return pickFrom(random_, words);
    }

    std::string anyType() {
        return anyOf(std::array{"int8_t", "uint8_t", "int16_t", "uint16_t", "int", "unsigned",
                                "int64_t", "uint64_t", "unsigned char", "long long", "short"});
    }
    std::string anyLiteral() {
        return anyOf(std::array{"0",
                                "1",
                                "2",
                                "3",
                                "5u",
                                "7",
                                "31",
                                "32",
                                "63L",
                                "108",
                                "0x80",
                                "0xFF",
                                "0b1010'0101",
                                "32767",
                                "65535",
                                "2147483647",
                                "0x80000000",
                                "2147483648",
                                "0xFFFFFFFF",
                                "1ULL",
                                "9223372036854775807",
                                "0x8000000000000000",
                                "0xFFFFFFFFFFFFFFFF"});
    }
    std::string anyVariable() { return "v" + std::to_string(pick(random_, 0, variables_ - 1)); }

    std::string operand(int depth) {
        if (nests_ && depth < 3 && pick(random_, 0, 1) == 0)
            return pick(random_, 0, 1) == 0 ? '(' + expression(depth + 1) + ')' : binary(depth + 1);
        return anyVariable();
    }
    std::string binary(int depth) {
        const std::string symbol = anyOf(std::array{"*", "/",  "%",  "+",  "-",  "<<", ">>",
                                                    "<", "<=", ">",  ">=", "==", "!=", "&",
                                                    "^", "|",  "&&", "||", "+",  "-",  "*"});
        const std::string left = operand(depth);
        return fmt::format("{} {} {}", left, symbol,
                           pick(random_, 0, 2) == 0 ? anyLiteral() : operand(depth));
    }
    std::string expression(int depth) {
        const std::string first = operand(depth);
        const std::string second = operand(depth);
        switch (pick(random_, 0, 9)) {
            case 0: return anyOf(std::array{"~", "-", "!", "+", "-"}) + ' ' + first;
            case 1: return fmt::format("({}){}", anyType(), first);
            case 2: return fmt::format("static_cast<{}>({})", anyType(), first);
            case 3: return fmt::format("{} ? {} : {}", anyVariable(), first, second);
            case 4:
                return fmt::format("__builtin_{}({})",
                                   anyOf(std::array{"popcount", "ctz", "clz", "parity",
                                                    "popcountll", "ctzll", "clzl", "parityll"}),
                                   first);
            default: return binary(depth);
        }
    }

    void declare(const std::string& type, const std::string& value) {
        text += fmt::format("{0} v{1} = {2}; @(v{1})\n", type, variables_++, value);
    }

    std::string change() {
        // The first four are never bool, which has no ++.
        const std::string name = "v" + std::to_string(pick(random_, 0, 3));
        const std::string symbol = anyOf(std::array{
            "=", "+=", "-=", "*=", "/=", "%=", "&=", "^=", "|=", "<<=", ">>=", "++", "--"});
        return fmt::format("{0} {1} {2}; @({0})", name, symbol,
                           symbol.back() == '=' ? operand(0) : "");
    }

    void addStatement() {
        const std::string first = change();
        const std::string second = change();
        switch (pick(random_, 0, 7)) {
            case 0: text += first + '\n'; break;
            case 1:
                text +=
                    fmt::format("if ({}) {{ {} }} else {{ {} }}\n", anyVariable(), first, second);
                break;
            case 2:
                text += fmt::format("for (int i = 0; i < 3; ++i) {{ if (i == 1) continue; {} }}\n",
                                    first);
                break;
            case 3:
                text += fmt::format("{{ int i = 2; while (i--) {{ {} if ({}) break; }} }}\n", first,
                                    anyVariable());
                break;
            default: declare("auto", expression(0));
        }
    }

    Random& random_;
    bool nests_;
    int variables_ = 0;
};

/// Each value with its type's width and sign, and then how the program ended.
std::string ourOutputOf(std::string program) {
    for (std::size_t at = 0; (at = program.find('@')) != program.npos;)
        program.erase(at, program.find(')', at) + 1 - at);
    const std::shared_ptr<const Trace> trace = traceOf({program});
    if (!trace) return "a slip";
    std::string output;
    for (const Trace::Step& step : trace->steps) {
        const Node& node = *step.node;
        if (node.op == Op::Assign &&
            trace->tree.variables()[trace->tree.nodes()[node.left].variable].name != "i")
            output += fmt::format("{}:{}{} ", step.result, node.type.isSigned ? 's' : 'u',
                                  std::max(node.type.bits, 8));
    }
    return output + (trace->error ? "stop" : "end");
}

TEST(Evaluator, GivesTheCompilersValuesAndStopsWhereItsSanitizerDoes) {
    Random random(21);
    std::vector<std::string> programs;
    int stops = 0;
    while (programs.size() < 400) {
        // In a nested expression GCC folds some overflows away, so those are tried for values
        // alone.
        const bool nests = programs.size() % 2 == 0;
        const std::string program = ProgramWriter(random, nests).text;
        const bool stopped = ourOutputOf(program).ends_with("stop");
        if (nests && stopped) continue;
        stops += stopped ? 1 : 0;
        programs.push_back(program);
    }
    EXPECT_GT(stops, 50);
    EXPECT_LT(stops, 180);

    std::string source = R"(#include <csetjmp>
#include <csignal>
#include <cstdint>
#include <cstdio>
template <class T> void show(T v) { printf("%llu:%c%d ", (unsigned long long)v, T(-1) < T(0) ? 's' : 'u', int(8 * sizeof v)); }
sigjmp_buf back;
void trapped(int) { siglongjmp(back, 1); }
void run(void (*program)()) { if (sigsetjmp(back, 1)) puts("stop"); else program(), puts("end"); }
int main() {
signal(SIGILL, trapped);
signal(SIGTRAP, trapped);
)";
    for (const std::string& program : programs)
        source += "run([] {\n" +
                  filledIn(program,
                           {{"@(", "show("}, {")\n", ");\n"}, {") }", "); }"}, {") if", "); if"}}) +
                  "});\n";
    const SavedProgram compiled(
        ListingStyle::Cpp, source + "}\n",
        "-w -std=c++20 -fsigned-char -fsanitize=undefined -fsanitize-undefined-trap-on-error");
    std::istringstream outputs(compiled.answerTo("", "log"));
    for (const std::string& program : programs) {
        std::string output;
        std::getline(outputs, output);
        ASSERT_EQ(ourOutputOf(program), output) << program;
    }
}

}  // namespace
}  // namespace bitqueens::test

#include "program/syntax_sentences.h"

#include "io/message.h"
#include "program/operator_rows.h"

namespace bitqueens {
namespace {

std::string ruleOf(const Operation& operation, const SyntaxTree& tree) {
    using enum Op;
    const Node& node = *operation.node;
    const IntType type = node.operandType;
    switch (node.arithmetic()) {
        case Invert: return Msg::tr("Every bit flips.");
        case Negate:
            return Msg::tr("To negate, flip every bit and add 1. The carry stops at the lowest 1.");
        case Plus: return Msg::tr("A plus sign changes no bit.");
        case LogicalNot: return Msg::tr("! gives 1 for 0, and 0 for anything else.");
        case Cast: return formatted(Msg::tr("A cast keeps what fits in {0}."), node.type.cppName());
        case Popcount: return Msg::tr("popcount counts the 1s.");
        case Ctz: return Msg::tr("ctz counts the 0s below the lowest 1.");
        case Clz:
            return formatted(
                Msg::tr("clz counts the 0s above the highest 1, in all {0} bits of its argument."),
                type.bits);
        case Parity: return Msg::tr("parity is 1 if the number of 1s is odd.");
        case Multiply:
            return Msg::tr("Multiplying adds a shifted copy of one side for each 1 of the other.");
        case Divide: return Msg::tr("Division drops the fraction, towards 0.");
        case Remainder: return Msg::tr("% is what the division leaves over.");
        case Add: return Msg::tr("Add from the lowest bit up: two 1s make a 0, and carry.");
        case Subtract:
            return Msg::tr("Subtract from the lowest bit up: a 0 borrows from the next bit.");
        case ShiftLeft:
            return formatted(Msg::tr("Every bit moves left by {0}, and 0s come in."),
                             operation.right);
        case ShiftRight:
            return formatted(
                type.isNegative(operation.left)
                    ? Msg::tr(
                          "Every bit moves right by {0}. The number is negative, so 1s come in.")
                    : Msg::tr("Every bit moves right by {0}, and the lowest fall off."),
                operation.right);
        case And: return Msg::tr("A bit is 1 only where both have a 1.");
        case Xor: return Msg::tr("A bit is 1 only where the two differ.");
        case Or: return Msg::tr("A bit is 1 where either has a 1.");
        case LogicalAnd:
            return operation.left == 0 ? Msg::tr("The left side is 0, so && skips the right.")
                                       : Msg::tr("&& gives 1 only if neither side is 0.");
        case LogicalOr:
            return operation.left != 0 ? Msg::tr("The left side is not 0, so || skips the right.")
                                       : Msg::tr("|| gives 0 only if both sides are 0.");
        case Conditional:
            return operation.left != 0
                       ? Msg::tr("The test is true, so ?: gives its first value.")
                       : Msg::tr("The test is false, so ?: gives its second value.");
        case Assign:
            return formatted(Msg::tr("The value is stored in {0}."),
                             tree.variables()[tree.nodes()[node.left].variable].name);
        default: break;
    }
    const bool negative = tree.nodes()[node.left].type.isNegative(operation.left) ||
                          tree.nodes()[node.right].type.isNegative(operation.right);
    return negative && !type.isSigned
               ? Msg::tr("One side is unsigned, so the negative one is compared as a huge number.")
               : Msg::tr("A comparison gives 1 if it holds, and 0 if not.");
}

std::string valuesOf(const Operation& operation, const SyntaxTree& tree) {
    const Node& node = *operation.node;
    const Node& left = tree.nodes()[node.left];
    const std::string result = node.type.decimal(operation.result);
    if (node.op == Op::Assign) {
        std::string holds =
            formatted(Msg::tr("{0} is now {1}."), tree.variables()[left.variable].name, result);
        if (node.operandType.decimal(operation.uncut) == result) return holds;
        return formatted(Msg::tr("{0} does not fit in {1}."),
                         node.operandType.decimal(operation.uncut), node.type.cppName()) +
               ' ' + holds;
    }
    if (node.right < 0 || node.op >= Op::LogicalAnd)
        return formatted(Msg::tr("`{0}` gives {1}."), shortLabel(tree, node), result);
    return formatted(Msg::tr("`{0} {1} {2}` gives {3}."), left.type.decimal(operation.left),
                     symbolOf(node.op), tree.nodes()[node.right].type.decimal(operation.right),
                     result);
}

}  // namespace

Sentence describeOperation(const Operation& operation, const SyntaxTree& tree, IntType shown) {
    Sentence said{ruleOf(operation, tree), valuesOf(operation, tree)};
    const bool goesBeyond = shown.convert(operation.result) != operation.result &&
                            (operation.result & ~lowBits(shown.bits)) != 0;
    if (goesBeyond && operation.node->op != Op::Assign)
        said.detail +=
            ' ' + formatted(Msg::tr("C++ works this out as {0}, so the faded bits count too."),
                            operation.node->type.cppName());
    const Node& node = *operation.node;
    const auto isBareComparison = [&](int place) {
        const Node& side = tree.nodes()[place];
        return side.op >= Op::Less && side.op <= Op::NotEqual && !side.bracketed;
    };
    const bool isBitwise = node.op == Op::And || node.op == Op::Or || node.op == Op::Xor;
    if (isBitwise && isBareComparison(node.left) != isBareComparison(node.right))
        said.detail += ' ' + Msg::tr("The comparison came first: are brackets missing?");
    return said;
}

std::string describeRunError(const RunError& error, std::string_view code) {
    const std::string text = onOneLine(code);
    switch (error.cause) {
        case RunError::Cause::DivisionByZero:
            return formatted(Msg::tr("{0} would divide by zero."), text);
        case RunError::Cause::ShiftTooFar:
            return formatted(
                Msg::tr("{0} would shift too far: {1} can be shifted by 0 to {2} places."), text,
                error.type.cppName(), error.type.bits - 1);
        case RunError::Cause::Overflow:
            return formatted(Msg::tr("{0} would overflow {1}, which C++ leaves undefined."), text,
                             error.type.cppName());
        case RunError::Cause::NoOneBit:
            return formatted(Msg::tr("{0} is undefined for 0, which has no 1 to count up to."),
                             text);
        case RunError::Cause::TooManySteps: break;
    }
    return formatted(Msg::tr("It has run {0} operators and turns, which is the most allowed. Does "
                             "the loop ever end?"),
                     Evaluator::kMostSteps);
}

Sentence describeSyntaxError(const SyntaxError& error) {
    using enum SyntaxError::Cause;
    const std::string& found = error.found;
    const std::string retype = formatted(Msg::tr("Type {0} in its place."), error.wanted);
    // {0} is what was found, and {1} what was wanted.
    const auto say = [&](const std::string& headline, const std::string& detail = {}) {
        return Sentence{formatted(headline, found, error.wanted), detail};
    };
    switch (error.cause) {
        case Empty: return say(Msg::tr("There is no code yet."));
        case TooLong:
            return {Msg::tr("That is too long."),
                    formatted(Msg::tr("The limit is {0} characters."), error.wanted)};
        case TooManyNames:
            return {
                formatted(Msg::tr("That is more than {0} variables."), SyntaxTree::kMostVariables)};
        case UnknownCharacter: return say(Msg::tr("“{0}” cannot stand in an expression."));
        case UnknownName: return say(Msg::tr("There is no variable called “{0}”."));
        case UnknownFunction:
            return say(Msg::tr("There is no function called “{0}”."),
                       error.wanted.empty()
                           ? Msg::tr("There are __builtin_popcount, __builtin_ctz, "
                                     "__builtin_clz and __builtin_parity.")
                           : retype);
        case Unsupported:
            return say(Msg::tr("“{0}” cannot be used here."),
                       Msg::tr("There are integer variables, operators, if, while and for."));
        case FunctionDefinition:
            return say(
                Msg::tr("The function “{0}” cannot be defined here."),
                Msg::tr("Type only what stands between its braces. Its parameters become inputs."));
        case NotInScope: return say(Msg::tr("“{0}” has no value yet on this line."));
        case Redeclared: return say(Msg::tr("There is a variable called “{0}” already."));
        case BadIndex:
            return say(Msg::tr("“{0}” needs its row."),
                       formatted(Msg::tr("Write {0}."), error.wanted));
        case HugeNumber:
            if (error.wanted.empty()) return say(Msg::tr("“{0}” does not fit in 64 bits."));
            return say(Msg::tr("“{0}” is too large for a signed number."), retype);
        case MissingValue:
            return say(found.empty() ? Msg::tr("A value is missing at the end.")
                                     : Msg::tr("A value is missing before “{0}”."));
        case Missing:
            return {found.empty() ? formatted(Msg::tr("“{0}” is missing at the end."), error.wanted)
                                  : formatted(Msg::tr("“{0}” is missing before “{1}”."),
                                              error.wanted, found)};
        case MissingAssignment: return say(Msg::tr("This line must be an assignment."));
        case NotAssignable:
            return say(Msg::tr("“{0}” can change only a variable."),
                       found == "=" ? Msg::tr("To compare, write ==.") : "");
        case Unsequenced:
            return say(Msg::tr("One side of “{0}” changes {1}, and the other uses it."),
                       Msg::tr("C++ leaves that undefined. Use two statements."));
        case OutsideLoop: return say(Msg::tr("“{0}” is outside any loop."));
        case TooDeep:
            return {
                Msg::tr("That is nested too deeply."),
                formatted(Msg::tr("Brackets and signs may go {0} deep."), SyntaxTree::kDeepest)};
        case FullWidth:
            return say(Msg::tr("“{0}” is a full-width sign, from a Chinese keyboard."),
                       Msg::tr("Switch the keyboard to English.") + ' ' + retype);
        case LongDash:
            return say(Msg::tr("“{0}” is a long dash, perhaps from a web page."), retype);
        case OddSpace:
            return {Msg::tr("The underlined gap only looks like a space."),
                    Msg::tr("Delete it, or type a plain space in its place.")};
        case BadNumber:
            return say(Msg::tr("“{0}” is not a number."),
                       Msg::tr("Numbers look like 15, 0xF, 0b1111 or 1ULL."));
        case OctalNumber:
            return say(Msg::tr("C reads “{0}” as octal, because it starts with 0."),
                       Msg::tr("For binary, start with 0b. For decimal, leave the 0 out."));
        case Increment:
            return say(Msg::tr("“{0}” would change a variable."),
                       Msg::tr("Write + 1 or - 1 instead."));
        case MissingOperator: return say(Msg::tr("An operator is missing before “{0}”."));
        case UnclosedBracket: return say(Msg::tr("The underlined bracket is never closed."));
        case UnopenedBracket: return say(Msg::tr("The underlined bracket was never opened."));
        case MisplacedAssignment:
            return say(Msg::tr("“{0}” assigns, but only a value belongs here."),
                       found == "=" ? Msg::tr("To compare, write ==.") : std::string());
    }
    return {};
}

}  // namespace bitqueens

#include "syntax_sentences.h"

#include "tr.h"
#include "variable_names.h"

namespace bitqueens {
namespace {

QString namesInScope(Hole hole) {
    QStringList names;
    for (int i = 0; i <= static_cast<int>(scopeOf(hole).last); ++i)
        names << variableName(static_cast<Variable>(i));
    return Tr::tr("Here you can use: %1.").arg(names.join(", "));
}

}  // namespace

QString holeName(Hole hole) {
    const QString argument = Tr::tr("the next call’s %1");
    switch (hole) {
        case Hole::All: return Tr::tr("the mask {all}");
        case Hole::Stop: return Tr::tr("the stop test");
        case Hole::Pos: return variableName(Variable::Pos);
        case Hole::P: return variableName(Variable::P);
        case Hole::CrossOff: return Tr::tr("the crossing off");
        case Hole::Row: return argument.arg(variableName(Variable::Row));
        case Hole::Ld: return argument.arg(variableName(Variable::Ld));
        case Hole::Rd: return argument.arg(variableName(Variable::Rd));
    }
    return {};
}

QString purposeOf(Hole hole) {
    switch (hole) {
        case Hole::All: return Tr::tr("It needs a 1 for each of the {n} columns, whatever {n} is.");
        case Hole::Stop: return Tr::tr("It must be true just when every row has a queen.");
        case Hole::Pos: return Tr::tr("It needs a 1 for each free square of this row.");
        case Hole::P: return Tr::tr("It must pick a single 1 of {pos}.");
        case Hole::CrossOff: return Tr::tr("It must take {p} out of {pos}, and nothing else.");
        case Hole::Row: return Tr::tr("It needs a 1 for each column that now has a queen.");
        case Hole::Ld:
            return Tr::tr(
                "It needs a 1 for each square of the next row that the queens attack along one "
                "diagonal.");
        case Hole::Rd:
            return Tr::tr(
                "It needs a 1 for each square of the next row that the queens attack along the "
                "other diagonal.");
    }
    return {};
}

Sentence describeSyntaxError(const SyntaxError& error, Hole hole) {
    using enum SyntaxError::Cause;
    const QString found = shownCode(error.found);
    const QString retype = Tr::tr("Type %1 in its place.").arg(error.wanted.c_str());
    switch (error.cause) {
        case Empty:
            return {Tr::tr("Fill in %1.").arg(holeName(hole)),
                    purposeOf(hole) + ' ' + namesInScope(hole)};
        case TooLong:
            return {Tr::tr("That is too long."),
                    Tr::tr("A box holds up to %1 characters.").arg(Expression::kLongest)};
        case TooDeep:
            return {Tr::tr("That is nested too deeply."),
                    Tr::tr("Brackets and signs may go %1 deep.").arg(Expression::kDeepest)};
        case FullWidth:
            return {Tr::tr("“%1” is a full-width sign, from a Chinese keyboard.").arg(found),
                    Tr::tr("Switch the keyboard to English.") + ' ' + retype};
        case LongDash:
            return {Tr::tr("“%1” is a long dash, perhaps from a web page.").arg(found), retype};
        case OddSpace:
            return {Tr::tr("The underlined gap only looks like a space."),
                    Tr::tr("Delete it, or type a plain space in its place.")};
        case UnknownCharacter:
            return {Tr::tr("“%1” cannot stand in an expression.").arg(found),
                    found == ";" ? Tr::tr("The semicolon is there already.") : QString()};
        case UnknownName:
            return {Tr::tr("There is no variable called “%1”.").arg(found), namesInScope(hole)};
        case NotInScope:
            return {Tr::tr("“%1” has no value yet on this line.").arg(found), namesInScope(hole)};
        case BadIndex:
            return {Tr::tr("“%1” needs its row.").arg(found), Tr::tr("Write {blocked[k]}.")};
        case BadNumber:
            return {Tr::tr("“%1” is not a number.").arg(found),
                    Tr::tr("Numbers look like 15, 0xF, 0b1111 or 1ULL.")};
        case OctalNumber:
            return {Tr::tr("C reads “%1” as octal, because it starts with 0.").arg(found),
                    Tr::tr("For binary, start with 0b. For decimal, leave the 0 out.")};
        case HugeNumber: return {Tr::tr("“%1” does not fit in 64 bits.").arg(found), {}};
        case Increment:
            return {Tr::tr("“%1” would change a variable.").arg(found),
                    Tr::tr("Write + 1 or - 1 instead.")};
        case MissingValue:
            return {found.isEmpty() ? Tr::tr("A value is missing at the end.")
                                    : Tr::tr("A value is missing before “%1”.").arg(found),
                    namesInScope(hole)};
        case MissingOperator: return {Tr::tr("An operator is missing before “%1”.").arg(found), {}};
        case UnclosedBracket: return {Tr::tr("The underlined bracket is never closed."), {}};
        case UnopenedBracket: return {Tr::tr("The underlined bracket was never opened."), {}};
        case MisplacedAssignment:
            return {Tr::tr("“%1” assigns, but only a value belongs here.").arg(found),
                    found == "=" ? Tr::tr("To compare, write ==.") : QString()};
        case MissingAssignment:
            return {Tr::tr("This line must change {pos}."),
                    Tr::tr("Start it with {pos}, and then = or a sign such as -=.")};
    }
    return {};
}

}  // namespace bitqueens

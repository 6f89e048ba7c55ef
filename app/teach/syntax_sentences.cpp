#include "syntax_sentences.h"

#include <fmt/ranges.h>
#include "message.h"

namespace bitqueens {
namespace {

std::string namesInScope(Hole hole, const Notation& names) {
    std::vector<std::string> usable;
    for (int i = 0; i <= static_cast<int>(scopeOf(hole).last); ++i)
        usable.push_back(names.renamed(kVariableNames.at(i)));
    return formatted(Msg::tr("Here you can use: {0}."), fmt::join(usable, ", "));
}

}  // namespace

std::string holeName(Hole hole, const Notation& names) {
    const std::string argument = Msg::tr("the next call’s {0}");
    switch (hole) {
        case Hole::All: return names.say(Msg::tr("the mask {all}"));
        case Hole::Stop: return Msg::tr("the stop test");
        case Hole::Pos: return names.renamed("pos");
        case Hole::P: return names.renamed("p");
        case Hole::CrossOff: return Msg::tr("the crossing off");
        case Hole::Row: return formatted(argument, names.renamed("row"));
        case Hole::Ld: return formatted(argument, names.renamed("ld"));
        case Hole::Rd: return formatted(argument, names.renamed("rd"));
    }
    return {};
}

std::string purposeOf(Hole hole, const Notation& names) {
    switch (hole) {
        case Hole::All:
            return names.say(Msg::tr("It needs a 1 for each of the {n} columns, whatever {n} is."));
        case Hole::Stop: return Msg::tr("It must be true just when every row has a queen.");
        case Hole::Pos: return Msg::tr("It needs a 1 for each free square of this row.");
        case Hole::P: return names.say(Msg::tr("It must pick a single 1 of {pos}."));
        case Hole::CrossOff:
            return names.say(Msg::tr("It must take {p} out of {pos}, and nothing else."));
        case Hole::Row: return Msg::tr("It needs a 1 for each column that now has a queen.");
        case Hole::Ld:
            return Msg::tr(
                "It needs a 1 for each square of the next row that the queens attack along one "
                "diagonal.");
        case Hole::Rd:
            return Msg::tr(
                "It needs a 1 for each square of the next row that the queens attack along the "
                "other diagonal.");
    }
    return {};
}

Sentence describeSyntaxError(const SyntaxError& error, Hole hole, const Notation& names) {
    using enum SyntaxError::Cause;
    const std::string found = names.renamed(error.found);
    const std::string retype = formatted(Msg::tr("Type {0} in its place."), error.wanted);
    switch (error.cause) {
        case Empty:
            return {formatted(Msg::tr("Fill in {0}."), holeName(hole, names)),
                    purposeOf(hole, names) + ' ' + namesInScope(hole, names)};
        case TooLong:
            return {Msg::tr("That is too long."),
                    formatted(Msg::tr("A box holds up to {0} characters."), Expression::kLongest)};
        case TooDeep:
            return {
                Msg::tr("That is nested too deeply."),
                formatted(Msg::tr("Brackets and signs may go {0} deep."), Expression::kDeepest)};
        case FullWidth:
            return {
                formatted(Msg::tr("“{0}” is a full-width sign, from a Chinese keyboard."), found),
                Msg::tr("Switch the keyboard to English.") + ' ' + retype};
        case LongDash:
            return {formatted(Msg::tr("“{0}” is a long dash, perhaps from a web page."), found),
                    retype};
        case OddSpace:
            return {Msg::tr("The underlined gap only looks like a space."),
                    Msg::tr("Delete it, or type a plain space in its place.")};
        case UnknownCharacter:
            return {formatted(Msg::tr("“{0}” cannot stand in an expression."), found),
                    found == ";" ? Msg::tr("The semicolon is there already.") : std::string()};
        case UnknownName:
            return {formatted(Msg::tr("There is no variable called “{0}”."), found),
                    namesInScope(hole, names)};
        case NotInScope:
            return {formatted(Msg::tr("“{0}” has no value yet on this line."), found),
                    namesInScope(hole, names)};
        case BadIndex:
            return {formatted(Msg::tr("“{0}” needs its row."), found),
                    names.say(Msg::tr("Write {blocked[k]}."))};
        case BadNumber:
            return {formatted(Msg::tr("“{0}” is not a number."), found),
                    Msg::tr("Numbers look like 15, 0xF, 0b1111 or 1ULL.")};
        case OctalNumber:
            return {formatted(Msg::tr("C reads “{0}” as octal, because it starts with 0."), found),
                    Msg::tr("For binary, start with 0b. For decimal, leave the 0 out.")};
        case HugeNumber: return {formatted(Msg::tr("“{0}” does not fit in 64 bits."), found), {}};
        case Increment:
            return {formatted(Msg::tr("“{0}” would change a variable."), found),
                    Msg::tr("Write + 1 or - 1 instead.")};
        case MissingValue:
            return {found.empty() ? Msg::tr("A value is missing at the end.")
                                  : formatted(Msg::tr("A value is missing before “{0}”."), found),
                    namesInScope(hole, names)};
        case MissingOperator:
            return {formatted(Msg::tr("An operator is missing before “{0}”."), found), {}};
        case UnclosedBracket: return {Msg::tr("The underlined bracket is never closed."), {}};
        case UnopenedBracket: return {Msg::tr("The underlined bracket was never opened."), {}};
        case MisplacedAssignment:
            return {formatted(Msg::tr("“{0}” assigns, but only a value belongs here."), found),
                    found == "=" ? Msg::tr("To compare, write ==.") : std::string()};
        case MissingAssignment:
            return {names.say(Msg::tr("This line must change {pos}.")),
                    names.say(Msg::tr("Start it with {pos}, and then = or a sign such as -=."))};
    }
    return {};
}

}  // namespace bitqueens

#include "gui/common/teaching_sentences.h"

#include "gui/common/text.h"

namespace bitqueens {

QString nameOf(Asked asked) {
    return shownCode(std::array{"pos", "p", "ld", "rd", "="}.at(static_cast<int>(asked)));
}

QString promptFor(Asked asked) {
    switch (asked) {
        case Asked::Pos:
            return Tr::tr("Which squares of the framed row are free? Set the bits of {pos}.");
        case Asked::P: return Tr::tr("Which square is tried next? Set the bits of {p}.");
        case Asked::Ld:
        case Asked::Rd:
            return Tr::tr("The queen has landed. Set the bits of the next row’s %1.")
                .arg(nameOf(asked));
        case Asked::Result: return Tr::tr("Set the bits of the result.");
    }
    return {};
}

QString ruleFor(Asked asked, BitOrder bit0) {
    const bool ldGoesLeft = bit0 == BitOrder::Right;
    const auto shiftRule = [](const QString& name, bool left) {
        return (left ? Tr::tr("Add the queen’s bit to %1, then move every bit one place left.")
                     : Tr::tr("Add the queen’s bit to %1, then move every bit one place right."))
            .arg(name);
    };
    switch (asked) {
        case Asked::Pos: return Tr::tr("A square is free where every mask above {pos} has a 0.");
        case Asked::P:
            return ldGoesLeft
                       ? Tr::tr("{p} is the lowest 1 of {pos}: the one furthest right.")
                       : Tr::tr("{p} is the lowest 1 of {pos}: here, the one furthest left.");
        case Asked::Ld: return shiftRule(nameOf(asked), ldGoesLeft);
        case Asked::Rd: return shiftRule(nameOf(asked), !ldGoesLeft);
        case Asked::Result: break;
    }
    return {};
}

QString verdictOn(Mistake mistake) {
    switch (mistake) {
        case Mistake::None: return Tr::tr("Right!");
        case Mistake::WrongWay: return Tr::tr("You shifted the wrong way.");
        case Mistake::NotShifted: return Tr::tr("The bits are right, but you did not shift them.");
        case Mistake::LeftOutQueen:
            return Tr::tr("The shift is right, but you left out the new queen.");
        case Mistake::TakenNotFree:
            return Tr::tr("You marked the taken squares. In {pos}, 1 means free.");
        case Mistake::ForgotBlocked: return Tr::tr("You forgot a blocked square.");
        case Mistake::HighestBit: return Tr::tr("You took the highest bit, not the lowest.");
        case Mistake::OrForAnd: return Tr::tr("That is what | gives. & needs a 1 in both.");
        case Mistake::AndForOr:
            return Tr::tr("That is what & gives. For |, a 1 in either will do.");
        case Mistake::OrForXor: return Tr::tr("That is what | gives. With ^, two 1s make a 0.");
        case Mistake::Other: break;
    }
    return Tr::tr("Not quite.");
}

QString tallyText(int size, const std::optional<Tally>& tally) {
    QStringList parts{QString("%1×%1").arg(size)};
    if (tally && tally->ticks > 0) {
        parts << Tr::tr("call %1").arg(countText(tally->ticks))
              << Tr::tr("%1 found so far").arg(countText(tally->solutions));
    }
    return parts.join("  ·  ");
}

QStringList stepSizeNames() {
    return {Tr::tr("Operator"), Tr::tr("Line"), Tr::tr("Queen"), Tr::tr("Solution")};
}

}  // namespace bitqueens

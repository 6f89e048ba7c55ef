#include "preset_names.h"

#include "tr.h"
#include "variable_names.h"

namespace bitqueens {

Commands::Spec commandFor(Preset preset) {
    switch (preset) {
        case Preset::Right: return {"noFault", Tr::tr("The &Right Program")};
        case Preset::Blank: return {"startBlank", Tr::tr("Start blank")};
        case Preset::NoShifts: return {"noShifts", Tr::tr("No &Shifts")};
        case Preset::NoRd: return {"noRd", Tr::tr("&No {rd}")};
        case Preset::NoBrackets: return {"noBrackets", Tr::tr("No &Brackets")};
        case Preset::SwappedShifts: return {"swappedShifts", Tr::tr("Sw&apped Shifts")};
        case Preset::SameShift: return {"sameShift", Tr::tr("Both Shifts the Same &Way")};
        case Preset::AllWithoutBrackets:
            return {"allWithoutBrackets", Tr::tr("{all} With&out Brackets")};
        case Preset::NotForInvert: return {"notForInvert", Tr::tr("! in &Place of ~")};
        case Preset::LogicalAnd: return {"logicalAnd", Tr::tr("&&&& in P&lace of &&")};
        case Preset::NoTrim: return {"noTrim", Tr::tr("No &Trim to {all}")};
        case Preset::NoCrossingOff: return {"noCrossingOff", Tr::tr("No &Crossing Off")};
        case Preset::IgnoresBlocks: return {"ignoresBlocks", Tr::tr("Blocks &Ignored")};
    }
    return {};
}

}  // namespace bitqueens

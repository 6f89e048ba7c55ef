#pragma once

#include <bitqueens/search_program.h>

#include <array>
#include <map>
#include <string>
#include <vector>

namespace bitqueens {

/// Some characters of one line of a listing.
struct Span {
    int line = 0;
    int start = 0;
    int length = 0;
};

/// The program as it is shown, and the part of it that each instruction of the search runs.
struct Listing {
    std::vector<std::string> lines;
    std::map<Instruction, Span> spans;
    PerHole<Span> holes;

    std::string textOf(Span span) const { return lines[span.line].substr(span.start, span.length); }
    std::string textOf(Instruction instruction) const { return textOf(spans.at(instruction)); }
};

/// `Contest` is C++ as Chinese contest articles write it. Its recursive call has `+` for `|`, which
/// is the same there: p is a free square, so no mask holds its bit and nothing carries.
enum class ListingStyle { Cpp, Python, Contest };

inline constexpr std::array kListingStyles = {ListingStyle::Cpp, ListingStyle::Python,
                                              ListingStyle::Contest};
inline constexpr std::array kListedFaults = {Fault::None, Fault::NoShifts, Fault::NoRd,
                                             Fault::NoBrackets, Fault::SwappedShifts};

/// The skeleton with these texts in its holes, just as they are. Each hole is one instruction.
Listing listingOf(ListingStyle style, const HoleTexts& texts);

/// That fault's preset, with a span for every operator that the compiled search steps through.
const Listing& listingOf(ListingStyle style = ListingStyle::Cpp, Fault fault = Fault::None);

/// Whatever that search runs. A typed program is C++, whichever style is asked for.
Listing listingOf(ListingStyle style, const Search& search);

}  // namespace bitqueens

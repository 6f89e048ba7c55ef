#include "glossary.h"

#include "tr.h"

namespace bitqueens {

QList<ReferenceColumn> glossary() {
    const ReferenceSection puzzle{
        Tr::tr("The puzzle"),
        {{Tr::tr("N-Queens"),
          Tr::tr(
              "Put n queens on an n×n board so that no two share a row, a column or a diagonal.")},
         {Tr::tr("Blocked square"), Tr::tr("No queen may stand on it. Attacks pass through it.")},
         {Tr::tr("Pinned queen"), Tr::tr("She must be part of every solution.")}}};
    const ReferenceSection search{
        Tr::tr("The search"),
        {{Tr::tr("Call"), Tr::tr("One run of {place}(), which tries each free square of one row.")},
         {Tr::tr("Call stack"),
          Tr::tr("The calls that have begun and not yet ended: one for each row so far.")},
         {Tr::tr("Branch"), Tr::tr("All that the search tries after one choice of square.")},
         {Tr::tr("Dead end"),
          Tr::tr("A row with no free square. The search goes back and moves an earlier queen.")}}};
    const ReferenceSection bits{
        Tr::tr("Bits and masks"),
        {{Tr::tr("Bit"),
          Tr::tr(
              "A digit that is 0 or 1. The lowest is worth 1, the next 2, then 4, 8 and so on.")},
         {Tr::tr("Mask"), Tr::tr("A number with one bit for each square of a row.")},
         {"0x…", Tr::tr("A number in hex: each digit, 0 to 9 or A to F, stands for four bits.")},
         {"x & y", Tr::tr("A bit is 1 only where both x and y have a 1.")},
         {"x | y", Tr::tr("A bit is 1 where x or y, or both, have a 1.")},
         {"~x", Tr::tr("Every bit flips.")},
         {"x << 1", Tr::tr("Every bit moves one place left, and a 0 comes in on the right.")},
         {"x >> 1", Tr::tr("Every bit moves one place right, and the last one falls off.")},
         {"x & -x", Tr::tr("Only the lowest 1 of x is kept.")}}};
    const ReferenceSection names{
        Tr::tr("Names in the code"),
        {{shownCode("k"), Tr::tr("The row that is being filled, counted from 0.")},
         {shownCode("all"), Tr::tr("A 1 for every column.")},
         {shownCode("row"), Tr::tr("The squares of row {k} whose column has a queen already.")},
         {shownCode("ld, rd"), Tr::tr("The squares of row {k} that a queen attacks along one "
                                      "diagonal, or along the other.")},
         {shownCode("pos"), Tr::tr("The free squares of row {k} that are still to be tried.")},
         {shownCode("p"), Tr::tr("The one square that is being tried.")}}};
    return {{puzzle, search}, {bits, names}};
}

}  // namespace bitqueens

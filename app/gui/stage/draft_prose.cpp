#include "draft_prose.h"

#include "diagnosis_sentences.h"
#include "syntax_sentences.h"
#include "tr.h"

namespace bitqueens {

Prose draftProse(const Draft& draft, const Theme& theme) {
    const Notation names = currentNotation();
    if (const std::optional<Hole> hole = draft.holeInError()) {
        const Sentence slip = describeSyntaxError(*draft.errors()[*hole], *hole, names);
        return {{toQString(slip.headline), true}, {toQString(slip.detail)}};
    }
    if (!draft.judged()) return {};
    const auto& [program, verdict, comparison] = *draft.judged();
    if (comparison) return proseOf(describeMistake(comparison->diagnosis, program, names));
    const Sentence success = describeSuccess(verdict, program, names);
    return {{"✓ " + toQString(success.headline), true, theme.rd}, {toQString(success.detail)}};
}

}  // namespace bitqueens

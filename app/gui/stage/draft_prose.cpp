#include "draft_prose.h"

#include "syntax_sentences.h"
#include "verdict_sentences.h"

namespace bitqueens {

Prose draftProse(const Draft& draft, const Theme& theme) {
    if (const std::optional<Hole> hole = draft.holeInError()) {
        const Sentence slip = describeSyntaxError(*draft.errors()[*hole], *hole);
        return {{slip.headline, true}, {slip.detail}};
    }
    if (!draft.judged()) return {};
    const auto& [program, verdict, comparison] = *draft.judged();
    if (!comparison) {
        const Sentence success = describeSuccess(verdict, program);
        return {{"✓ " + success.headline, true, theme.rd}, {success.detail}};
    }
    const Sentence mistake = describeMistake(comparison->diagnosis, program);
    return {{mistake.headline, true}, {.text = mistake.detail, .marksCode = true}};
}

}  // namespace bitqueens

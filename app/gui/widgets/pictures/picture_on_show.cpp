#include "picture_on_show.h"

namespace bitqueens {

Picture pictureOnShow(const Session& session, const Theme& theme) {
    const Playback& playback = session.playback;
    Picture picture{.board = playback.board(),
                    .moment = {playback.search(), playback.tally()},
                    .stepSize = playback.stepSize(),
                    .listing = session.preferences.listingStyle(),
                    .theme = theme};
    if (session.quiz.awaitsAnswer())
        picture.asked = session.quiz.question()->revealedAt.instruction;
    if (!session.exploring()) return picture;

    if (!session.inPuzzle()) picture.heat = session.explorer.findings().heat;
    picture.view = picture.heat ? PictureView::Heat : PictureView::Board;
    if (const ListedSolution* picked = session.gallery.selected(); picked && picture.heat)
        picture.solution = picked->queens;
    return picture;
}

}  // namespace bitqueens

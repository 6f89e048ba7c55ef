#include "picture_menu.h"

#include <QClipboard>
#include <QGuiApplication>

#include "common/dialogs.h"
#include "picture_dialog.h"
#include "picture_on_show.h"
#include "tr.h"

namespace bitqueens {

void addPictureActions(QMenu* menu, Commands& commands, Session& session, Appearance& appearance) {
    QWidget* window = commands.window();
    commands.add(menu, {"exportPicture", Tr::tr("Export P&icture…")}, [&, window] {
        session.playback.pause();
        (new PictureDialog(session, appearance.theme(), window))->open();
    });

    QAction* copy = commands.add(menu, {"copyPicture", Tr::tr("Cop&y Picture"), {{"Ctrl+C"}}}, {});
    auto* job = new Job;
    job->setParent(copy);
    QObject::connect(copy, &QAction::triggered, job, [&, job, window] {
        job->start(
            [window, picture = pictureOnShow(session, appearance.theme())](const Job::Run& run) {
                run.post([window, image = imageOf(picture)] {
                    QGuiApplication::clipboard()->setImage(image);
                    showNotice(window, Tr::tr("Copied the picture."));
                });
            });
    });
}

}  // namespace bitqueens

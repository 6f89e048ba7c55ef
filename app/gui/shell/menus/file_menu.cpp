#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

#include "exports/export_dialog.h"
#include "exports/picture_dialog.h"
#include "menus.h"
#include "recovery_offer.h"
#include "table/board_table.h"
#include "tr.h"

namespace bitqueens {
namespace {

void addOpening(QMenu* menu, Session& session, const WindowParts& parts) {
    Commands& commands = parts.commands;
    Opener& opener = parts.opener;
    commands.add(menu, {"open", Tr::tr("&Open…"), {QKeySequence::Open}},
                 [&] { opener.chooseAndOpen(); });
    commands.add(menu, {"openFolder", Tr::tr("Open a &Folder…")},
                 [&] { opener.chooseAndOpenFolder(); });
    QMenu* recent = menu->addMenu(Tr::tr("Open &Recent"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [&, recent] {
        recent->clear();
        for (const QString& file : session.preferences.recentFiles()) {
            recent->addAction(QDir::toNativeSeparators(file).replace("&", "&&"),
                              [&, file] { opener.open(QStringList{file}); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    commands.add(menu, {"recover", Tr::tr("Recover &Unsaved Work…")}, [&, &saver = parts.saver] {
        if (!offerRecovery(session.documents, saver))
            showNotice(saver.dialogParent(), Tr::tr("No unsaved work was left behind."));
    });
}

void addTable(QMenu* menu, Session& session, const WindowParts& parts) {
    BoardList& list = session.documents.list;
    View& view = session.stage.view;
    QAction* action =
        parts.commands.add(menu, {"table", Tr::tr("&Table of Opened Boards"), {{"Ctrl+T"}}},
                           [&view] { view.showSidePanel(BoardTable::kName); });
    follow(list, &BoardList::replaced, action, [&list, &view, action] {
        action->setEnabled(list.boards().size() > 1);
        if (view.sidePanel() == BoardTable::kName && !action->isEnabled()) view.showSidePanel({});
    });
    QObject::connect(&list, &BoardList::opened, action, [&list, action] {
        list.startCounting();
        action->trigger();
    });
}

void addSaving(QMenu* menu, Session& session, const WindowParts& parts) {
    const auto saveBy = [&session, &saver = parts.saver](auto how) {
        return [&session, &saver, how] {
            if (Document* document = session.activities.current().document())
                return (saver.*how)(*document, [] {});
            showNotice(
                saver.dialogParent(),
                Tr::tr(
                    "This is not your own board or lesson. What you type here is kept by itself."));
        };
    };
    parts.commands.add(menu, {"save", Tr::tr("&Save"), {QKeySequence::Save}}, saveBy(&Saver::save));
    parts.commands.add(menu, {"saveAs", Tr::tr("Save &As…"), {{"Ctrl+Shift+S"}}},
                       saveBy(&Saver::saveAs));
}

void addExports(QMenu* menu, Session& session, const WindowParts& parts) {
    Commands& commands = parts.commands;
    QWidget* window = commands.window();
    Stage& stage = session.stage;
    FileChooser& chooser = parts.saver.chooser;
    const auto picture = [&, &appearance = parts.appearance] {
        return pictureOnShow(stage, session.activities.current(), appearance.theme());
    };
    const auto exportFigures = [&, picture, window](bool wholeTable) {
        return [&, picture, window, wholeTable] {
            Preferences& preferences = session.preferences;
            auto* form = new ExportForm(stage, session.documents, picture().finding.lens,
                                        wholeTable, preferences.exportChoices());
            auto* dialog = new ExportDialog(form, stage.maps, session.documents, chooser, window);
            QObject::connect(dialog, &QDialog::accepted, form, [&preferences, form] {
                preferences.setExportChoices(form->choices());
            });
            dialog->open();
        };
    };
    commands.add(menu, {"export", Tr::tr("&Export…"), {{"Ctrl+E"}}}, exportFigures(false));
    QAction* exportAll = commands.add(nullptr, {"exportListed", {}}, exportFigures(true));
    parts.sidePanels.add(BoardTable::kName, [&, &opener = parts.opener, exportAll] {
        return new BoardTable(session.documents, opener, exportAll);
    });

    QAction* write =
        commands.add(menu, {"exportPicture", Tr::tr("Export P&icture…")}, [&, picture, window] {
            stage.playback.pause();
            const bool secret =
                session.documents.board.hidesAnswer() && !stage.view.manner().scripted;
            (new PictureDialog(picture(), stage.playback.index(), secret, session.preferences,
                               chooser, window))
                ->open();
        });
    QAction* copy = commands.add(menu, {"copyPicture", Tr::tr("Cop&y Picture"), {{"Ctrl+C"}}}, {});
    auto* job = new Job;
    job->setParent(copy);
    QObject::connect(copy, &QAction::triggered, job, [job, picture, window] {
        job->start([window, now = picture()](const Job::Run& run) {
            run.post([window, image = imageOf(drawingOf(now))] {
                QGuiApplication::clipboard()->setImage(image);
                showNotice(window, Tr::tr("Copied the picture."));
            });
        });
    });
    enable({write, copy}, stage.view, [&stage] { return stage.view.showsBoard(); });
}

}  // namespace

Picture pictureOnShow(const Stage& stage, const Activity& activity, const Theme& theme) {
    Picture picture{.board = stage.onShow->board,
                    .moment = {stage.playback.execution().clone(), stage.playback.tally()},
                    .stepSize = stage.playback.stepSize(),
                    .theme = theme,
                    .altered = stage.onShow->isAltered(),
                    .asked = stage.snapshotOptions().asked};
    activity.addToPicture(picture);
    return picture;
}

void fillFileMenu(Session& session, const WindowParts& parts) {
    QMenu* menu = parts.commands.menu("fileMenu");
    addOpening(menu, session, parts);
    addTable(menu, session, parts);
    addSaving(menu, session, parts);
    menu->addSeparator();
    addExports(menu, session, parts);
    menu->addSeparator();
    parts.commands.add(menu, {"quit", Tr::tr("&Quit"), {{"Ctrl+Q"}}},
                       [window = parts.commands.window()] { window->close(); });
}

}  // namespace bitqueens

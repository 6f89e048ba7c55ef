#include "program_copy.h"

#include <QApplication>
#include <QClipboard>

#include "dialogs.h"
#include "tr.h"

namespace bitqueens {

void copyWholeProgram(QWidget* window, const Shown& shown, const Preferences& preferences,
                      ProgramLanguage language) {
    const ProgramForm form{taskOf(shown.board), preferences.copiesUseStreams(), shown.rules.bit0};
    const Notation notation = currentNotation();
    QApplication::clipboard()->setText(QString::fromStdString(
        shown.program ? wholeProgram(notation, form, *shown.program, language)
                      : wholeProgram(notation, form, shown.rules.fault)));
    showNotice(window,
               form.usesStandardStreams
                   ? Tr::tr("Copied. The program reads standard input and prints the count.")
                   : Tr::tr("Copied. The program reads %1.in and writes %1.out.")
                         .arg(fileStemOf(form.task)));
}

}  // namespace bitqueens

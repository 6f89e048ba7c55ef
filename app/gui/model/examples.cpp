#include "examples.h"

#include <bitqueens/board_file.h>

#include <QFile>
#include <stdexcept>

namespace bitqueens {

Board exampleBoard(const QString& name) {
    QFile file(":/boards/" + name + ".in");
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::invalid_argument("no example is called " + name.toStdString());
    }
    return std::get<std::vector<ReadBoard>>(readBoards(file.readAll().toStdString())).front().board;
}

}  // namespace bitqueens

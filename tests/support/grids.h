#pragma once

#include "core/base/vector.h"

#include <QFile>

namespace playbench::test {

/// A row of a Moving AI `.scen` file.
struct GridTask {
    Int2 from{};
    Int2 to{};
    double length = 0;
};

inline std::vector<GridTask> readGridTasks(const QString& path)
{
    QFile file(path);
    std::vector<GridTask> tasks;
    for (const QByteArray& line : file.open(QIODevice::ReadOnly) ? file.readAll().split('\n') : QByteArrayList()) {
        if (const QByteArrayList cells = line.simplified().split(' '); cells.size() == 9) {
            tasks.push_back(
                {{cells[4].toInt(), cells[5].toInt()}, {cells[6].toInt(), cells[7].toInt()}, cells[8].toDouble()});
        }
    }
    return tasks;
}

} // namespace playbench::test

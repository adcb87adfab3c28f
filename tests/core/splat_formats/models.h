#pragma once

#include "core/formats/assets_of.h"
#include "core/formats/exporters.h"
#include "core/formats/importers.h"
#include "core/splat/splat_lab.h"
#include "core/splat/splat_run.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace playbench::splat {

/// A cube of that side on y = 0, whose faces all share one square of UVs.
inline QByteArray cubeObj(double side = 1, const QByteArray& head = {})
{
    QByteArray text = head + "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
    for (unsigned corner = 0; corner < 8; ++corner) {
        text += QString("v %1 %2 %3\n")
                    .arg(side * (corner & 1U))
                    .arg(side * ((corner >> 1U) & 1U))
                    .arg(side * (corner >> 2U))
                    .toUtf8();
    }
    for (const auto& [a, b, c, d] :
         {std::array{1, 3, 4, 2}, {5, 6, 8, 7}, {1, 2, 6, 5}, {3, 7, 8, 4}, {1, 5, 7, 3}, {2, 4, 8, 6}}) {
        text += QString("f %1/1 %2/2 %3/3 %4/4\n").arg(a).arg(b).arg(c).arg(d).toUtf8();
    }
    return text;
}

inline Document importedFrom(const QString& path)
{
    return test::must(importFile({path.toStdString()})).document.as<Document>();
}

inline SplatRun runOf(const Document& document)
{
    return static_cast<const SplatRun&>(*test::must(finishedRunWithFiles(Value::of(document))));
}

inline QByteArray exported(const Run& run, std::string_view format)
{
    QByteArray bytes;
    test::must(test::must(findExporter(lab(), format)).write(run, [&](std::string_view more) {
        bytes.append(more.data(), std::ssize(more));
        return true;
    }));
    return bytes;
}

} // namespace playbench::splat

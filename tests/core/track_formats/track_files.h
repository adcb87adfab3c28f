#pragma once

#include "core/catalog/labs.h"
#include "core/formats/exporters.h"
#include "core/formats/importers.h"
#include "core/track/track.h"
#include "core/track/track_lab.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace playbench::track {

inline Result<QByteArray> exported(const Document& document, std::string_view format)
{
    QByteArray bytes;
    const auto collect = [&](std::string_view piece) {
        bytes.append(piece.data(), std::ssize(piece));
        return true;
    };
    return test::must(findExporter(lab(), format))
        .write(*test::must(finishedRun(Value::of(document))), collect)
        .map([&] { return bytes; });
}

/// The name gives the format.
inline Result<Imported> imported(const QString& name, const QByteArray& bytes)
{
    const QTemporaryDir folder;
    return importFile({test::createFile(folder.filePath(name), bytes).toStdString()});
}

inline QList<double> hitTimesOf(const Imported& import)
{
    QList<double> times;
    for (const Track track(import.document.as<Document>()); const Hit& hit : track.hits()) {
        times.append(hit.time);
    }
    return times;
}

} // namespace playbench::track

#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace playbench {

/// Tells one version of a file from another without reading it.
struct FileStamp {
    qint64 size = -1;
    QDateTime modified;

    [[nodiscard]] static FileStamp of(const QString& path)
    {
        const QFileInfo file(path);
        return file.isFile() ? FileStamp{file.size(), file.lastModified()} : FileStamp();
    }

    [[nodiscard]] bool exists() const { return size >= 0; }
    [[nodiscard]] bool operator==(const FileStamp&) const = default;
};

} // namespace playbench

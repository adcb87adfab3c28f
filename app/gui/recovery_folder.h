#pragma once

#include "views/common/open_document.h"

#include <QLockFile>

namespace playbench {

/// The unsaved state of one document: an ordinary document file, with a note of where it belongs beside it.
struct RecoveryCopy {
    QString file;
    QString name;
    QString path; ///< Empty for an untitled document.
    QDateTime written;

    void remove() const;
};

/// The copies of one running program, which holds the folder's lock for as long as it lives.
class RecoveryFolder {
public:
    /// A folder of this program's own. Nothing is made on disk until the first write.
    RecoveryFolder();
    /// Leaves the copies, if there are any.
    ~RecoveryFolder();
    Q_DISABLE_COPY_MOVE(RecoveryFolder)

    /// Those of programs that have ended. They stay locked, so that no other program offers them meanwhile.
    [[nodiscard]] static std::vector<std::unique_ptr<RecoveryFolder>> takeAbandoned();

    [[nodiscard]] QList<RecoveryCopy> copies() const;
    /// Where the copy with this number goes.
    [[nodiscard]] RecoveryCopy placeFor(int number, const OpenDocument& document) const;
    [[nodiscard]] Status write(const RecoveryCopy& copy, const Value& value);

private:
    explicit RecoveryFolder(const QString& path);

    QString m_path;
    QLockFile m_lock;
};

} // namespace playbench

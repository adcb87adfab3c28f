#pragma once

#include "app/gui/file_opener.h"
#include "app/gui/recovery.h"

#include <QCoreApplication>

namespace playbench {

/// Offers back the work that ended programs left unsaved.
class RecoveryOffer {
    Q_DECLARE_TR_FUNCTIONS(RecoveryOffer)

public:
    RecoveryOffer(Workspace& workspace, FileOpener& opener, Recovery& recovery)
        : m_workspace(workspace), m_opener(opener), m_recovery(recovery)
    {
    }

    /// Asks if there is any. Unless the user recovers or discards it, it is offered again next time.
    void make(QWidget& window);

private:
    void recover(const RecoveryCopy& copy);
    OpenDocument& reopen(const RecoveryCopy& copy, const Value& value, const FileStamp& stamp,
                         const Result<Value>& onDisk);

    Workspace& m_workspace;
    FileOpener& m_opener;
    Recovery& m_recovery;
    std::vector<std::unique_ptr<RecoveryFolder>> m_folders;
};

} // namespace playbench

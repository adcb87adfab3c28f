#pragma once

#include "core/base/value.h"
#include "views/common/file_stamp.h"
#include "views/common/settled_watcher.h"

#include <QMap>

namespace playbench {

/// Notices when a file that a document links to is saved anew, goes missing or comes back.
class LinkWatch : public QObject {
    Q_OBJECT

public:
    void follow(const Value& document);

Q_SIGNALS:
    void changed();

private:
    void watch(const QStringList& paths);

    QMap<QString, FileStamp> m_stamps;
    /// Made when first needed, as the system allows only so many.
    std::optional<SettledWatcher> m_watcher;
};

} // namespace playbench

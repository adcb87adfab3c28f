#pragma once

#include "app/gui/workspace.h"
#include "core/formats/importers.h"
#include "core/formats/report.h"

namespace playbench {

/// Brings documents into the workspace: new ones, examples, files, imports and reports.
class FileOpener : public QObject {
    Q_OBJECT

public:
    enum class Manner : std::uint8_t { Shown, Playing, InBackground };

    explicit FileOpener(Workspace& workspace);

    void create(const Lab& lab);
    /// Documents, files to import or `example:NAME`, read in the background and in order.
    void open(const QStringList& sources, Manner manner = Manner::Shown);
    /// Runs after the reading that was asked for before it.
    void enqueue(LatestJob::Work work);

    [[nodiscard]] LatestJob& reading() { return m_reading; }

private:
    LatestJob::Delivery read(const QString& source, Manner manner, const LatestJob::Control& control);
    void readNext();
    void showRead(const DocumentOrigin& origin, Manner manner, const Result<Value>& document);
    void showImported(const QString& path, const Result<Imported>& imported);
    void showReport(const QString& path, const Result<MomentReport>& read);

    Workspace& m_workspace;
    QList<LatestJob::Work> m_unread;
    LatestJob m_reading;
};

} // namespace playbench

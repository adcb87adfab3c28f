#pragma once

#include "app/gui/document_tabs.h"
#include "app/gui/file_dialogs.h"
#include "core/formats/importers.h"
#include "core/formats/report.h"

namespace playbench {

/// New, open, save, export and close: everything that could lose work.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(QWidget& window, DocumentTabs& tabs);

    void create(const Lab& lab);
    /// Documents, files to import or `example:NAME`, read in the background. An example starts playing if asked to.
    void open(const QStringList& sources, bool playsAtOnce = false);
    void askAndOpen();
    void askAndImport();

    /// These say whether the user may go on.
    bool save(OpenDocument& document);
    bool saveAs(OpenDocument& document);
    bool close(DocumentPage& page);
    bool prepareToQuit();

    void exportDocument(OpenDocument& document);
    /// Pauses, and saves a report that opens at the playhead.
    void reportMoment(OpenDocument& document);

    [[nodiscard]] LatestJob& reading() { return m_reading; }
    /// Its progress is in bytes.
    [[nodiscard]] LatestJob& exporting() { return m_exporting; }

Q_SIGNALS:
    void opened(playbench::OpenDocument* document);
    void succeeded(const QString& message);
    void noted(const QString& message);
    void failed(const QString& message);

private:
    struct OpenRequest {
        QString source;
        bool playsAtOnce = false;
    };

    DocumentPage& addTab(const Value& value, const QString& path, const QString& name);
    void readNext();
    void showRead(const OpenRequest& request, const Result<Value>& document);
    void showImported(const OpenRequest& request, const Result<Imported>& imported);
    void showReport(const QString& path, const Result<MomentReport>& read);
    bool saveTo(OpenDocument& document, const QString& path);
    bool mayDiscard(DocumentPage& page);
    void waitForExport();
    bool report(const Status& status, const QString& success);

    DocumentTabs& m_tabs;
    FileDialogs m_dialogs;
    QList<OpenRequest> m_unread;
    LatestJob m_reading;
    LatestJob m_exporting;
};

} // namespace playbench

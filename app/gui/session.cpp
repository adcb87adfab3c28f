#include "app/gui/session.h"

#include <QSettings>

namespace playbench {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* tabsKey = "window/tabs";
constexpr const char* currentTabKey = "window/currentTab";

/// Empty for a document that only recovery can bring back.
QString sourceOf(const OpenDocument& document)
{
    return document.path().isEmpty() ? document.origin().example : document.path();
}

} // namespace

Session::Session(MainWindow& window)
    : m_window(window), m_recovery(window.workspace()), m_offer(window.workspace(), window.files(), m_recovery)
{
    // Late enough that a document which crashes the program is not stored, to crash it at the next start too.
    constexpr int storingMilliseconds = 3000;
    m_storing.setSingleShot(true);
    m_storing.setInterval(storingMilliseconds);
    const auto storeSoon = [this] { m_storing.start(); };
    connect(&m_storing, &QTimer::timeout, this, &Session::store);
    connect(&window.workspace(), &Workspace::added, this, storeSoon);
    connect(&window.workspace(), &Workspace::removed, this, storeSoon);
    connect(&window.workspace(), &Workspace::currentChanged, this, storeSoon);
    connect(&window.saver(), &FileSaver::saved, this, storeSoon);
    connect(&window, &MainWindow::closed, this, [this] {
        store();
        m_recovery.stop();
    });
}

void Session::resume(const QStringList& sources)
{
    m_window.restoreGeometry(QSettings().value(geometryKey).toByteArray());
    m_window.show();
    m_offer.make(m_window);
    reopenTabs();
    m_window.files().open(sources);
}

void Session::reopenTabs()
{
    QSettings settings;
    const QStringList tabs = settings.value(tabsKey).toStringList();
    const QString current = settings.value(currentTabKey).toString();
    settings.remove(tabsKey);
    settings.sync();
    for (const QString& source : tabs) {
        m_window.files().open({source}, FileOpener::Manner::InBackground);
    }
    m_window.files().enqueue([this, current](LatestJob::Control& /*control*/) {
        return [&workspace = m_window.workspace(), current] {
            for (const auto& document : workspace.all()) {
                if (workspace.current() == nullptr && sourceOf(*document) == current) {
                    workspace.setCurrent(document.get());
                }
            }
        };
    });
}

void Session::store() const
{
    const Workspace& workspace = m_window.workspace();
    QStringList tabs;
    for (const auto& document : workspace.all()) {
        tabs.append(sourceOf(*document));
    }
    tabs.removeAll(QString());
    QSettings settings;
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(tabsKey, tabs);
    settings.setValue(currentTabKey, workspace.current() != nullptr ? sourceOf(*workspace.current()) : QString());
}

} // namespace playbench

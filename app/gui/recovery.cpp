#include "app/gui/recovery.h"

#include "views/common/text.h"

namespace playbench {
namespace {

bool wouldBeLost(const OpenDocument& document)
{
    return document.isModified() || (document.path().isEmpty() && document.origin().example.isEmpty());
}

} // namespace

Recovery::Recovery(Workspace& workspace) : m_workspace(workspace)
{
    constexpr int delayMilliseconds = 700;
    m_disk.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::writeOutdated);
    connect(&workspace, &Workspace::added, this, [this](const auto& document) { follow(*document); });
    connect(&workspace, &Workspace::removed, this, &Recovery::forget);
}

void Recovery::follow(const OpenDocument& document)
{
    m_entries[&document] = {++m_lastNumber};
    const auto note = [this, &document] { noteChange(document); };
    // A value changes before its history does, and the title follows with the modified mark.
    connect(&document, &OpenDocument::valueChanged, this, note);
    connect(&document, &OpenDocument::titleChanged, this, note);
    note();
}

void Recovery::forget(const OpenDocument* document)
{
    document->disconnect(this);
    removeCopy(m_entries.at(document));
    m_entries.erase(document);
}

void Recovery::stop()
{
    m_workspace.disconnect(this);
    while (!m_entries.empty()) {
        forget(m_entries.begin()->first);
    }
    m_disk.waitForDone();
}

void Recovery::noteChange(const OpenDocument& document)
{
    Entry& entry = m_entries.at(&document);
    entry.isOutdated = wouldBeLost(document);
    if (!entry.isOutdated) {
        removeCopy(entry);
    } else if (!m_delay.isActive()) {
        m_delay.start();
    }
}

void Recovery::writeOutdated()
{
    // A slow disk gets the newest state when it is ready, rather than a queue of old ones.
    if (m_unfinishedWrites > 0) {
        m_delay.start();
        return;
    }
    for (const auto& [document, entry] : m_entries) {
        if (entry.isOutdated) {
            write(*document);
        }
    }
}

void Recovery::takeOver(const OpenDocument& document, const RecoveryCopy& old)
{
    if (wouldBeLost(document)) {
        write(document, old);
    } else {
        old.remove();
    }
}

void Recovery::write(const OpenDocument& document, const std::optional<RecoveryCopy>& replaced)
{
    Entry& entry = m_entries.at(&document);
    entry.isOutdated = false;
    entry.copy = m_folder.placeFor(entry.number, document);
    ++m_unfinishedWrites;
    m_disk.start([this, copy = *entry.copy, value = document.value(), replaced] {
        const Status status = m_folder.write(copy, value);
        if (status && replaced) {
            replaced->remove();
        }
        QMetaObject::invokeMethod(this, [this, status] { noteWritten(status); });
    });
}

void Recovery::removeCopy(Entry& entry)
{
    if (const auto copy = std::exchange(entry.copy, std::nullopt)) {
        m_disk.start([copy] { copy->remove(); });
    }
}

void Recovery::noteWritten(const Status& status)
{
    --m_unfinishedWrites;
    if (!std::exchange(m_isFailing, !status) && !status) {
        Q_EMIT m_workspace.warned(
            tr("Unsaved work is not protected against a crash, so save often. %1").arg(errorText(status.error())));
    }
}

} // namespace playbench

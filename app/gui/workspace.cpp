#include "app/gui/workspace.h"

#include "core/formats/document_file.h"
#include "views/common/text.h"

namespace playbench {

OpenDocument* Workspace::findByPath(const QString& path) const
{
    const auto found = std::ranges::find_if(m_documents, [&](const auto& document) {
        return !path.isEmpty() &&
               (document->path() == path || isSameFile(document->path().toStdString(), path.toStdString()));
    });
    return found == m_documents.end() ? nullptr : found->get();
}

OpenDocument& Workspace::add(const Value& value, const DocumentOrigin& origin)
{
    const auto document = std::make_shared<OpenDocument>(value, origin);
    m_documents.push_back(document);
    m_histories.addStack(&document->history());
    connect(document.get(), &OpenDocument::refused, this, &Workspace::failed);
    connect(document.get(), &OpenDocument::noted, this, &Workspace::noted);
    connect(document.get(), &OpenDocument::openRequested, this,
            [this](const Value& other, const QString& name) { setCurrent(&add(other, {name})); });
    Q_EMIT added(document);
    return *document;
}

void Workspace::remove(OpenDocument& document)
{
    const auto place = std::ranges::find(m_documents, &document, &std::shared_ptr<OpenDocument>::get);
    const std::shared_ptr<OpenDocument> leaving = std::move(*place);
    m_documents.erase(place);
    document.disconnect(this);
    Q_EMIT removed(&document);
    if (m_current == &document) {
        setCurrent(nullptr);
    }
}

void Workspace::setCurrent(OpenDocument* document)
{
    if (document == m_current) {
        return;
    }
    if (m_current != nullptr) {
        m_current->playhead().pause();
    }
    m_current = document;
    m_histories.setActiveStack(document != nullptr ? &document->history() : nullptr);
    Q_EMIT currentChanged();
}

bool Workspace::report(const Status& status, const QString& success)
{
    if (status) {
        Q_EMIT succeeded(success);
    } else {
        Q_EMIT failed(errorText(status.error()));
    }
    return status.has_value();
}

} // namespace playbench

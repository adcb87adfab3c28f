#pragma once

#include "views/common/open_document.h"

#include <QUndoGroup>

namespace playbench {

/// The open documents, and the messages about them. It holds no widgets, so it outlasts a change of theme.
class Workspace : public QObject {
    Q_OBJECT

public:
    using Documents = std::vector<std::shared_ptr<OpenDocument>>;

    [[nodiscard]] const Documents& all() const { return m_documents; }
    /// Null on the start page.
    [[nodiscard]] OpenDocument* current() const { return m_current; }
    [[nodiscard]] OpenDocument* findByPath(const QString& path) const;
    [[nodiscard]] QUndoGroup& histories() { return m_histories; }

    OpenDocument& add(const Value& value, const DocumentOrigin& origin);
    void remove(OpenDocument& document);
    void setCurrent(OpenDocument* document);

    /// Tells the user either way, and says whether it went well.
    bool report(const Status& status, const QString& success);

Q_SIGNALS:
    void added(const std::shared_ptr<playbench::OpenDocument>& document);
    void removed(playbench::OpenDocument* document);
    void currentChanged();

    void succeeded(const QString& message);
    void noted(const QString& message);
    void failed(const QString& message);
    /// A failure that matters whatever the user does next.
    void warned(const QString& message);

private:
    Documents m_documents;
    OpenDocument* m_current = nullptr;
    QUndoGroup m_histories;
};

} // namespace playbench

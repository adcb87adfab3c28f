#include "tests/support/documents.h"

#include "core/base/json_writer.h"
#include "core/catalog/read_document.h"
#include "resources/examples.h"
#include "tests/support/test.h"

#include <QJsonDocument>

namespace playbench::test {

Value example(std::string_view name, const std::vector<Assignment>& changes)
{
    return must(withAssignments(must(readDocument(must(findExample(name)).json)), changes));
}

QJsonObject parsed(const Value& value)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(toJson(value))).object();
}

} // namespace playbench::test

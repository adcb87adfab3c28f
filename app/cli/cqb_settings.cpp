#include "app/cli/cqb_settings.h"

namespace playbench::cli {

Result<cqb::Document> chosenSettings(const Arguments& arguments)
{
    const auto document =
        arguments.document.empty() ? withSettings(Value::of(cqb::Document()), arguments) : chosenDocument(arguments);
    return document.and_then([&](const Value& value) -> Result<cqb::Document> {
        if (&value.type() != &typeOf<cqb::Document>()) {
            return fail(Error{.cause = "this is not a CQB document", .file = arguments.document});
        }
        return value.as<cqb::Document>();
    });
}

} // namespace playbench::cli

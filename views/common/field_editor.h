#pragma once

#include "views/common/open_document.h"

namespace playbench {

class NumberField;

/// The edits of one drag on the field make one undo step.
void undoDragsWhole(NumberField& field, OpenDocument& document);

/// The control for one part of a document, made from its row. It stays up to date, and its edits are undo steps.
/// Its object name is the path. It shows nothing while the document has no such part.
[[nodiscard]] QWidget* createFieldEditor(OpenDocument& document, const std::string& path, const Type& type,
                                         const Row& row);

/// The same, for a path that the document has now: for a lab's tool panel.
[[nodiscard]] QWidget* createFieldEditor(OpenDocument& document, const std::string& path);

} // namespace playbench

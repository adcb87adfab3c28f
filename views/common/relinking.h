#pragma once

#include "views/common/open_document.h"

class QLabel;

namespace playbench {

/// Asks where the first of the document's missing files is now, and links it there as one undo step.
void relinkMissingFile(OpenDocument& document, QWidget* parent);
/// Says, now and for as long as `context` lives, whether a run has failed and a linked file is not there.
void followRelinkingNeed(const OpenDocument& document, QObject* context, const std::function<void(bool)>& take);

/// Puts a button under the text of a centred label, for as long as the document needs relinking.
void offerRelinking(QLabel& label, OpenDocument& document);

} // namespace playbench

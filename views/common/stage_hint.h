#pragma once

#include "views/common/lab_view.h"

#include <QLabel>

namespace playbench {

/// The lab's first steps, over the stage of a new document, until the user has edited one. Clicks go through it.
class StageHint : public QLabel {
    Q_OBJECT

public:
    StageHint(QWidget& stage, OpenDocument& document, const LabUi& ui);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();
};

} // namespace playbench

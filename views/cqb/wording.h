#pragma once

#include "core/cqb/simulation/simulation.h"
#include "views/common/label_of.h"
#include "views/common/text.h"

#include <QCoreApplication>

namespace playbench::cqb {

/// The lab's values in the user's language.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// What a member radios or shouts; empty for any other event.
    [[nodiscard]] static QString speech(const Simulation& run, const Event& event);
    /// "Done at 0:09.50 · cleared 1 · ...".
    [[nodiscard]] static QString outcome(const Metrics& metrics);
    [[nodiscard]] static QString place(Vec2 at);
    /// "Clear [4, 4]", "Move to [2, 6]".
    [[nodiscard]] static QString order(const Order& order);
    /// "Order 2: Kick".
    [[nodiscard]] static QString orderBadge(const Order& order, std::size_t index);
    /// "shooter in sight for: 0.4 s (threshold 0.8 s)".
    [[nodiscard]] static QString reading(const Reading& reading);
    [[nodiscard]] static QString figure(const Measurement& measurement);
    [[nodiscard]] static QString limits(const Expectation& expectation);

private:
    static QString report(const Simulation& run, const Event& event);
};

} // namespace playbench::cqb

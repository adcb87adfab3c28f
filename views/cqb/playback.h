#pragma once

#include "core/cqb/simulation/simulation.h"
#include "views/common/open_document.h"

namespace playbench::cqb {

/// The tick under the playhead, which all of a document's panels show.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(OpenDocument& document);

    [[nodiscard]] OpenDocument& document() const { return m_document; }
    /// The document as it is now, which may be newer than the run.
    [[nodiscard]] const Document& source() const { return m_document.value().as<Document>(); }
    [[nodiscard]] const Simulation& moment() const { return *m_moment; }
    [[nodiscard]] const Simulation& finished() const;

    [[nodiscard]] std::optional<int> selectedActor() const;
    /// That of the selected member, or else of the first member who is under one.
    [[nodiscard]] std::optional<Rule> ruleInForce() const;

    /// Pauses there.
    void goToTick(int tick);
    /// To the next (1) or last (-1) tick at which a rule comes into force.
    void stepToRule(int direction);

    /// At the start the order joins the queue; later it takes over.
    void give(const Order& order);
    /// The order replaces what its members are doing at the playhead, and the run plays on from there.
    void takeOver(const Order& order);

Q_SIGNALS:
    void changed();
    void runChanged();

private:
    void takeOutcome();
    void follow();

    OpenDocument& m_document;
    std::optional<Seeker> m_seeker;
    /// Stands in at tick 0 until the edited document has been run, so that the tools never wait for it.
    std::optional<Simulation> m_draft;
    const Simulation* m_moment = nullptr;
    bool m_playsOn = false; ///< Once the next run is ready.
};

} // namespace playbench::cqb

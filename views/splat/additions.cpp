#include "views/splat/additions.h"

#include "core/base/json_writer.h"
#include "core/splat/study/bots.h"
#include "core/splat/study/prop_place.h"
#include "views/common/text.h"

#include <ranges>

namespace playbench::splat {

Additions::Additions(const SplatPlayback& playback, const Thrower& thrower, QObject* parent)
    : QObject(parent), m_playback(playback), m_thrower(thrower)
{
    connect(&m_props, &LatestJob::busyChanged, this, [this] {
        if (!m_props.isBusy()) {
            m_unread.clear();
        }
    });
    Q_EMIT playback.document().watchRequested(&m_props, [](double /*progress*/) { return tr("Reading the model…"); });
    Q_EMIT playback.document().watchRequested(
        &m_bots, [](double percent) { return tr("The bots are playing, %L1%").arg(qRound(percent)); });
}

void Additions::addProps(const QStringList& files, Vec3 foot)
{
    const Bounds3& bounds = m_playback.finished().level().bounds();
    const double largestSide = bounds.isEmpty() ? std::numeric_limits<double>::max() : glm::length(bounds.size()) / 2;
    for (const auto& [file, place] :
         std::views::zip(files, placesForProps(m_playback.finished().level(), foot, files.size()))) {
        m_unread.push_back({file, place});
    }
    m_props.start([this, drops = m_unread, largestSide](LatestJob::Control&) {
        std::vector<Result<ImportedProp>> props;
        props.reserve(drops.size());
        for (const Drop& drop : drops) {
            props.push_back(importProp(drop.file.toStdString(), drop.foot, largestSide));
        }
        return [this, props] { append(props); };
    });
}

void Additions::append(const std::vector<Result<ImportedProp>>& props)
{
    OpenDocument& document = m_playback.document();
    for (const Result<ImportedProp>& prop : props) {
        if (prop && document.appendItem("meshes", toJson(Value::of(prop->mesh)))) {
            Q_EMIT document.noted(tr("Added a prop.") + ' ' + coreSentences(prop->notes));
        }
    }
    // Last, as an edit clears the messages.
    for (const Result<ImportedProp>& prop : props) {
        if (!prop) {
            Q_EMIT document.refused(errorText(prop.error()));
        }
    }
}

void Additions::addBotMatch()
{
    const auto match = BotMatch::over(m_playback.finished().level(), m_playback.teams(), m_thrower.next().radius,
                                      m_playback.document().playhead().end());
    m_bots.start([this, outcome = m_playback.document().outcome(), match](LatestJob::Control& control) {
        const auto goesOn = [&](int bombs) {
            control.progress = 100.0 * bombs / match.bombs;
            return !control.isCancelled;
        };
        return [this, match, bombs = botBombs(static_cast<const SplatRun&>(outcome.finished()), match, goesOn)] {
            OpenDocument& document = m_playback.document();
            if (bombs.empty()) {
                Q_EMIT document.refused(tr("The bots find no surface that scores."));
                return;
            }
            document.select({});
            // Short of the end, where a playhead would follow the new end.
            document.playhead().seek(match.firstTime - 0.01);
            if (document.change<Document>(tr("Bot Match"), [&](Document& changed) { appendBombs(changed, bombs); })) {
                connect(&document, &OpenDocument::outcomeChanged, &document.playhead(), &Playhead::play,
                        Qt::SingleShotConnection);
            }
        };
    });
}

} // namespace playbench::splat

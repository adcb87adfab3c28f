#include "views/splat/additions.h"

#include "core/base/json_writer.h"
#include "core/splat/study/bots.h"
#include "core/splat/study/free_floor.h"
#include "views/common/text.h"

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

void Additions::dropProps(const QStringList& files, Vec3 foot)
{
    m_unread.push_back({files.value(0), foot, true});
    addProps(files.mid(1), foot);
}

void Additions::addProps(const QStringList& files, Vec3 wanted)
{
    for (const QString& file : files) {
        m_unread.push_back({file, wanted});
    }
    m_props.start([this, drops = m_unread, outcome = m_playback.document().outcome()](LatestJob::Control&) {
        const Level& level = static_cast<const SplatRun&>(outcome.finished()).level();
        const Bounds3& bounds = level.bounds();
        const double largestSide =
            bounds.isEmpty() ? std::numeric_limits<double>::max() : glm::length(bounds.size()) / 2;
        FreeFloor floor(level);
        std::vector<Result<ImportedProp>> props;
        props.reserve(drops.size());
        for (const Drop& drop : drops) {
            const auto chooseFoot = [&](Vec2 halfSize) {
                const Vec3 foot = drop.isExact ? drop.foot : floor.placeFor(drop.foot, halfSize);
                floor.occupy(foot, halfSize);
                return foot;
            };
            props.push_back(importProp(drop.file.toStdString(), chooseFoot, largestSide));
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

#include "views/splat/additions.h"

#include "core/base/json_writer.h"
#include "core/formats/splat/model_import.h"
#include "core/splat/study/bots.h"
#include "views/common/text.h"

namespace playbench::splat {

Additions::Additions(const SplatPlayback& playback, const Thrower& thrower, QObject* parent)
    : QObject(parent), m_playback(playback), m_thrower(thrower)
{
    Q_EMIT playback.document().watchRequested(&m_props, [](double /*progress*/) { return tr("Reading the model…"); });
    Q_EMIT playback.document().watchRequested(
        &m_bots, [](double percent) { return tr("The bots are playing, %L1%").arg(qRound(percent)); });
}

void Additions::addProps(const QStringList& files, Vec3 foot)
{
    const Bounds3& bounds = m_playback.finished().level().bounds();
    const double largestSide = bounds.isEmpty() ? std::numeric_limits<double>::max() : glm::length(bounds.size()) / 2;
    m_props.start([this, files, foot, largestSide](LatestJob::Control&) {
        std::vector<Result<ImportedProp>> props;
        for (const QString& file : files) {
            props.push_back(importProp(file.toStdString(), foot, largestSide));
        }
        return [this, props] {
            OpenDocument& document = m_playback.document();
            for (const Result<ImportedProp>& prop : props) {
                if (!prop) {
                    Q_EMIT document.refused(errorText(prop.error()));
                } else if (document.appendItem("meshes", toJson(Value::of(prop->mesh)))) {
                    QStringList lines{tr("Added a prop.")};
                    std::ranges::transform(prop->notes, std::back_inserter(lines), coreText);
                    Q_EMIT document.noted(lines.join(' '));
                }
            }
        };
    });
}

void Additions::addBotMatch()
{
    const SplatRun& run = m_playback.finished();
    const double radius = m_thrower.next().radius;
    const double end = m_playback.document().playhead().end();
    BotMatch match{.teams = m_playback.teams(), .radius = radius, .firstTime = end};
    match.bombs = static_cast<int>(std::clamp(run.level().scoredArea() / (radius * radius), 20.0, 2000.0));
    match.interval = std::clamp(30.0 / match.bombs, 0.02, 0.25);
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
            const bool isAdded = document.change<Document>(tr("Bot Match"), [&](Document& changed) {
                std::optional<std::uint32_t> id = changed.freeId();
                for (Bomb bomb : bombs) {
                    bomb.id = id ? std::optional((*id)++) : std::nullopt;
                    changed.bombs.edit().push_back(bomb);
                }
            });
            if (isAdded) {
                connect(&document, &OpenDocument::outcomeChanged, &document.playhead(), &Playhead::play,
                        Qt::SingleShotConnection);
            }
        };
    });
}

} // namespace playbench::splat

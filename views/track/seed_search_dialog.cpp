#include "views/track/seed_search_dialog.h"

#include "core/base/path.h"
#include "core/track/track_lab.h"
#include "views/common/choice_box.h"
#include "views/common/panel_parts.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/track/star_art.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTimer>

namespace playbench::track {
namespace {

constexpr QSize seedPictureSize(200, 104);
constexpr double highestMetric = 1e9;

/// The shape of the opening stars, over the rhythm of the same.
QImage seedPicture(Document document, double pixelRatio)
{
    constexpr int mostStars = 48;
    constexpr double stripHeight = 16;
    document.stars = std::min(document.stars, mostStars);
    const Track track(document);
    QRectF bounds;
    for (const Star& star : track.stars()) {
        bounds |= QRectF(toPoint(star.centre - 2.0), toPoint(star.centre + 2.0));
    }
    QImage picture(seedPictureSize * pixelRatio, QImage::Format_RGB32);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(theme().stage);
    QPainter painter(&picture);
    const QSizeF sky(seedPictureSize.width(), seedPictureSize.height() - stripHeight);
    const auto xOf = [&](Tick tick) {
        return sky.width() * (track.tempo().timeAt(tick) - track.startTime()) / (track.endTime() - track.startTime());
    };
    for (const Star& star : track.stars()) {
        const double height = stripHeight * star.radius() / radiusOf(Ring::Large);
        painter.fillRect(QRectF(xOf(star.arrive), seedPictureSize.height() - height,
                                std::max(1.0, xOf(star.launch) - xOf(star.arrive) - 1), height),
                         withAlpha(colourOf(star.kind), 0.6));
    }
    const double scale = std::min(sky.width() / bounds.width(), sky.height() / bounds.height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(sky.width() / 2, sky.height() / 2);
    painter.scale(scale, -scale);
    painter.translate(-bounds.center());
    for (const Star& star : track.stars()) {
        paintCircle(painter, toPoint(star.centre), star.radius(), QPen(colourOf(star.kind), 1 / scale));
    }
    return picture;
}

QString metricText(const Field& metric)
{
    const int decimals = metric.type->shape == Shape::Integer ? 0 : 2;
    return QStringLiteral("%1 %L2 %3")
        .arg(coreText(metric.row->label))
        .arg(metric.number(), 0, 'f', decimals)
        .arg(coreText(metric.row->unitName))
        .trimmed();
}

} // namespace

SeedSearchDialog::SeedSearchDialog(Document document, QWidget* parent)
    : QDialog(parent), m_document(std::move(document)), m_results(new QListWidget), m_status(mutedLabel())
{
    setWindowTitle(tr("Search Seeds"));
    m_results->setAccessibleName(tr("Seeds found"));
    m_results->setViewMode(QListView::IconMode);
    m_results->setMovement(QListView::Static);
    m_results->setResizeMode(QListView::Adjust);
    m_results->setIconSize(seedPictureSize);
    m_results->setSpacing(4);
    m_status->setObjectName("seeds:status");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* use = buttons->addButton(tr("Use This Seed"), QDialogButtonBox::AcceptRole);
    use->setEnabled(false);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(createForm());
    layout->addWidget(m_results, 1);
    layout->addLayout(foot);
    resize(900, 620);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_results, &QListWidget::currentRowChanged, use, [use](int row) { use->setEnabled(row >= 0); });
    connect(m_results, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    auto* ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, [this] {
        if (isSearching()) {
            m_status->setText(tr("Searching: %L1 seeds so far…").arg(static_cast<qint64>(m_job.progress())));
        }
    });
    ticker->start(100);
    search();
}

NumberField* SeedSearchDialog::createField(const QString& name, const QString& label, double highest, double number)
{
    NumberField* field = numberField(name, label, {0, highest, 1}, number, [this](double /*number*/) { search(); });
    field->setFixedWidth(field->fontMetrics().horizontalAdvance("4294967295") + 24);
    field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return field;
}

QComboBox* SeedSearchDialog::createMetricBox(const QString& name, const QString& label, bool offersNone) const
{
    auto* box = named(new ChoiceBox, label);
    box->setObjectName(name);
    if (offersNone) {
        box->addItem(tr("No filter"));
    }
    for (const Row& row : typeOf<Metrics>().rows) {
        box->addItem(coreText(row.label), QString(row.key));
    }
    connect(box, &QComboBox::activated, this, &SeedSearchDialog::search);
    return box;
}

QLayout* SeedSearchDialog::createForm()
{
    // About as many as take a moment.
    const int seeds = std::clamp(500'000 / m_document.stars, 8, 2000);
    m_firstSeed = createField("seeds:first", tr("First seed"), UINT32_MAX, 1);
    m_lastSeed = createField("seeds:last", tr("Last seed"), UINT32_MAX, seeds);
    m_sortBy = createMetricBox("seeds:sort", tr("Sort by"), false);
    m_sortBy->setCurrentIndex(m_sortBy->findData("peakDifficulty"));
    m_order = named(new ChoiceBox, tr("Direction"));
    m_order->setObjectName("seeds:order");
    m_order->addItems({tr("Lowest first"), tr("Highest first")});
    connect(m_order, &QComboBox::activated, this, &SeedSearchDialog::search);

    auto* form = new QGridLayout;
    const auto addLine = [form](int line, int column, const QList<QWidget*>& widgets) {
        for (QWidget* widget : widgets) {
            form->addWidget(widget, line, column++);
        }
    };
    addLine(0, 0, {mutedLabel(tr("Seeds")), m_firstSeed, m_lastSeed});
    addLine(1, 0, {mutedLabel(tr("Sort by")), m_sortBy, m_order});
    form->setColumnStretch(3, 1);
    for (int i = 0; i < std::ssize(m_filters); ++i) {
        const QString name = QStringLiteral("seeds:filter%1").arg(i);
        m_filters[i] = {createMetricBox(name, tr("Filter %1").arg(i + 1), true),
                        createField(name + ".lowest", tr("At least"), highestMetric, 0),
                        createField(name + ".highest", tr("At most"), highestMetric, 1000)};
        addLine(i, 4,
                {m_filters[i].metric, mutedLabel(tr("At least")), m_filters[i].lowest, mutedLabel(tr("At most")),
                 m_filters[i].highest});
    }
    return form;
}

SeedQuery SeedSearchDialog::query() const
{
    constexpr std::size_t mostShown = 48;
    const auto [first, last] = std::minmax(
        {static_cast<std::uint32_t>(m_firstSeed->number()), static_cast<std::uint32_t>(m_lastSeed->number())});
    SeedQuery asked{.seeds = {first, last},
                    .sortBy = m_sortBy->currentData().toString().toStdString(),
                    .isHighestFirst = m_order->currentIndex() == 1,
                    .mostKept = mostShown};
    for (const FilterControls& filter : m_filters) {
        if (filter.metric->currentIndex() > 0) {
            asked.filters.push_back({filter.metric->currentData().toString().toStdString(), filter.lowest->number(),
                                     filter.highest->number()});
        }
    }
    return asked;
}

void SeedSearchDialog::search()
{
    for (const FilterControls& filter : m_filters) {
        filter.lowest->setEnabled(filter.metric->currentIndex() > 0);
        filter.highest->setEnabled(filter.metric->currentIndex() > 0);
    }
    // With nothing chosen, Enter in a field searches and does not close the dialog.
    m_results->clear();
    m_job.start(
        [this, document = m_document, asked = query(), pixelRatio = devicePixelRatio()](LatestJob::Control& control) {
            const FoundSeeds found = searchSeeds(document, asked, [&control](std::uint64_t done) {
                control.progress = static_cast<double>(done);
                return !control.isCancelled;
            });
            QList<QImage> pictures;
            for (const FoundSeeds::Entry& entry : found.best) {
                pictures.append(seedPicture(entry.document, pixelRatio));
            }
            return [this, asked, found, pictures] { showFound(asked, found, pictures); };
        });
}

void SeedSearchDialog::showFound(const SeedQuery& asked, const FoundSeeds& found, const QList<QImage>& pictures)
{
    for (int i = 0; i < pictures.size(); ++i) {
        const FoundSeeds::Entry& entry = found.best[i];
        QStringList figures;
        for (const Row& row : entry.metrics.type().rows) {
            figures.append(metricText(whole(entry.metrics).member(row)));
        }
        auto* item = new QListWidgetItem(
            QPixmap::fromImage(pictures[i]),
            tr("Seed %1\n%2").arg(entry.document.seed).arg(metricText(*findField(entry.metrics, asked.sortBy))),
            m_results);
        item->setData(Qt::UserRole, entry.document.seed);
        item->setToolTip(figures.join('\n'));
    }
    m_status->setText(tr("%L1 of %L2 seeds pass the filters. The first %L3 are shown.")
                          .arg(found.matches)
                          .arg(asked.seeds.size())
                          .arg(pictures.size()));
}

std::uint32_t SeedSearchDialog::chosenSeed() const
{
    return m_results->currentItem()->data(Qt::UserRole).toUInt();
}

} // namespace playbench::track

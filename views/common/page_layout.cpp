#include "views/common/page_layout.h"

#include <QSettings>

namespace playbench {

PageLayout::PageLayout(const char* kind, QSplitter& columns, QSplitter& middle, QSplitter& right, int sideShare)
    : QObject(&columns),
      m_group(QStringLiteral("layout/") + kind),
      m_columns(columns),
      m_middle(middle),
      m_right(right),
      m_sideShare(sideShare)
{
    apply();
    for (const QSplitter* splitter : {&columns, &middle, &right}) {
        connect(splitter, &QSplitter::splitterMoved, this, &PageLayout::store);
    }
}

void PageLayout::reset()
{
    QSettings().remove(m_group);
    apply();
}

void PageLayout::apply()
{
    QSettings settings;
    settings.beginGroup(m_group);
    const auto stored = [&](const char* key, int usual, int most) {
        return std::clamp(settings.value(key, usual).toInt(), 1, std::max(1, most));
    };
    // The stage takes what is left, so a layout fits a window of any size.
    const int width = m_columns.width() - (2 * m_columns.handleWidth());
    const int left = stored("left", leftWidth, width);
    const int right = stored("right", rightWidth, width);
    m_columns.setSizes({left, std::max(1, width - left - right), right});

    const int height = m_columns.height() - m_middle.handleWidth();
    const int bottom = stored("bottom", m_middle.widget(1)->sizeHint().height(), height);
    m_middle.setSizes({std::max(1, height - bottom), bottom});

    constexpr int aboveAnyMinimum = 100;
    const int share = stored("sideShare", m_sideShare, 99);
    m_right.setSizes({(100 - share) * aboveAnyMinimum, share * aboveAnyMinimum});
}

void PageLayout::store() const
{
    QSettings settings;
    settings.beginGroup(m_group);
    settings.setValue("left", m_columns.sizes().front());
    settings.setValue("right", m_columns.sizes().back());
    settings.setValue("bottom", m_middle.sizes().back());
    settings.setValue("sideShare", qRound(100.0 * m_right.sizes().back() / m_right.height()));
}

} // namespace playbench

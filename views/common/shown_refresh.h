#pragma once

#include <QWidget>

#include <functional>

namespace playbench {

/// Keeps a panel up to date at no cost while it is hidden. The widget owns it.
class ShownRefresh : public QObject {
public:
    /// The first refresh comes when the widget is first shown.
    ShownRefresh(QWidget& widget, std::function<void()> refresh);

    /// Refreshes now, or else when the widget next shows.
    void request();

    template <typename Sender, typename Signal> ShownRefresh* on(const Sender* sender, Signal signal)
    {
        connect(sender, signal, this, &ShownRefresh::request);
        return this;
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_widget;
    std::function<void()> m_refresh;
    bool m_isStale = true;
};

/// `whileShown(*this, [this] { plot(); })->on(&model, &Model::changed);`
[[nodiscard]] ShownRefresh* whileShown(QWidget& widget, std::function<void()> refresh);

} // namespace playbench

#pragma once

#include <QThread>

#include <atomic>
#include <functional>
#include <memory>

namespace playbench {

/// Runs work off the UI thread, one piece at a time. A new request cancels the one before it.
class LatestJob : public QObject {
    Q_OBJECT

public:
    /// Shared between the work and the UI thread.
    struct Control {
        std::atomic<bool> isCancelled = false;
        std::atomic<double> progress = 0; ///< In a unit that the work chooses.
    };
    /// Runs on the UI thread, unless the work was cancelled.
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery(Control&)>;

    using QObject::QObject;
    ~LatestJob() override;

    void start(Work work);
    /// Lets the work under way finish and deliver first, for requests that may come faster than they are met.
    void startNext(Work work);
    void cancel();

    [[nodiscard]] bool isBusy() const { return m_thread != nullptr; }
    [[nodiscard]] double progress() const { return m_control.progress; }

Q_SIGNALS:
    void busyChanged();

private:
    void startWaitingWork();
    void deliver();

    std::unique_ptr<QThread> m_thread;
    Control m_control;
    Work m_waiting;
    Delivery m_delivery;
};

} // namespace playbench

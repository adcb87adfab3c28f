#include "views/common/latest_job.h"

#include <utility>

namespace playbench {

LatestJob::~LatestJob()
{
    cancel();
    if (m_thread) {
        m_thread->wait();
    }
}

void LatestJob::start(Work work)
{
    cancel();
    m_waiting = std::move(work);
    if (!isBusy()) {
        startWaitingWork();
        Q_EMIT busyChanged();
    }
}

void LatestJob::cancel()
{
    m_control.isCancelled = true;
    m_waiting = nullptr;
}

void LatestJob::startWaitingWork()
{
    m_control.isCancelled = false;
    m_control.progress = 0;
    m_thread.reset(QThread::create([this, work = std::exchange(m_waiting, nullptr)] { m_delivery = work(m_control); }));
    connect(m_thread.get(), &QThread::finished, this, &LatestJob::deliver);
    m_thread->start();
}

void LatestJob::deliver()
{
    m_thread->wait();
    m_thread.reset();
    const Delivery delivery = std::exchange(m_delivery, nullptr);
    if (m_waiting) {
        startWaitingWork();
        return;
    }
    if (delivery && !m_control.isCancelled) {
        delivery();
    }
    Q_EMIT busyChanged();
}

} // namespace playbench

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
    startNext(std::move(work));
}

void LatestJob::startNext(Work work)
{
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
    const bool isWanted = delivery && !m_control.isCancelled;
    const bool goesOn = static_cast<bool>(m_waiting);
    if (goesOn) {
        startWaitingWork();
    }
    if (isWanted) {
        delivery();
    }
    if (!goesOn) {
        Q_EMIT busyChanged();
    }
}

} // namespace playbench

#pragma once

#include <QThreadPool>

namespace playbench {

/// Freeing a large level or a long song takes several frames.
template <typename Data> void freeInBackground(Data data)
{
    QThreadPool::globalInstance()->start([doomed = std::move(data)] {});
}

} // namespace playbench

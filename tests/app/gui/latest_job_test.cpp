#include "tests/support/test.h"
#include "views/common/latest_job.h"

namespace playbench {

class LatestJobTest : public QObject {
    Q_OBJECT

    /// Of three requests that are all made before the first can deliver.
    static QList<int> deliveriesBy(void (LatestJob::*request)(LatestJob::Work))
    {
        LatestJob job;
        QList<int> delivered;
        for (const int number : {1, 2, 3}) {
            (job.*request)([&delivered, number](LatestJob::Control& /*control*/) {
                return [&delivered, number] { delivered.append(number); };
            });
        }
        return QTest::qWaitFor([&job] { return !job.isBusy(); }, 60'000) ? delivered : QList<int>();
    }

private Q_SLOTS:
    void aNewRequestCancelsThoseBeforeIt() { QCOMPARE(deliveriesBy(&LatestJob::start), QList({3})); }

    void aQueuedRequestLetsTheWorkUnderWayDeliver() { QCOMPARE(deliveriesBy(&LatestJob::startNext), QList({1, 3})); }
};

PLAYBENCH_TEST(LatestJobTest)

} // namespace playbench

#include "latest_job_test.moc"

#include "core/grid/drawing.h"
#include "support/boards.h"
#include "support/test.h"
#include "window/document/grid/change_queue.h"

#include <QSignalSpy>

#include <future>
#include <thread>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// Work that goes on until it is told to stop, and then says so.
auto workUntilStopped(const std::shared_ptr<std::atomic<bool>>& wasStopped)
{
    return [wasStopped](const Control& control) {
        while (control.proceed(0.25))
            std::this_thread::yield();
        return *wasStopped = true;
    };
}

ChangeQueue::Change writing(int column, const char* text)
{
    return [=](GridState& state) {
        state.apply(paintEdit(state.board(), {{0, column, 1}}, {text}, OverEnds::Overwrite));
    };
}

constexpr std::int64_t hardWork = 1'000'000'000;

} // namespace

class WorkTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { Worker::waitForAll(); }

    void workRunsElsewhereAndItsValueComesHome()
    {
        Worker worker;
        const QSignalSpy running(&worker, &Worker::runningChanged);
        std::vector<std::thread::id> threads;
        worker.start([](const Control&) { return std::this_thread::get_id(); },
                     [&](std::thread::id ranOn) {
                         threads = {ranOn, std::this_thread::get_id()};
                     });
        QVERIFY(worker.isRunning());
        QTRY_VERIFY(!worker.isRunning());
        QVERIFY(threads.at(0) != std::this_thread::get_id() && threads.at(1) == std::this_thread::get_id());
        QCOMPARE(running.size(), 2);
    }

    void earlierWorkIsStoppedAndItsValueDropped_data()
    {
        QTest::addColumn<QString>("by");
        for (const char* way : {"new work", "cancel", "destruction"})
            QTest::newRow(way) << way;
    }

    void earlierWorkIsStoppedAndItsValueDropped()
    {
        QFETCH(const QString, by);
        auto worker = std::make_unique<Worker>();
        const auto wasStopped = std::make_shared<std::atomic<bool>>();
        QStringList delivered;
        worker->start(workUntilStopped(wasStopped), [&](bool) { delivered << "first"; });
        QTRY_COMPARE(worker->progress(), 0.25);
        if (by == u"new work")
            worker->start([](const Control&) { return 0; }, [&](int) { delivered << by; });
        else if (by == u"cancel")
            worker->cancel();
        else
            worker.reset();
        Worker::waitForAll();
        QTest::qWait(1);
        QVERIFY(*wasStopped);
        QTRY_COMPARE(delivered, by == u"new work" ? QStringList{by} : QStringList());
    }

    void aValueMayDeleteItsWorker()
    {
        auto worker = std::make_unique<Worker>();
        worker->start([](const Control&) { return 0; }, [&worker](int) { worker.reset(); });
        QTRY_VERIFY(!worker);
    }

    void runningOutOfMemoryIsASignal()
    {
        Worker worker;
        QSignalSpy ranOut(&worker, &Worker::outOfMemory);
        worker.start([](const Control&) -> int { throw std::bad_alloc(); }, [](int) { QFAIL("There is no value."); });
        QVERIFY(ranOut.wait());
        QVERIFY(!worker.isRunning());
    }

    void quickChangesWaitTheirTurnBehindASlowOne()
    {
        ChangeQueue queue;
        queue.reset(GridState({boardFrom("...\n")}));
        queue.push(writing(0, "a"), 1);
        QVERIFY(!queue.isBusy());

        std::promise<void> go;
        queue.push([gate = go.get_future().share()](GridState&) { gate.wait(); }, hardWork);
        queue.push(writing(1, "b"), hardWork);
        queue.push(&GridState::undo, 1);
        queue.push(writing(2, "c"), 1);
        const std::string meanwhile = textOf(queue.state().board());
        go.set_value();
        QCOMPARE(meanwhile, "a..\n");
        QTRY_VERIFY(!queue.isBusy());
        QCOMPARE(textOf(queue.state().board()), "a.c\n");
    }

    void aResetOrALackOfMemoryDropsTheChangesUnderWay()
    {
        ChangeQueue queue;
        queue.reset(GridState({boardFrom("...\n")}));
        QSignalSpy ranOut(&queue, &ChangeQueue::outOfMemory);
        queue.push(
            [](GridState& state) {
                writing(0, "a")(state);
                throw std::bad_alloc();
            },
            hardWork);
        queue.push(writing(1, "b"), 1);
        QVERIFY(ranOut.wait());
        QCOMPARE(textOf(queue.state().board()), "...\n");

        queue.push(writing(0, "a"), hardWork);
        queue.reset(GridState({boardFrom("##\n")}));
        Worker::waitForAll();
        QTest::qWait(1);
        QCOMPARE(textOf(queue.state().board()), "##\n");
    }
};

GRIDWRIGHT_TEST(WorkTest)
#include "tst_work.moc"

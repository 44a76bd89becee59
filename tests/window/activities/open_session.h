#pragma once

#include "window/activities/grid_session.h"

#include <QTest>

namespace gridwright::test {

/// A session with a grid in it, and no widgets.
class OpenSession : public GridSession {
public:
    explicit OpenSession(const QByteArray& file)
    {
        document().open([file](const Control& control) { return openGridBytes(file, {}, control); },
                        SaveState::Unmodified);
        settle();
    }
    ~OpenSession() override
    {
        cancel();
        Worker::waitForAll();
    }
    Q_DISABLE_COPY_MOVE(OpenSession)

    /// Waits until no work is under way.
    void settle()
    {
        constexpr int lateAfterMs = 60'000;
        QVERIFY(QTest::qWaitFor([this] { return document().isReady() && !isBusy(); }, lateAfterMs));
    }
};

} // namespace gridwright::test

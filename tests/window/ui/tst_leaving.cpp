#include "support/test.h"
#include "window/ui/notes/notes_panel.h"
#include "window_rig.h"

#include <QSessionManager>

#if __has_include(<private/qsessionmanager_p.h>)
#include <private/qguiapplication_p.h>
#include <private/qsessionmanager_p.h>
#include <qpa/qplatformsessionmanager.h>
#endif

using namespace gridwright;
using namespace gridwright::test;

namespace {

#if __has_include(<private/qsessionmanager_p.h>)
/// A desktop that is about to log out, and lets programs ask first.
class LoggingOut : public QPlatformSessionManager {
public:
    LoggingOut() : QPlatformSessionManager({}, {}) {}

    bool allowsInteraction() override { return true; }
    void cancel() override { m_isCancelled = true; }

    // Qt does not export the type of its private class, which UBSan would ask for.
    __attribute__((no_sanitize("vptr"))) bool isApproved()
    {
        auto* application = static_cast<QGuiApplicationPrivate*>(QObjectPrivate::get(qApp));
        auto* manager = static_cast<QSessionManagerPrivate*>(QObjectPrivate::get(application->session_manager));
        QPlatformSessionManager* const real = std::exchange(manager->platformSessionManager, this);
        m_isCancelled = false;
        emit qApp->commitDataRequest(*application->session_manager);
        manager->platformSessionManager = real;
        return !m_isCancelled;
    }

private:
    bool m_isCancelled = false;
};
#endif

} // namespace

class LeavingTest : public QObject {
    Q_OBJECT

private slots:
    void textInThePromptIsNotDroppedWithoutAQuestion()
    {
        WindowRig rig;
        rig.window.notes().openFile(rig.folder.write("n.txt", "one\n"));
        rig.settle();
        rig.choose("appendAction");
        rig.type("two");
        rig.expectQuestion(QMessageBox::Cancel);
        QVERIFY(!rig.window.close());
        QCOMPARE(rig.folder.read("n.txt"), "one\n");
        rig.expectQuestion(QMessageBox::Save);
        QVERIFY(rig.window.close());
        QCOMPARE(rig.folder.read("n.txt"), "one\ntwo\n");
    }

    void aLogoutAsksOnceAndCanBeCalledOff()
    {
#if __has_include(<private/qsessionmanager_p.h>)
        WindowRig rig("#####\n#S E#\n#####\n");
        LoggingOut logout;
        rig.drag({1, 2}, {1, 2});
        rig.expectQuestion(QMessageBox::Cancel);
        QVERIFY(!logout.isApproved());

        // Another program cancels this logout, and the user goes on working.
        rig.expectQuestion(QMessageBox::Discard);
        QVERIFY(logout.isApproved());
        rig.settle();
        rig.drag({0, 2}, {0, 2}, Qt::RightButton);
        rig.expectQuestion(QMessageBox::Cancel);
        QVERIFY(!rig.window.close());

        rig.expectQuestion(QMessageBox::Discard);
        QVERIFY(logout.isApproved());
        QVERIFY(rig.window.close());
#else
        QSKIP("Posing as the desktop needs Qt's private headers.");
#endif
    }
};

GRIDWRIGHT_TEST(LeavingTest)
#include "tst_leaving.moc"

#include "io/notes/note_limits.h"
#include "notes_fixture.h"
#include "support/boards.h"
#include "support/test.h"

#include <QAction>
#include <QClipboard>
#include <QSignalSpy>
#include <QTextBlock>

using namespace gridwright;
using namespace gridwright::test;

namespace {

QByteArray numberedLines(int count)
{
    QByteArray lines;
    for (int line = 1; line <= count; ++line)
        lines += "line " + QByteArray::number(line) + "\r\n";
    return lines;
}

bool mirrorsItsNote(NotesFixture& notes)
{
    const Note& note = notes.panel.document().note();
    return notes.editor().document()->toRawText() ==
           note.rows(0, note.rowCount()).replace(u'\u2029', u'¶').replace(u'\n', u'\u2029');
}

} // namespace

class NotesEditorTest : public QObject {
    Q_OBJECT

private slots:
    void typingKeepsEveryOtherByte()
    {
        NotesFixture notes("\ufeffa\u00a0b\r\nc\u2029d\ne\rlast");
        notes.press(Qt::Key_Down);
        notes.press(Qt::Key_End);
        notes.type("!");
        notes.press(Qt::Key_Return, Qt::ShiftModifier);
        notes.type("new");
        notes.click("Save Note");
        QCOMPARE(notes.onDisk(), "\ufeffa\u00a0b\r\nc\u2029d!\r\nnew\ne\rlast");
        notes.press(Qt::Key_A, Qt::ControlModifier);
        notes.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "a\u00a0b\nc\u2029d!\nnew\ne\nlast");
    }

    void undoTakesBackAWordAndStopsAtASave()
    {
        NotesFixture notes("");
        notes.type("one tw");
        notes.click("Save Note");
        notes.type("o three");
        for (const char* left : {"one two ", "one tw", "one ", ""}) {
            notes.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(notes.editor().toPlainText(), left);
            QCOMPARE(notes.panel.document().isModified(), notes.bytes() != notes.onDisk());
        }
    }

    void randomKeysKeepTheEditorAndTheBytesTogether()
    {
        const QByteArray original = "\ufeffa😀\u00a0b\r\n\n\r\rc\u2028d\u2029\r\n\nlast";
        constexpr std::array keys{Qt::Key_X,    Qt::Key_Space, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Delete,
                                  Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down};
        constexpr std::array commands{Qt::Key_Z, Qt::Key_Z, Qt::Key_X, Qt::Key_V, Qt::Key_A, Qt::Key_Backspace};
        std::mt19937 random(8);
        const auto pick = [&random](const auto& list) {
            return list[randomBetween(random, 0, static_cast<int>(list.size()) - 1)];
        };
        NotesFixture notes(original);
        for (int round = 0; round < 40; ++round) {
            for (int stroke = 0; stroke < 40; ++stroke) {
                const int kind = randomBetween(random, 0, 9);
                if (kind == 0)
                    notes.press(pick(commands), Qt::ControlModifier);
                else if (kind == 1)
                    notes.panel.redo();
                else
                    notes.press(pick(keys), kind < 5 ? Qt::ShiftModifier : Qt::NoModifier);
                QVERIFY(mirrorsItsNote(notes));
            }
            while (notes.panel.canUndo())
                notes.panel.undo();
            QCOMPARE(notes.bytes(), original);
        }
    }

    void anInputMethodChangesOnlyWhatItCommits()
    {
        NotesFixture notes("a\u2029\nb\r\nc");
        QInputMethodEvent composing("xin", {});
        QApplication::sendEvent(&notes.editor(), &composing);
        QVERIFY(!notes.panel.document().isModified());
        QInputMethodEvent commit;
        commit.setCommitString("新");
        QApplication::sendEvent(&notes.editor(), &commit);
        QCOMPARE(notes.bytes(), "新a\u2029\nb\r\nc");
    }

    void aCellIsALinkAndAResultCanBeInserted()
    {
        NotesFixture notes("see (3, 7)");
        std::vector<Position> activated;
        connect(&notes.panel, &NotesPanel::linkActivated, this,
                [&activated](const CellLink& link) { activated.push_back(link.position); });
        notes.editor().select({0, 6}, {0, 6});
        const QPoint onLink = notes.editor().cursorRect().center();
        notes.press(Qt::Key_Return, Qt::ControlModifier);
        for (const QPoint offset : {QPoint(0, 0), QPoint(0, 100), QPoint(100, 0)})
            QTest::mouseClick(notes.editor().viewport(), Qt::LeftButton, {}, onLink + offset);
        QCOMPARE(activated, (std::vector<Position>{{3, 7}, {3, 7}}));

        auto* insert = notes.find<QAction>("insertResultAction");
        QVERIFY(!insert->isEnabled());
        notes.panel.setResultText("Path found");
        notes.type(": ");
        insert->trigger();
        QCOMPARE(notes.editor().toPlainText(), "see (3, 7): Path found\n");
    }

    void findAndTabLeaveTheTextAlone()
    {
        NotesFixture notes("a loop\nno\nLOOP\n");
        notes.find<QAction>("findAction")->trigger();
        notes.type("loop");
        QTRY_COMPARE(notes.editor().textCursor().selectedText(), "loop");
        notes.press(Qt::Key_Return);
        QTRY_COMPARE(notes.editor().textCursor().selectedText(), "LOOP");
        notes.type("s");
        QTRY_VERIFY(notes.find("notFound")->isVisible());
        notes.press(Qt::Key_Escape);
        QVERIFY(notes.editor().hasFocus());
        notes.press(Qt::Key_Tab);
        QVERIFY(!notes.editor().hasFocus() && !notes.panel.document().isModified());
    }

    void aLargeNoteTakesTypingWhileItComesIn()
    {
        const QByteArray lines = numberedLines(50'000);
        NotesFixture notes;
        QObject::connect(&notes.panel.document(), &NoteDocument::opened, &notes.panel, [&notes] {
            QVERIFY(notes.editor().blockCount() < 50'000);
            QTest::keyClicks(&notes.editor(), "x");
            QTest::keyClick(&notes.editor(), Qt::Key_Return);
            notes.panel.document().append("end");
        });
        notes.panel.openFile(notes.folder.write("n.txt", lines));
        QTRY_COMPARE_WITH_TIMEOUT(notes.editor().textCursor().blockNumber(), 50'002, 60'000);
        QVERIFY(mirrorsItsNote(notes));
        QTRY_VERIFY(notes.onDisk() == "x\r\n" + lines + "end\r\n");
    }

    void pastTheLimitTypingIsOffAndTheActionsWork()
    {
        const QByteArray longLine = QByteArray(limits::typedLineLength, 'x');
        NotesFixture notes(longLine + "\n" + numberedLines(5000));
        notes.type("y");
        QTRY_VERIFY(notes.pageView().toPlainText().startsWith("yxxx"));
        QVERIFY(notes.pageView().hasFocus() && notes.find("typingOff")->isVisible());
        notes.type("z");
        notes.click("C Append");
        notes.type("end");
        notes.press(Qt::Key_Return);
        QVERIFY(notes.onDisk() == 'y' + longLine + "\n" + numberedLines(5000) + "end\n");
        QTRY_VERIFY(notes.pageView().toPlainText().endsWith("line 5000\nend\n"));

        notes.find<QAction>("findAction")->trigger();
        notes.type("line 2500");
        QTRY_COMPARE(notes.pageView().textCursor().selectedText(), "line 2500");
        QCOMPARE(notes.pageView().selectionStart().row, 2500);

        notes.click("D Replace");
        notes.type("1");
        notes.press(Qt::Key_Return);
        notes.type("short");
        notes.press(Qt::Key_Return);
        QTRY_VERIFY(mirrorsItsNote(notes));
        QVERIFY(notes.editor().hasFocus() && !notes.editor().isReadOnly() && notes.onDisk().startsWith("short\nline"));
    }
};

GRIDWRIGHT_TEST(NotesEditorTest)
#include "tst_notes_editor.moc"

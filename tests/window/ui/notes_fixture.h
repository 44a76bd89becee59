#pragma once

#include "support/scratch.h"
#include "window/ui/banner.h"
#include "window/ui/notes/note_view.h"
#include "window/ui/notes/notes_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTest>

namespace gridwright::test {

/// Holds a visible notes panel and a folder for its files, and operates the panel with the mouse and the keys.
struct NotesFixture {
    NotesFixture()
    {
        panel.resize(300, 500);
        panel.show();
        panel.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&panel);
    }
    explicit NotesFixture(const QByteArray& bytes) : NotesFixture()
    {
        panel.openFile(folder.write("n.txt", bytes));
        settle();
        panel.focusEditor();
    }

    template <typename Widget = QWidget>
    Widget* find(const char* name) const
    {
        return panel.findChild<Widget*>(name);
    }
    NoteView& editor() const { return *find<NoteView>("editor"); }
    NoteView& pageView() const { return *find<NoteView>("pageView"); }
    QString banner() const { return find<Banner>("banner")->text(); }
    QByteArray bytes() { return panel.document().note().bytes(); }
    QByteArray onDisk() const { return folder.read("n.txt"); }

    /// Waits until reading and saving are over.
    void settle()
    {
        std::ignore = QTest::qWaitFor([this] { return panel.document().isSettled(); }, 60'000);
    }
    /// Clicks the visible button whose text starts with this text.
    static void click(const QWidget& within, const QString& text)
    {
        for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text().remove(u'&').simplified().startsWith(text))
                return QTest::mouseClick(button, Qt::LeftButton);
        }
        QFAIL(qPrintable("No button " + text));
    }
    void click(const QString& text)
    {
        click(panel, text);
        settle();
    }
    static void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        settle();
    }

    Scratch folder;
    NotesPanel panel;
};

} // namespace gridwright::test

#pragma once

#include "window/document/file_watch.h"
#include "window/ui/banner.h"

#include <QMessageBox>

namespace gridwright {

/// The talk with the user about a document's file, for grids and notes alike: saving, closing, and what other programs
/// do to the file. Questions go into dialogs, and outcomes with their ways out into a banner.
class Filing : public QObject {
    Q_OBJECT

public:
    Filing(Document& document, Banner& banner, QWidget* parent);

    /// Both return false if no saving was started.
    bool save();
    virtual bool saveAs() = 0;

    /// Asks about unsaved changes, and waits for any saving. False if the document must stay open.
    virtual bool confirmClose();
    virtual void say(Banner::Tone tone, const QString& text);

signals:
    /// There is something to see, so the document should come to the front.
    void attentionNeeded();
    /// Something went well, and a passing line is enough to say so.
    void remarked(const QString& text);

protected:
    virtual bool canSaveInPlace() const { return !m_document.path().isEmpty(); }
    virtual bool hasWorkToLose() const { return m_document.isModified(); }

    Banner& banner() const { return m_banner; }
    QWidget* window() const { return m_window; }
    /// Save, Discard or Cancel.
    QMessageBox::StandardButton askToKeep(const QString& question);
    /// The window goes on painting meanwhile, and takes no input.
    static void waitWhile(const std::function<bool()>& isBusy);

private:
    void reportSaving(const QString& failure);
    void offerFileOrEdits();

    Document& m_document;
    Banner& m_banner;
    QWidget* m_window;
    FileWatch* m_watch;
};

} // namespace gridwright

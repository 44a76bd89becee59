#pragma once

#include "window/document/file_watch.h"
#include "window/ui/banner.h"

#include <QMessageBox>

namespace gridwright {

/// Handles the user's side of a document's file, for grids and notes alike: saving, closing, and changes that other
/// programs make. Questions are asked in dialogs, and outcomes are shown in a banner.
class Filing : public QObject {
    Q_OBJECT

public:
    Filing(Document& document, Banner& banner, QWidget* parent);

    /// Both return false if no saving was started.
    bool save();
    virtual bool saveAs() = 0;

    /// Asks about unsaved changes, and waits for any saving. Returns false if the document must stay open.
    virtual bool confirmClose();
    virtual void say(Banner::Tone tone, const QString& text);

signals:
    /// There is something to see, so the document should come to the front.
    void attentionNeeded();
    /// Reports a success that needs only a short message in the status line.
    void remarked(const QString& text);

protected:
    virtual bool canSaveInPlace() const { return !m_document.path().isEmpty(); }
    virtual bool hasWorkToLose() const { return m_document.isModified(); }

    Banner& banner() const { return m_banner; }
    QWidget* window() const { return m_window; }
    /// Returns Save, Discard or Cancel.
    QMessageBox::StandardButton askToKeep(const QString& question);
    /// While this waits, the window goes on painting but takes no input.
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

#pragma once

#include "io/files/file_path.h"
#include "window/document/work/worker.h"

#include <QDialog>

namespace gridwright {

namespace Ui {
class TextToolDialog;
}

/// The base of the three text tools. It has a path, a preview that follows the path, and one button. It stays open
/// after an error.
class TextToolDialog : public QDialog {
    Q_OBJECT

public:
    ~TextToolDialog() override;

signals:
    /// `file` is the one that the tool wrote or showed, if there is just one.
    void succeeded(const QString& outcome, const FilePath& file);

protected:
    enum class Target { Folder, FileToWrite, FileToRead };
    TextToolDialog(Target target, const FilePath& folder, const QString& name, QWidget* parent);

    FilePath path() const;
    void setPreview(const QString& summary, const QString& text, bool canRun = true);
    /// Shows the failure if there is one, and otherwise closes the dialog.
    void conclude(const QString& failure, const QString& outcome, const FilePath& file = {});
    Ui::TextToolDialog& ui() { return *m_ui; }
    Worker& worker() { return m_worker; }

    virtual void preview() = 0;
    virtual void run() = 0;
    void showEvent(QShowEvent* event) override;

private:
    void browse(Target target);

    std::unique_ptr<Ui::TextToolDialog> m_ui;
    FilePath m_folder;
    Worker m_worker;
};

class LetterFilesDialog : public TextToolDialog {
    Q_OBJECT

public:
    LetterFilesDialog(const FilePath& folder, QWidget* parent);

private:
    void preview() override;
    void run() override;
};

class AlphabetDialog : public TextToolDialog {
    Q_OBJECT

public:
    AlphabetDialog(const FilePath& folder, QWidget* parent);

private:
    void preview() override;
    void run() override;
};

/// Previews the start of any file. Its button only hands the file on, to be shown whole.
class HashDisplayDialog : public TextToolDialog {
    Q_OBJECT

public:
    HashDisplayDialog(const FilePath& folder, const QString& name, QWidget* parent);

private:
    void preview() override;
    void run() override;
};

/// Resolves a path that the user typed. It is relative to `folder`, or to the home folder if it starts with `~/`.
FilePath typedPath(const QString& text, const FilePath& folder);

} // namespace gridwright

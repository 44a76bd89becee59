#pragma once

#include "io/files/file_path.h"
#include "window/document/work/worker.h"

#include <QPlainTextEdit>

namespace gridwright {

/// Takes a program's output: typed, pasted, dropped or from a file. A paste replaces what was there.
class PasteBox : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit PasteBox(QWidget* parent = nullptr);

    QByteArray content() const { return m_held.value_or(toPlainText().toUtf8()); }
    void setContent(const QByteArray& bytes);
    void chooseFile(const FilePath& folder);
    /// Reads the content's file again. Returns false if the content did not come from a file.
    bool reload();

signals:
    void contentChanged();

protected:
    bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void load(const FilePath& path);
    void hold(const QByteArray& bytes, const QString& shown);

    /// Until the user types, this holds the whole content, of which the box may show only the beginning.
    std::optional<QByteArray> m_held;
    FilePath m_file;
    bool m_isFilling = false;
    Worker m_reader;
};

} // namespace gridwright

#pragma once

#include "io/files/file_path.h"

#include <QUrl>

class QWidget;

namespace gridwright {

// Each of these returns an empty value if the user cancels.

QList<FilePath> chooseFilesToOpen(QWidget* parent, const QString& title, const FilePath& folder);
FilePath chooseFileToOpen(QWidget* parent, const QString& title, const FilePath& folder, const QString& filter = {});
FilePath chooseFolder(QWidget* parent, const QString& title, const FilePath& folder);

struct SaveQuestion {
    QString title;
    FilePath offered;
    QStringList filters;
    /// An example is ".png". A name that has none of these extensions gets the first.
    QStringList extensions;
};

/// `filter` receives the index of the filter that was chosen.
FilePath chooseFileToSave(QWidget* parent, const SaveQuestion& question, qsizetype* filter = nullptr);

/// Returns the folder in which a file dialog starts. It is the document's folder, or that of the last file used.
FilePath usualFolder(const FilePath& document);

/// Use this instead of QUrl::toLocalFile(), which damages a name that is not UTF-8.
FilePath pathOfUrl(const QUrl& url);

} // namespace gridwright

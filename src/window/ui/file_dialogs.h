#pragma once

#include "io/files/file_path.h"

#include <QUrl>

class QWidget;

namespace gridwright {

// Each gives nothing where the user cancels.

QList<FilePath> chooseFilesToOpen(QWidget* parent, const QString& title, const FilePath& folder);
FilePath chooseFileToOpen(QWidget* parent, const QString& title, const FilePath& folder, const QString& filter = {});
FilePath chooseFolder(QWidget* parent, const QString& title, const FilePath& folder);

struct SaveQuestion {
    QString title;
    FilePath offered;
    QStringList filters;
    /// Such as ".png". A name that has none of these gets the first.
    QStringList extensions;
};

/// `filter` gets the index of the one that was chosen.
FilePath chooseFileToSave(QWidget* parent, const SaveQuestion& question, qsizetype* filter = nullptr);

/// Where a dialog about a document starts: beside it, or else beside the file that was used last.
FilePath usualFolder(const FilePath& document);

/// QUrl::toLocalFile() would spoil a name that is not UTF-8.
FilePath pathOfUrl(const QUrl& url);

} // namespace gridwright

#include "window/ui/file_dialogs.h"

#include "window/ui/recent_files.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace gridwright {

namespace {

class FileDialogText {
    Q_DECLARE_TR_FUNCTIONS(FileDialogText)
};

QUrl urlOf(const FilePath& path)
{
    return QUrl::fromLocalFile(path.absolute().text());
}

const QStringList localFilesOnly{QStringLiteral("file")};

bool mayReplace(QWidget* parent, const QString& title, const FilePath& path)
{
    QMessageBox question(QMessageBox::Warning, title,
                         FileDialogText::tr("%1 exists already. Replace it?").arg(path.name().text()),
                         QMessageBox::Yes | QMessageBox::No, parent);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

} // namespace

QList<FilePath> chooseFilesToOpen(QWidget* parent, const QString& title, const FilePath& folder)
{
    QList<FilePath> paths;
    for (const QUrl& url : QFileDialog::getOpenFileUrls(parent, title, urlOf(folder), {}, nullptr, {}, localFilesOnly))
        paths << pathOfUrl(url);
    return paths;
}

FilePath chooseFileToOpen(QWidget* parent, const QString& title, const FilePath& folder, const QString& filter)
{
    return pathOfUrl(QFileDialog::getOpenFileUrl(parent, title, urlOf(folder), filter, nullptr, {}, localFilesOnly));
}

FilePath chooseFolder(QWidget* parent, const QString& title, const FilePath& folder)
{
    return pathOfUrl(
        QFileDialog::getExistingDirectoryUrl(parent, title, urlOf(folder), QFileDialog::ShowDirsOnly, localFilesOnly));
}

FilePath chooseFileToSave(QWidget* parent, const SaveQuestion& question, qsizetype* filter)
{
    QString chosenFilter;
    const FilePath typed =
        pathOfUrl(QFileDialog::getSaveFileUrl(parent, question.title, urlOf(question.offered),
                                              question.filters.join(";;"), &chosenFilter, {}, localFilesOnly));
    if (filter)
        *filter = std::max<qsizetype>(question.filters.indexOf(chosenFilter), 0);
    if (typed.isEmpty())
        return {};

    // The dialog knows a name that is not UTF-8 only by its text.
    const FilePath offered = question.offered.absolute();
    FilePath path = typed.text() == offered.text() ? offered : typed;
    if (!question.extensions.isEmpty() && !question.extensions.contains(path.extension()))
        path = FilePath::fromBytes(path.bytes() + question.extensions.front().toUtf8());
    return path == typed || !path.exists() || mayReplace(parent, question.title, path) ? path : FilePath();
}

FilePath usualFolder(const FilePath& document)
{
    return (document.isEmpty() ? RecentFiles::grids().paths().value(0) : document).folder().absolute();
}

FilePath pathOfUrl(const QUrl& url)
{
#ifdef Q_OS_WIN
    // There every name is Unicode, and a URL spells drives and servers in its own way.
    return url.toLocalFile();
#else
    return FilePath::fromBytes(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()));
#endif
}

} // namespace gridwright

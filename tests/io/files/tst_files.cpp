#include "io/files/draft_journal.h"
#include "io/files/same_file.h"
#include "io/files/text_encoding.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QScopeGuard>

#ifndef Q_OS_WIN
#include <fcntl.h>
#include <sys/stat.h>
#endif
#ifdef __linux__
#include <sys/xattr.h>
#endif

using namespace gridwright;
using namespace gridwright::test;

namespace {

using Fault = DraftJournal::Fault;
using FileKind = FileError::Kind;

bool failsAs(const std::optional<FileError>& error, FileKind kind)
{
    return error && error->kind == kind;
}

/// Returns what the next start of the program recovers from a journal with these bytes.
Expected<DraftJournal::Content, Fault> journalFrom(const QByteArray& bytes)
{
    const Scratch drafts;
    drafts.write("draft-1/journal", bytes);
    return DraftJournal::abandoned(drafts.path()).at(0)->read();
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void readsUpToTheLimit()
    {
        const Scratch folder;
        const QString path = folder.write("a", "12345");
        QCOMPARE(*readFile(path, 5), "12345");
        QCOMPARE(readFile(path, 4).error().kind, FileKind::TooLarge);
        QVERIFY(isWindows || readFile("/dev/zero", 200'000).error().kind == FileKind::TooLarge);
        QCOMPARE(readFile(folder.filePath("b"), 5).error().kind, FileKind::Missing);
        QCOMPARE(readFile(folder.path(), 5).error().kind, FileKind::IsFolder);
    }

    void aFullDiskLeavesTheOldFileAndNothingElse()
    {
        if (isWindows)
            QSKIP("It needs a full disk.");
        const Scratch folder;
        const QString path = folder.write("a", "old");
        // One size is below that of Qt's write buffer, and one is above it.
        for (const int size : {2'000, 2'000'000}) {
            std::optional<FileError> error;
            {
                const FullDisk full(1000);
                error = writeFile(path, QByteArray(size, 'x'));
            }
            QVERIFY(failsAs(error, FileKind::WriteFailed));
            QCOMPARE(error->cause, qt_error_string(EFBIG));
        }
        QCOMPARE(folder.read("a"), "old");
        QCOMPARE(folder.names(), QStringList{"a"});
    }

    void aFailedWriteLeavesTheOldFileAndNothingElse()
    {
        const Scratch folder;
        const QString path = folder.write("a", "old");
        QVERIFY(failsAs(writeFile(path, [](const ByteSink& sink) { return !sink("half"); }), FileKind::Cancelled));
        QVERIFY(failsAs(writeFile(folder.filePath("gone/a"), "new"), FileKind::NoFolder));
        QVERIFY(failsAs(writeFile(folder.path(), "new"), FileKind::IsFolder));
        QFile::setPermissions(path, QFile::ReadOwner);
        QVERIFY(failsAs(writeFile(path, "new"), FileKind::ReadOnly));
        QCOMPARE(folder.read("a"), "old");
        QCOMPARE(folder.names(), QStringList{"a"});
    }

    void aFileThatAnotherProgramHoldsOpenIsSavedOrLeftWhole()
    {
        const Scratch folder;
        QFile held(folder.write("a", "old"));
        QVERIFY(held.open(QFile::ReadOnly));
        const std::optional<FileError> error = writeFile(held.fileName(), "new");
        constexpr int sharingViolation = 32;
        QCOMPARE(error ? error->cause : QString(), isWindows ? qt_error_string(sharingViolation) : QString());
        QCOMPARE(folder.read("a"), isWindows ? "old" : "new");
        QCOMPARE(folder.names(), QStringList{"a"});
        held.close();
        QVERIFY(!writeFile(held.fileName(), "newer"));
    }

    void everyNameOfAFileGetsTheNewContent()
    {
        const Scratch folder;
        const QString path = folder.write("one", "the old text");
        folder.hardLink("one", "other");
        QVERIFY(!writeFile(path, "new"));
        QCOMPARE(folder.read("other"), "new");
        QCOMPARE(folder.names(), (QStringList{"one", "other"}));
        QVERIFY(isSameFile(path, folder.filePath("other")));
        QVERIFY(!isSameFile(path, folder.write("third", "new")));
    }

    void windowsPathsKeepTheirServerAndDrive()
    {
        if (!isWindows)
            QSKIP("These are paths of Windows.");
        const FilePath shared(R"(\\server\class\mazes\a.txt)");
        QCOMPARE(shared.absolute().text(), "//server/class/mazes/a.txt");
        QCOMPARE((FilePath("C:/work") / shared).text(), "//server/class/mazes/a.txt");
        QCOMPARE(shared.withEnding(".png").text(), "//server/class/mazes/a.png");
        QCOMPARE(FilePath(R"(C:\work\..\mazes\)").absolute().text(), "C:/mazes");
        QCOMPARE(FilePath("C:/a.txt").folder().absolute().text(), "C:/");
    }

    void linksAndPermissionsSurvive()
    {
        if (isWindows)
            QSKIP("It needs a symbolic link.");
        const Scratch folder;
        const QString real = folder.write("real", "the old text");
        QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::ReadGroup);
        const auto permissions = QFile::permissions(real);
        QVERIFY(QFile::link("real", folder.filePath("soft")));
        folder.hardLink("real", "hard");

        QVERIFY(!writeFile(folder.filePath("soft"), "new"));
        QVERIFY(QFileInfo(folder.filePath("soft")).isSymLink());
        QCOMPARE(folder.read("real"), "new");
        QCOMPARE(folder.read("hard"), "new");
        QCOMPARE(QFile::permissions(real), permissions);
        QCOMPARE(folder.names(), (QStringList{"hard", "real", "soft"}));
    }

    void aPipeIsWrittenNotReplaced()
    {
#ifdef Q_OS_WIN
        QVERIFY(!writeFile("NUL", "through"));
#else
        const Scratch folder;
        const QByteArray path = QFile::encodeName(folder.filePath("pipe"));
        QCOMPARE(::mkfifo(path.constData(), S_IRWXU), 0);
        QFile reader;
        QVERIFY(reader.open(::open(path.constData(), O_RDONLY | O_NONBLOCK), QFile::ReadOnly, QFile::AutoCloseHandle));
        QVERIFY(!writeFile(folder.filePath("pipe"), "through"));
        QCOMPARE(reader.readAll(), "through");
#endif
    }

    void aChangeDuringTheWriteIsNotReplaced()
    {
        const Scratch folder;
        const QString path = folder.write("a", "old");
        const ByteSource interrupted = [&folder](const ByteSink& sink) {
            folder.write("a", "theirs");
            return sink("mine");
        };
        QVERIFY(failsAs(writeFile(path, interrupted, FileStamp::of(path)), FileKind::Changed));
        QVERIFY(failsAs(writeFile(path, "mine", FileStamp()), FileKind::Changed));
        QCOMPARE(folder.read("a"), "theirs");
        QVERIFY(!writeFile(path, "mine", FileStamp::of(path)));
        QCOMPARE(folder.read("a"), "mine");
    }

    void encodingsAreStrict()
    {
        const QByteArray utf16 = QByteArray::fromHex("fffe6100e900");
        const TextEncoding marked = TextEncoding::of(utf16);
        QCOMPARE(marked.fileToUtf8(utf16).value(), "aé");
        QCOMPARE(marked.fileFromUtf8("aé").value(), utf16);
        QVERIFY(!marked.fileToUtf8(utf16.chopped(1)));
        QVERIFY(!TextEncoding().decode("caf\xc3"));
        QCOMPARE(TextEncoding::named("windows-1252").value().encode(u"€").value(), "\x80");
        QVERIFY(!TextEncoding::named("windows-1252").value().encode(u"新"));
        QCOMPARE(TextEncoding::named("Shift_JIS").value().decode("\x90\x56").value(), "新");
        QVERIFY(!TextEncoding::named("Shift_JIS").value().decode("\x90"));
        QCOMPARE(TextEncoding::named("ISO-8859-15").value().decode("\xA4").value(), "€");
        QVERIFY(!TextEncoding::named("klingon"));
    }

    void aJournalBelongsToItsRun()
    {
        const Scratch drafts;
        {
            DraftJournal journal(drafts.path());
            QVERIFY(!journal.replace({"one"}));
            QVERIFY(DraftJournal::abandoned(drafts.path()).empty());
            QVERIFY(QFile::exists(journal.path().text()));
        }
        QCOMPARE(drafts.names(), QStringList());

        drafts.write("draft-1/journal", "left behind");
        auto first = DraftJournal::abandoned(drafts.path());
        QCOMPARE(first.size(), 1U);
        QVERIFY(DraftJournal::abandoned(drafts.path()).empty());
        first.clear();
        QCOMPARE(DraftJournal::abandoned(drafts.path()).size(), 1U);
    }

    void anUnfinishedAppendDoesNotCount()
    {
        if (isWindows)
            QSKIP("It needs a full disk.");
        const Scratch drafts;
        DraftJournal journal(drafts.path());
        QVERIFY(!journal.replace({"one", ""}));
        QVERIFY(journal.canAppend() && !journal.append({"two"}));
        std::optional<FileError> error;
        {
            const FullDisk full(1000);
            error = journal.append({"three", QByteArray(2000, 'x')});
        }
        QVERIFY(error && !journal.canAppend());
        QCOMPARE(journal.read()->records, (QByteArrayList{"one", "", "two"}));
    }

    void anyDamageToAJournalIsDetected()
    {
        const Scratch drafts;
        DraftJournal journal(drafts.path());
        QVERIFY(!journal.replace({"one"}) && !journal.append({"two"}));
        const QByteArray whole = drafts.read(journal.path().text());
        QVERIFY(journalFrom(whole));
        int otherVersions = 0;
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QByteArray flipped = whole;
            flipped[at] = static_cast<char>(~flipped[at]);
            QCOMPARE(journalFrom(whole.first(at)).error(), Fault::Damaged);
            otherVersions += journalFrom(flipped).error() == Fault::OtherVersion ? 1 : 0;
        }
        QCOMPARE(otherVersions, 8);
    }

    void anyNameThatTheSystemTakesIsAFile_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::newRow("in no code page") << QByteArray("Müller 迷宫 Ж 🧱");
        if (!isWindows) {
            QTest::newRow("not UTF-8") << QByteArray("M\xFCller");
            QTest::newRow("a colon first") << QByteArray(":icons");
        }
        QTest::newRow("the longest") << QByteArray(255, 'a');
    }

    void anyNameThatTheSystemTakesIsAFile()
    {
        QFETCH(const QByteArray, name);
        const Scratch folder;
        const auto leave = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(folder.path());
        const FilePath path = FilePath::fromBytes(name);
        QVERIFY(!writeFile(path, "old") && !writeFile(path, "new"));
        QCOMPARE(*readFile(path, 5), "new");
        QVERIFY(FilePath(".").entries() == QList{FilePath(".") / path});
        os::removeFile(path.native());
        QVERIFY(!path.exists());
    }

    void aSaveKeepsAttributesAndGrantsNoNewAccess()
    {
#ifdef __linux__
        const Scratch folder;
        const QByteArray path = folder.write("private", "old").toUtf8();
        QCOMPARE(::chmod(path, 0640), 0);
        // By default, user 12345 may read the folder's new files.
        const QByteArray list = QByteArray::fromHex(
            "02000000 01000600ffffffff 0200040039300000 04000400ffffffff 10000400ffffffff 20000000ffffffff");
        if (::setxattr(qPrintable(folder.path()), "system.posix_acl_default", list, list.size(), 0) != 0 ||
            ::setxattr(path, "user.tag", "x", 1, 0) != 0)
            QSKIP("This disk has no access lists or attributes.");
        const auto lengthOf = [](const QByteArray& file, const char* name) {
            return ::getxattr(file, name, nullptr, 0);
        };

        QVERIFY(!writeFile(path.constData(), "new") && !writeFile(folder.filePath("fresh"), "new"));
        QCOMPARE(lengthOf(path, "user.tag"), 1);
        QCOMPARE(lengthOf(path, "system.posix_acl_access"), -1);
        QVERIFY(!writeFile(folder.filePath("fresh"), "newer"));
        QCOMPARE(lengthOf(folder.filePath("fresh").toUtf8(), "system.posix_acl_access"), list.size());
#else
        QSKIP("Attributes are kept on Linux only.");
#endif
    }

    void theStampIsThatOfWhatWasWritten()
    {
        const Scratch folder;
        const QString path = folder.write("a", "old");
        for (const char* otherName : {"", "hard"}) {
            if (*otherName)
                folder.hardLink("a", otherName);
            const auto stamp = writeAndStamp(path, [](const ByteSink& sink) { return sink("mine"); });
            QVERIFY(*stamp == FileStamp::of(path));
            folder.write("a", "theirs");
            QVERIFY(failsAs(writeFile(path, "mine again", *stamp), FileKind::Changed));
        }
    }

    void aDraftIsLeftAloneWhicheverOfItsLocksIsHeld_data()
    {
        QTest::addColumn<QString>("locked");
        QTest::newRow("by a copy on another machine") << "draft-1/lock";
        QTest::newRow("by release 1.0.0") << "draft-1";
    }

    void aDraftIsLeftAloneWhicheverOfItsLocksIsHeld()
    {
        QFETCH(const QString, locked);
        const Scratch drafts;
        drafts.write("draft-1/journal", "alive");
        drafts.write("draft-1/lock", "");
        const auto holder = os::File::open(FilePath(drafts.filePath(locked)).native(), os::File::Mode::Read);
        QCOMPARE(holder->tryLock(), os::File::Lock::Held);
        QVERIFY(DraftJournal::abandoned(drafts.path()).empty());
        QCOMPARE(drafts.read("draft-1/journal"), "alive");
    }
};

GRIDWRIGHT_TEST(FilesTest)
#include "tst_files.moc"

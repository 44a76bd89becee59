#include "io/notes/note_file.h"
#include "io/notes/note_limits.h"
#include "io/notes/note_pages.h"
#include "io/notes/note_search.h"
#include "io/notes/text_tools.h"
#include "support/boards.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QStringEncoder>

#include <random>

using namespace gridwright;
using namespace gridwright::test;

namespace {

Note noteOf(const QByteArray& bytes, const QString& encoding = {})
{
    return *Note::fromBytes(bytes, encoding);
}

QByteArray bytesAfter(Note note, const NoteChange& change)
{
    note.apply(*change(note));
    return note.bytes();
}

QString randomText(std::mt19937& random, int pieces)
{
    const QStringList choices{"a", "B", " ", "\u00a0", "é", "😀", "\n", "\r\n", "\r", "\u2028", "\u0a0d"};
    QString text;
    for (int count = randomBetween(random, 0, pieces); count > 0; --count)
        text += choices[randomBetween(random, 0, static_cast<int>(choices.size()) - 1)];
    return text;
}

QString plainLines(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

/// Returns an offset that splits neither a CR LF nor a surrogate pair.
int randomCut(std::mt19937& random, const QString& text, int least)
{
    const int at = randomBetween(random, least, static_cast<int>(text.size()));
    return at > 0 && at < text.size() && (text[at].isLowSurrogate() || text.mid(at - 1, 2) == u"\r\n") ? at + 1 : at;
}

} // namespace

class NoteTest : public QObject {
    Q_OBJECT

private slots:
    void appendsOnANewLine()
    {
        QCOMPARE(bytesAfter(noteOf(""), appendChange("a")), "a\n");
        QCOMPARE(bytesAfter(noteOf("a\r\nb"), appendChange("c\nd\n")), "a\r\nb\r\nc\r\nd\r\n");
        QCOMPARE(bytesAfter(noteOf("a\rb\r"), appendChange("c")), "a\rb\rc\r");
        QCOMPARE(bytesAfter(noteOf("\ufeff"), appendChange("a")), "\ufeffa\n");
        QCOMPARE(bytesAfter(noteOf("caf\xe9\n", "windows-1252"), appendChange("€")), "caf\xe9\n\x80\n");
        QCOMPARE(noteOf("a", "windows-1252").appending("新").error().kind, NoteError::Kind::CannotEncode);
    }

    void replacesOnlyTheLine()
    {
        const Note note = noteOf("\ufeffa\u00a0\r\nb\nc");
        QCOMPARE(bytesAfter(note, replaceLineChange(note, 1, "x")), "\ufeffx\r\nb\nc");
        QCOMPARE(bytesAfter(note, replaceLineChange(note, 3, "x")), "\ufeffa\u00a0\r\nb\nx");
        for (const qint64 line : {-1, 0, 4})
            QCOMPARE(note.replacingLine(line, "x").error().lineCount, 3);
    }

    void leavesAnUnknownEncodingAlone()
    {
        const NoteError error = Note::fromBytes("one\ntwo\ncaf\xe9\nfour\n").error();
        QCOMPARE(error.kind, NoteError::Kind::UnnamedEncoding);
        QCOMPARE(error.line, 3);
        QCOMPARE(Note::fromBytes(QByteArray("a\0b\0", 4)).error().kind, NoteError::Kind::UnnamedEncoding);
        QCOMPARE(noteOf(QByteArray("a\0b\0", 4), "UTF-16LE").text(), "ab");
        QCOMPARE(Note::fromBytes("\ufeffcaf\xe9").error().kind, NoteError::Kind::WrongEncoding);
        QCOMPARE(Note::fromBytes("a", "klingon").error().kind, NoteError::Kind::NoSuchEncoding);
    }

    void randomEditsKeepEveryOtherByte()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 1500; ++round) {
            const TextEncoding encoding =
                *TextEncoding::named(std::array{"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"}[round % 4]);
            const QString mark = round % 8 == 0 ? QString() : QString(QChar::ByteOrderMark);
            const QString text = randomText(random, 12);
            const QString typed = randomText(random, 3);
            const int from = randomCut(random, text, 0);
            const int to = randomCut(random, text, from);
            const Note before = noteOf(*encoding.encode(QString(mark + text)));

            Note note = before;
            const Splice splice = *note.replacing(TextPlace().after(plainLines(text.first(from))),
                                                  TextPlace().after(plainLines(text.first(to))), typed);
            note.apply(splice);
            QVERIFY(note.bytes().startsWith(*encoding.encode(QString(mark + text.first(from)))));
            QVERIFY(note.bytes().endsWith(*encoding.encode(text.sliced(to))));
            const QString lines = plainLines(text.first(from)) + plainLines(typed) + plainLines(text.sliced(to));
            const QStringList rows = lines.split('\n');
            QCOMPARE(note.rowCount(), rows.size());
            for (int row = 0; row < note.rowCount(); ++row)
                QCOMPARE(note.rows(row), rows[row]);

            Note followed = before;
            followed.apply(before.spliceTo(note));
            QCOMPARE(followed.bytes(), note.bytes());
            note.apply(splice.inverse());
            QCOMPARE(note.bytes(), before.bytes());
            QCOMPARE(note.rowCount(), before.rowCount());
        }
    }

    void anotherProgramsChangeIsKept()
    {
        const Scratch folder;
        const QString path = folder.write("n", "one\ntwo\n");
        const NoteFile known = *readNote(path);
        folder.write("n", "one\nzwei\nthree\n");
        QVERIFY(!changeNoteFile(path, {}, known, appendChange("four")));
        QVERIFY(!changeNoteFile(path, {}, known, replaceLineChange(known.note, 1, "eins")));
        QCOMPARE(changeNoteFile(path, {}, known, replaceLineChange(known.note, 2, "deux")).value().kind,
                 NoteError::Kind::LineChanged);
        QCOMPARE(folder.read("n"), "eins\nzwei\nthree\nfour\n");
    }

    void knowsItsLimits()
    {
        QVERIFY(noteOf("a\n" + QByteArray("é").repeated(limits::typedLineLength)).allowsTyping());
        QVERIFY(!noteOf("a\n" + QByteArray(limits::typedLineLength + 1, 'x')).allowsTyping());
        const QByteArray full = (QByteArray(1023, 'x') + '\n').repeated(limits::typedNoteBytes / 1024);
        QVERIFY(noteOf(full).allowsTyping());
        QVERIFY(!noteOf(full + 'x').allowsTyping());

        const Scratch folder;
        QVERIFY(QFile::resize(folder.write("n", ""), limits::noteBytes + 1));
        QVERIFY(readNote(folder.filePath("n")).error().is(FileError::Kind::TooLarge));
    }

    void pagesHoldAllOfTheText()
    {
        const QString text = QString("short\n").repeated(5000) + QString("a👨‍🔬").repeated(9000) + "\nend";
        const NotePages pages(noteOf(text.toUtf8()));
        QString joined;
        for (int page = 0; page < pages.count(); ++page) {
            joined += page > 0 && pages.origin(page).column == 0 ? "\n" : "";
            QVERIFY(pages.origin(page) == TextPlace().after(joined));
            QCOMPARE(pages.pageAt(pages.origin(page)), page);
            QVERIFY(pages.text(page).size() <= NotePages::mostPageLength);
            QCOMPARE(pages.text(page).count("👨"), pages.text(page).count("👨‍🔬"));
            joined += pages.text(page);
        }
        QCOMPARE(joined, text);
    }

    void findsInBothDirectionsAndWrapsAround()
    {
        const Note note = noteOf("a Loop, a loop\n" + QByteArray("x\n").repeated(5000) + "é LOOP");
        const std::array<TextPlace, 3> matches{{{0, 2}, {0, 10}, {5001, 2}}};
        for (std::size_t index = 0; index < matches.size(); ++index) {
            const TextPlace at = matches[index];
            QVERIFY(findInNote(note, "loop", at, SearchDirection::Forwards) == at);
            QVERIFY(findInNote(note, "loop", at.after(u"l"), SearchDirection::Forwards) == matches[(index + 1) % 3]);
            QVERIFY(findInNote(note, "loop", at, SearchDirection::Backwards) == matches[(index + 2) % 3]);
        }
        QVERIFY(!findInNote(note, "pool", {}, SearchDirection::Backwards));
    }

    void findsLinksToCells()
    {
        const QList<CellLink> links = cellLinksIn("at (3, 7) or (10,0), not (1.5, 2), (-1, 2) or (1, 2, 3)");
        QCOMPARE(links.size(), 2);
        QVERIFY(links[0].start == 3 && links[0].length == 6 && (links[0].position == Position{3, 7}));
        QVERIFY((links[1].position == Position{10, 0}));

        const QList<CellLink> both = cellLinksIn("room [1, 3] is (3, 7), not [1, 3) or [1, 2, 3]");
        QCOMPARE(both.size(), 2);
        QVERIFY(both[0].countsAsRulers && (both[0].position == Position{1, 3}) && !both[1].countsAsRulers);
    }

    void replacingAllAgreesWithAPlainReplacement()
    {
        std::mt19937 random(24);
        const QStringList pieces{"a", "A", "b", "ab", " ", "\u00a0", "é", "\n", "\r\n"};
        for (int round = 0; round < 300; ++round) {
            QString text;
            for (auto count = random() % 20; count > 0; --count)
                text += pieces[static_cast<qsizetype>(random() % pieces.size())];
            const QString sought = QStringList{"a", "ab", "É", "aa"}[static_cast<qsizetype>(random() % 4)];
            const QString replacement = QStringList{"", "x", "aab"}[static_cast<qsizetype>(random() % 3)];
            const bool isUtf16 = round % 2 == 1;
            const auto bytesOf = [isUtf16](const QString& content) {
                return isUtf16 ? "\xff\xfe" + QByteArray(QStringEncoder(QStringEncoder::Utf16LE).encode(content))
                               : content.toUtf8();
            };
            Note note = *Note::fromBytes(bytesOf(text));
            const auto all = replacingAll(note, sought, replacement);
            QVERIFY(all);
            QCOMPARE(all->matches, text.split(sought, Qt::KeepEmptyParts, Qt::CaseInsensitive).size() - 1);
            if (all->matches > 0)
                note.apply(all->splice);
            QCOMPARE(note.bytes(), bytesOf(text.replace(sought, replacement, Qt::CaseInsensitive)));
        }
    }

    void textTools()
    {
        QCOMPARE(alphabetLines(13), "ABCDEFGHIJKLM\nNOPQRSTUVWXYZ\n");
        QCOMPARE(alphabetLines(25), "ABCDEFGHIJKLMNOPQRSTUVWXY\nZ\n");
        QCOMPARE(hashDisplay("e\u0301 👨‍🔬\r\n🇩🇪🇫🇷\n"),
                 "e\u0301# #👨‍🔬#\r\n🇩🇪#🇫🇷#\n");

        const Scratch folder;
        folder.write("letters/C.txt", "mine");
        QCOMPARE(makeLetterFiles(folder.path())->kept, QStringList{"C.txt"});
        QCOMPARE(planLetterFiles(folder.path()).kept.size(), alphabetLength);
        QCOMPARE(folder.read("letters/C.txt"), "mine");
        QCOMPARE(makeLetterFiles(folder.filePath("gone")).error().kind, FileError::Kind::NoFolder);
    }
};

GRIDWRIGHT_TEST(NoteTest)
#include "tst_note.moc"

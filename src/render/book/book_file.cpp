#include "render/book/book_file.h"

#include "render/book/book_problems.h"
#include "render/book/end_pictures.h"
#include "render/book/puzzle_json.h"

#include <QBuffer>
#include <QColor>
#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStringDecoder>

namespace gridwright {

namespace {

class BookFileText {
    Q_DECLARE_TR_FUNCTIONS(BookFileText)
};

constexpr char bookVersionKey[] = "gridwright-book";

// These are in the order of their enums.
const QStringList storedLevels{"easy", "medium", "hard"};
const QStringList storedWallStyles{"thin", "block"};
const QStringList storedEndStyles{"arrows", "letters", "none", "markers"};

/// Each function stores a field under a key. A field that holds nothing is left out.
class FieldWriter {
public:
    QJsonObject json;

    void text(const char* key, const QString& value) { put(key, value, !value.isEmpty()); }
    void flag(const char* key, bool value) { put(key, value, true); }
    template <typename Number>
    void number(const char* key, Number value, Number /*least*/, Number /*most*/)
    {
        put(key, value, true);
    }
    void length(const char* key, std::optional<Length> value)
    {
        put(key, value.value_or(Length()).millimetres, value.has_value());
    }
    template <typename Choice>
    void choice(const char* key, std::optional<Choice> value, const QStringList& names)
    {
        put(key, names.value(static_cast<int>(value.value_or(Choice()))), value.has_value());
    }
    void colour(const char* key, std::optional<QRgb> value)
    {
        put(key, QColor(value.value_or(0)).name(), value.has_value());
    }
    void picture(const char* key, const EndPicture& value)
    {
        text(key, value.name);
        QBuffer png;
        if (!value.own.isNull() && value.own.save(&png, "PNG"))
            json[key] = QJsonObject{{"png", QString::fromLatin1(png.data().toBase64())}};
    }

private:
    void put(const char* key, const QJsonValue& value, bool isSet)
    {
        if (isSet)
            json[key] = value;
    }
};

/// Each function reads a field, and leaves it as it is if the key is absent.
class FieldReader {
public:
    explicit FieldReader(QJsonObject json) : m_unread(std::move(json)) {}

    /// Returns a key whose value is wrong, or that no function has asked for.
    std::optional<QString> badKey() const
    {
        return m_badKey || m_unread.isEmpty() ? m_badKey : std::optional(m_unread.begin().key());
    }

    void text(const char* key, QString& value)
    {
        take(key, [&](const QJsonValue& json) {
            value = json.toString();
            return json.isString();
        });
    }
    void flag(const char* key, bool& value)
    {
        take(key, [&](const QJsonValue& json) {
            value = json.toBool();
            return json.isBool();
        });
    }
    template <typename Number>
    void number(const char* key, Number& value, Number least, Number most)
    {
        take(key, [&](const QJsonValue& json) {
            value = static_cast<Number>(std::clamp<double>(json.toDouble(), least, most));
            return json.isDouble() && value == json.toDouble();
        });
    }
    template <typename Field>
    void length(const char* key, Field& value)
    {
        if (!m_unread.contains(QLatin1String(key)))
            return;
        Length read;
        number(key, read.millimetres, 0.0, double{limits::bookMillimetres});
        value = read;
    }
    template <typename Choice>
    void choice(const char* key, std::optional<Choice>& value, const QStringList& names)
    {
        take(key, [&](const QJsonValue& json) {
            value = static_cast<Choice>(std::max<qsizetype>(names.indexOf(json.toString()), 0));
            return names.contains(json.toString());
        });
    }
    void colour(const char* key, std::optional<QRgb>& value)
    {
        take(key, [&](const QJsonValue& json) {
            value = QColor(json.toString()).rgb();
            return QColor(json.toString()).isValid();
        });
    }
    void picture(const char* key, EndPicture& value)
    {
        take(key, [&](const QJsonValue& json) {
            if (json.isString()) {
                value = {.name = json.toString()};
                return endPictureNames().contains(value.name);
            }
            const auto own = endPictureOf(QByteArray::fromBase64(json["png"].toString().toLatin1()));
            value = own ? *own : EndPicture();
            return static_cast<bool>(own);
        });
    }

private:
    template <typename Read>
    void take(const char* key, Read read)
    {
        if (const QJsonValue json = m_unread.take(QLatin1String(key)); !json.isUndefined() && !read(json))
            m_badKey = key;
    }

    QJsonObject m_unread;
    std::optional<QString> m_badKey;
};

// These two name the fields once, for a FieldWriter and for a FieldReader.

template <typename Fields>
void visitBookSettings(Fields& fields, BookSettings& settings)
{
    constexpr double widestLine = 1000;
    const double longest = double{limits::bookMillimetres};
    fields.text("title", settings.title);
    fields.text("author", settings.author);
    fields.number("width-mm", settings.trim.rwidth(), 1.0, longest);
    fields.number("height-mm", settings.trim.rheight(), 1.0, longest);
    fields.length("margin-mm", settings.margin);
    fields.length("gutter-mm", settings.gutter);
    fields.length("bleed-mm", settings.bleed);
    fields.number("per-page", settings.perPage, 1, BookSettings::perPageChoices.back());
    fields.flag("cover", settings.hasCover);
    fields.flag("name-line", settings.hasNameLine);
    fields.flag("grey", settings.isGrey);
    fields.text("font", settings.font);
    fields.choice("walls", settings.style.walls, storedWallStyles);
    fields.number("line-width", settings.style.lineWidth, 0.0, widestLine);
    fields.choice("ends-as", settings.style.ends, storedEndStyles);
    fields.colour("wall-colour", settings.style.wallColour);
    fields.colour("route-colour", settings.style.routeColour);
    fields.picture("start-picture", settings.startPicture);
    fields.picture("goal-picture", settings.goalPicture);
}

template <typename Fields>
void visitBookMaze(Fields& fields, BookMaze& maze)
{
    QString algorithm = QString::fromStdString(maze.carving.algorithm);
    fields.text("title", maze.title);
    fields.choice("level", maze.level, storedLevels);
    fields.flag("own", maze.isOwn);
    fields.text("algorithm", algorithm);
    fields.number("braid", maze.carving.braid, 0.0, 1.0);
    fields.flag("drawn-solution", maze.carving.keepsRoute);
    maze.carving.algorithm = algorithm.toStdString();
}

QString damagedKeyText(const QString& key)
{
    return BookFileText::tr("The book is damaged: \"%1\" is unknown, missing or has a wrong value.").arg(key);
}

Expected<BookMaze, QString> bookMazeOfJson(QJsonObject json, const Control& control)
{
    // The passages of a lattice take more cells than its drawing has.
    constexpr std::int64_t mostCells = std::int64_t{8} * SolvedMaze::longestSide * SolvedMaze::longestSide;
    auto puzzle = puzzleOfJson(json.take("grid").toObject(), mostCells);
    if (!puzzle)
        return damagedKeyText(puzzle.error());
    const auto solved = SolvedMaze::of(std::move(*puzzle), control);
    if (!solved)
        return solved.error();
    BookMaze maze{.solved = *solved};
    FieldReader fields(std::move(json));
    visitBookMaze(fields, maze);
    if (const std::optional<QString> key = fields.badKey())
        return damagedKeyText(*key);
    return maze;
}

/// An editor may have saved the file with a byte-order mark, or as UTF-16.
QByteArray bookTextInUtf8(const QByteArray& bytes)
{
    const std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes);
    return encoding ? QString(QStringDecoder(*encoding).decode(bytes)).toUtf8() : bytes;
}

} // namespace

bool looksLikeBook(const QByteArray& bytes)
{
    constexpr qsizetype headBytes = 256;
    const QByteArray head = bookTextInUtf8(bytes.left(headBytes)).trimmed();
    return head.startsWith('{') && head.contains('"' + QByteArray(bookVersionKey) + '"');
}

QByteArray bookFile(const Book& book)
{
    Book fields = book;
    FieldWriter settings;
    visitBookSettings(settings, fields.settings);
    QJsonArray mazes;
    for (BookMaze& maze : fields.mazes) {
        FieldWriter writer;
        visitBookMaze(writer, maze);
        writer.json["grid"] = jsonOfPuzzle(maze.solved->puzzle);
        mazes << writer.json;
    }
    // Qt sorts the keys, which puts the version first, where looksLikeBook() finds it.
    const QJsonObject json{{bookVersionKey, bookVersion}, {"mazes", mazes}, {"settings", settings.json}};
    QByteArrayList lines = QJsonDocument(json).toJson().split('\n');
    // Qt's indentation would take more bytes than the rows of the mazes.
    for (QByteArray& line : lines) {
        const QByteArray content = line.trimmed();
        line = QByteArray((line.size() - content.size()) / 4, ' ') + content;
    }
    return lines.join('\n');
}

Expected<Book, QString> readBookFile(const QByteArray& bytes, const Control& control)
{
    const QByteArray text = bookTextInUtf8(bytes);
    QJsonParseError error{};
    const QJsonObject json = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError && looksLikeBook(text))
        return BookFileText::tr("line %1: The book is damaged, or was not saved to its end.")
            .arg(text.left(error.offset).count('\n') + 1);
    if (!json.contains(QLatin1String(bookVersionKey)))
        return BookFileText::tr("This is not a book that Gridwright has saved.");
    if (json[bookVersionKey].toInt() < 1)
        return damagedKeyText(bookVersionKey);
    if (json[bookVersionKey].toInt() > bookVersion)
        return BookFileText::tr("This book is from a newer release of Gridwright. Update Gridwright to open it.");

    Book book;
    FieldReader settings(json["settings"].toObject());
    visitBookSettings(settings, book.settings);
    if (const std::optional<QString> key = json["settings"].isObject() ? settings.badKey() : "settings")
        return damagedKeyText(*key);
    if (std::ranges::count(BookSettings::perPageChoices, book.settings.perPage) == 0)
        return damagedKeyText("per-page");
    const QJsonArray mazes = json["mazes"].toArray();
    if (!json["mazes"].isArray())
        return damagedKeyText("mazes");
    if (mazes.size() > limits::bookMazes)
        return Book::tooManyMazesText();
    for (const QJsonValue each : mazes) {
        auto maze = bookMazeOfJson(each.toObject(), control);
        if (!control.proceed(book.count() / static_cast<double>(mazes.size())))
            return QString();
        if (!maze)
            return onPage(BookLayout(book).pageOfMaze(book.count()), maze.error());
        book.mazes.push_back(std::move(*maze));
    }
    return book;
}

} // namespace gridwright

#include "render/book/print_ready_pdf.h"

#include "render/scene/scene.h"

#include <QList>
#include <QRegularExpression>
#include <QRgb>
#include <QSet>

#include <map>

// QPdfWriter writes plain objects, one table of their offsets, and a trailer. This file takes them apart, changes some
// objects, and puts them together again.

namespace gridwright {

namespace {

struct PdfObject {
    int number = 0;
    QString dictionary; ///< In Latin-1. It holds all of an object that has no stream.
    QByteArray rest;    ///< From the keyword `stream` on.

    static constexpr QByteArrayView streamKeyword = "stream\n";
    /// qCompress() puts the size in front of zlib's data.
    static constexpr int sizeBytes = 4;

    bool isCompressed() const { return dictionary.contains(u"/FlateDecode"); }

    QByteArray stream() const
    {
        const QByteArray data = rest.first(rest.lastIndexOf("endstream")).sliced(streamKeyword.size());
        if (!isCompressed())
            return data;
        // The size is only a first guess. With Qt's own data, this fails only for lack of memory.
        QByteArray plain = qUncompress(QByteArray(sizeBytes - 1, '\0') + '\1' + data);
        if (plain.isEmpty())
            throw std::bad_alloc();
        return plain;
    }

    void setStream(const QByteArray& plain)
    {
        const QByteArray data = isCompressed() ? qCompress(plain).mid(sizeBytes) : plain;
        if (data.isEmpty())
            throw std::bad_alloc();
        static const QRegularExpression length(QStringLiteral(R"(/Length \d+( 0 R)?)"));
        dictionary.replace(length, QStringLiteral("/Length %1").arg(data.size()));
        rest = streamKeyword.toByteArray() + data + "\nendstream\nendobj\n";
    }
};

struct PdfParts {
    QByteArray header;
    std::vector<PdfObject> objects;
    int tableSize = 0;
    QByteArray trailer; ///< Up to the keyword `startxref`.
};

PdfParts partsOfPdf(const QByteArray& pdf)
{
    const qsizetype lastLines = pdf.lastIndexOf("startxref");
    const qsizetype table = pdf.sliced(lastLines).simplified().split(' ').value(1).toLongLong();
    const qsizetype trailer = pdf.indexOf("trailer", table);
    const QByteArrayList lines = pdf.sliced(table, trailer - table).trimmed().split('\n');
    constexpr int linesBeforeEntries = 2;
    PdfParts parts{.tableSize = static_cast<int>(lines.size()) - linesBeforeEntries,
                   .trailer = pdf.sliced(trailer, lastLines - trailer)};
    std::map<qsizetype, int> numberAt{{table, 0}};
    for (int number = 1; number < parts.tableSize; ++number) {
        const QByteArrayList fields = lines[linesBeforeEntries + number].simplified().split(' ');
        if (fields.value(2) == "n" && fields[0].toLongLong() > 0)
            numberAt[fields[0].toLongLong()] = number;
    }
    parts.header = pdf.first(numberAt.begin()->first);
    for (auto entry = numberAt.begin(); entry->first != table; ++entry) {
        const QByteArray whole = pdf.sliced(entry->first, std::next(entry)->first - entry->first);
        const qsizetype stream = whole.contains("endstream") ? whole.indexOf(PdfObject::streamKeyword) : -1;
        const qsizetype split = stream < 0 ? whole.size() : stream;
        parts.objects.push_back({entry->second, QString::fromLatin1(whole.first(split)), whole.sliced(split)});
    }
    return parts;
}

QByteArray pdfOfParts(const PdfParts& parts)
{
    QByteArray pdf = parts.header;
    QByteArrayList entries(parts.tableSize, "0000000000 65535 f \n");
    for (const PdfObject& object : parts.objects) {
        constexpr int offsetDigits = 10;
        entries[object.number] = QByteArray::number(pdf.size()).rightJustified(offsetDigits, '0') + " 00000 n \n";
        pdf += object.dictionary.toLatin1() + object.rest;
    }
    const QByteArray table = QByteArray::number(pdf.size());
    pdf += "xref\n0 " + QByteArray::number(parts.tableSize) + '\n' + entries.join() + parts.trailer + "startxref\n" +
           table + "\n%%EOF\n";
    return pdf;
}

QString pageBoxesOf(const PrintShopSettings& settings)
{
    const auto boxOf = [&settings](const char* name, double inset) {
        const QSizeF corner = settings.trim + QSizeF(1, 1) * (2 * settings.bleed - inset);
        const auto text = [](double points) { return QString::number(std::round(points * 1000) / 1000, 'g', 10); };
        return QStringLiteral("/%1 [%2 %2 %3 %4]\n")
            .arg(name, text(inset), text(corner.width()), text(corner.height()));
    };
    return boxOf("MediaBox", 0) + boxOf("BleedBox", 0) + boxOf("TrimBox", settings.bleed);
}

/// Qt puts each operator that sets a colour at the end of a line. Text is stored as the numbers of its glyphs, so it
/// cannot be taken for an operator.
QByteArray greyPageContent(const QByteArray& content)
{
    QByteArray grey;
    grey.reserve(content.size());
    for (qsizetype start = 0, end = 0; start < content.size(); start = end + 1) {
        end = content.indexOf('\n', start);
        end = end < 0 ? content.size() : end;
        const QByteArrayView line = QByteArrayView(content).sliced(start, end - start).trimmed();
        const bool fills = line.endsWith(" scn");
        if (!fills && !line.endsWith(" SCN")) {
            grey.append(line).append('\n');
            continue;
        }
        QByteArrayList words = line.toByteArray().simplified().split(' ');
        words.removeLast();
        std::array<int, 3> rgb{};
        for (auto channel = rgb.rbegin(); channel != rgb.rend() && !words.isEmpty(); ++channel)
            *channel = qRound(words.takeLast().toDouble() * 255);
        words << QByteArray::number(qGray(rgb[0], rgb[1], rgb[2]) / 255.0, 'f', 3) << (fills ? "g\n" : "G\n");
        grey += words.join(' ');
    }
    return grey;
}

QByteArray greyPixels(const QByteArray& rgb)
{
    QByteArray grey(rgb.size() / 3, Qt::Uninitialized);
    const auto channel = [&rgb](qsizetype index) { return static_cast<uchar>(rgb[index]); };
    for (qsizetype pixel = 0; pixel < grey.size(); ++pixel)
        grey[pixel] = static_cast<char>(qGray(channel(3 * pixel), channel(3 * pixel + 1), channel(3 * pixel + 2)));
    return grey;
}

void removeColour(PdfObject& object, bool isPageContent)
{
    requireMemoryForShapes();
    const bool isColourImage = object.dictionary.contains(u"/Subtype /Image") &&
                               object.dictionary.contains(u"/ColorSpace /DeviceRGB") && object.isCompressed();
    if (isPageContent)
        object.setStream(greyPageContent(object.stream()));
    else if (isColourImage)
        object.setStream(greyPixels(object.stream()));
    if (isColourImage || object.dictionary.contains(u"/CSp "))
        object.dictionary.replace("/DeviceRGB", "/DeviceGray");
}

} // namespace

QByteArray printReadyPdf(const QByteArray& pdf, const PrintShopSettings& settings)
{
    static const QRegularExpression anyBox(QStringLiteral(R"(/(Media|Trim|Bleed|Crop)Box \[[^\]]*\]\n?)"));
    static const QRegularExpression contents(QStringLiteral(R"(/Contents (\d+) 0 R)"));
    const QString pageMark = "/Type /Page\n";
    PdfParts parts = partsOfPdf(pdf);
    QSet<int> pageContents;
    for (PdfObject& object : parts.objects) {
        if (!object.dictionary.contains(pageMark))
            continue;
        object.dictionary.remove(anyBox).replace(pageMark, pageMark + pageBoxesOf(settings));
        pageContents << contents.match(object.dictionary).captured(1).toInt();
    }
    if (settings.isGrey) {
        for (PdfObject& object : parts.objects)
            removeColour(object, pageContents.contains(object.number));
    }
    return pdfOfParts(parts);
}

} // namespace gridwright

#include "render/icons/icon_drawing.h"
#include "support/test.h"

#include <QDir>
#include <QPainter>
#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

#include <algorithm>

using namespace gridwright;

class IconsTest : public QObject {
    Q_OBJECT

private slots:
    void anIconTakesTheColourOfTheText()
    {
        const QImage icon =
            drawIcon(R"(<svg viewBox="0 0 4 4"><path fill="currentColor" d="M0 0h2v4H0z"/></svg>)", {8, 8}, Qt::blue);
        QCOMPARE(icon.pixelColor(3, 7), QColor(Qt::blue));
        QCOMPARE(icon.pixelColor(4, 7).alpha(), 0);
    }

    void everyIconLooksAsQtSvgDrawsIt()
    {
#ifdef QT_SVG_LIB
        const QFileInfoList files = QDir(GRIDWRIGHT_SOURCE_DIR "/resources/icons").entryInfoList({"*.svg"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& info : files) {
            QFile file(info.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QByteArray svg = file.readAll();
            const QImage ours = drawIcon(svg, {48, 48}, QColor(0x102030));
            QImage theirs(ours.size(), ours.format());
            theirs.fill(Qt::transparent);
            QPainter painter(&theirs);
            QSvgRenderer(svg.replace("currentColor", "#102030")).render(&painter);
            int difference = 0;
            for (qsizetype at = 0; at < ours.sizeInBytes(); ++at)
                difference = std::max(difference, std::abs(ours.constBits()[at] - theirs.constBits()[at]));
            // Curves are split into lines a little differently.
            constexpr int mostDifference = 64;
            QVERIFY2(difference <= mostDifference,
                     qPrintable(QStringLiteral("%1 differs by %2").arg(info.fileName()).arg(difference)));
        }
#else
        QSKIP("This build has no Qt SVG.");
#endif
    }
};

GRIDWRIGHT_TEST(IconsTest)
#include "tst_icons.moc"

#pragma once

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

namespace gridwright::test {

/// A PDF of small pages, each with one picture. A null picture gives a page with lines of text.
inline QByteArray pdfOf(const QList<QImage>& pictures)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setPageSize(QPageSize(QSizeF(420, 300), QPageSize::Point));
    writer.setResolution(72);
    QPainter painter(&writer);
    for (const QImage& picture : pictures) {
        if (&picture != &pictures.front())
            writer.newPage();
        for (int line = 1; picture.isNull() && line < 12; ++line)
            painter.drawText(20, line * 20, "Find your way through each maze of this book.");
        painter.drawImage(QRect({}, picture.size().scaled(400, 280, Qt::KeepAspectRatio)), picture);
    }
    painter.end();
    return file.data();
}

} // namespace gridwright::test
